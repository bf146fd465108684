/** Small parts that every screen uses. */

import { h, isTyping } from "../core/dom.js";
import { button, icon } from "./icons.js";

/** @import {Child} from "../core/dom.js" */

/**
 * Says why there is nothing to show, and what to do next.
 * @param {string} iconName
 * @param {string} title
 * @param {Child} advice
 * @param {Child[]} more
 */
export function emptyState(iconName, title, advice, ...more) {
  return h(
    "div",
    { class: "empty" },
    h("span", { class: "empty-icon" }, icon(iconName)),
    h("h2", { dir: "auto" }, title),
    h("p", {}, advice),
    more,
  );
}

/** @param {() => unknown} startImport */
export function firstSteps(startImport) {
  return emptyState(
    "marker",
    "Your library starts here",
    "Highlight what matters on any page, and it files itself into folders. Or begin with the bookmarks that you have.",
    button("Import my bookmarks", startImport, { kind: "primary", icon: "upload" }),
  );
}

export function nothingFound() {
  const filters = [
    '"a phrase"',
    "-without",
    "tag:",
    "folder:",
    "site:",
    "color:",
    "before:",
    "after:",
  ];
  return emptyState(
    "search",
    "Nothing found",
    "Try fewer or other words. You can also narrow a search with",
    h(
      "p",
      { class: "filters" },
      filters.map((filter) => h("code", {}, filter)),
    ),
  );
}

export function noTags() {
  return emptyState(
    "tag",
    "No tags yet",
    "Tag a few pages, and the tags arrange themselves into a tree. Phrases that recur in your highlights show here as suggestions.",
  );
}

/**
 * The "/" key leads to it from anywhere, and the down arrow from it to what is below.
 * @param {(query: string) => void} onQuery
 * @param {() => void} leave
 */
export function searchBox(onQuery, leave) {
  const input = h("input", {
    type: "search",
    dir: "auto",
    placeholder: "Search your highlights",
    "aria-label": "Search",
    autocomplete: "off",
    spellcheck: "false",
    oninput: ({ target }) => onQuery(target.value.trim()),
    onkeydown(event) {
      if (event.isComposing) return;
      if (event.key === "ArrowDown" || event.key === "Enter") leave();
      else if (event.key === "Escape" && input.value) onQuery((input.value = ""));
      else return;
      event.preventDefault();
    },
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || isTyping(event)) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
  return { element: h("label", { class: "search" }, icon("search"), input), input };
}

/**
 * The ARIA tabs pattern, over one panel.
 * @param {string[]} names
 * @param {HTMLElement} panel
 * @param {(name: string) => void} choose
 */
export function tabs(names, panel, choose) {
  panel.role = "tabpanel";
  panel.id = "tab-panel";
  const buttons = names.map((name, index) =>
    h(
      "button",
      {
        role: "tab",
        "aria-controls": panel.id,
        onclick: () => choose(name),
        onkeydown(event) {
          const step = { ArrowRight: 1, ArrowLeft: -1 }[String(event.key)];
          if (!step) return;
          const next = (index + step + names.length) % names.length;
          buttons[next].focus();
          choose(names[next]);
        },
      },
      name,
    ),
  );
  return {
    element: h("div", { class: "tabs", role: "tablist", "aria-label": "Browse by" }, buttons),
    /** @param {string} current */
    show(current) {
      panel.ariaLabel = current;
      buttons.forEach((tab, index) => {
        tab.ariaSelected = String(names[index] === current);
        tab.tabIndex = names[index] === current ? 0 : -1;
      });
    },
  };
}

export function logo() {
  return h("img", { class: "logo", src: "../icons/icon.svg", alt: "" });
}
