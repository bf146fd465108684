/** Tags as chips, with completions and suggestions while the user types. */

import { read, redraw } from "../core/data.js";
import { fill, h } from "../core/dom.js";
import { withQuery } from "../core/format.js";
import { draft } from "./fields.js";
import { icon, iconButton } from "./icons.js";

const OFFERED = 8;

/** @param {string} text Tags with commas between them. */
export function splitTags(text) {
  return text
    .split(/[,，、]/)
    .map((tag) => tag.trim())
    .filter(Boolean);
}

/**
 * @param {object} options
 * @param {string} options.label
 * @param {string} options.key Names the draft.
 * @param {string} options.url The page to suggest tags for.
 * @param {(tags: string[]) => Promise<unknown>} options.save
 * @param {boolean} [options.optional] Hidden while empty.
 */
export function tagField({ label, key, url, save, optional = false }) {
  /** @type {string[]} */
  let tags = [];
  let stored = "";
  const chips = h("span", { class: "contents" });
  const input = h("input", { "aria-label": label, placeholder: "Add tags", autocomplete: "off" });
  const offers = h("div", {
    class: "chips offers",
    role: "group",
    "aria-label": "Suggested tags",
    onmousedown: (event) => event.preventDefault(),
  });
  const element = h(
    "div",
    { class: "tag-field" },
    h("div", { class: "chips" }, chips, input),
    offers,
  );
  const kept = draft(key, (text) => {
    input.value ||= text;
    redraw();
  });

  /** @param {string[]} next */
  async function change(next) {
    const before = tags;
    tags = [...new Set(next)];
    redraw();
    try {
      await save(tags);
    } catch (error) {
      tags = before;
      redraw();
      throw error;
    }
  }

  /** @param {string[]} added */
  async function add(added) {
    if (!added.length) return;
    const typed = input.value;
    input.value = "";
    await change([...tags, ...added]).catch((error) => {
      input.value ||= typed;
      redraw();
      throw error;
    });
    if (!input.value) kept.drop();
  }

  input.addEventListener("input", () => {
    if (input.value) kept.keep(input.value);
    else kept.drop();
    redraw();
  });
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter" || event.key === ",") add(splitTags(input.value));
    else if (event.key === "ArrowDown") offers.querySelector("button")?.focus();
    else if (event.key === "Backspace" && !input.value && !event.repeat && tags.length) {
      change(tags.slice(0, -1));
    } else return;
    event.preventDefault();
  });
  element.addEventListener("focusin", redraw);
  // After the click that took the focus has landed, since hiding the offers moves what is below.
  element.addEventListener("focusout", () => setTimeout(redraw, 200));

  /** @param {string} tag */
  function chip(tag) {
    const onclick = () => {
      input.focus();
      return change(tags.filter((other) => other !== tag));
    };
    const remove = iconButton("close", `Remove the tag ${tag}`, { onclick });
    return h("span", { class: "chip" }, h("bdi", { class: "clip" }, tag), remove);
  }

  /** @param {string} tag */
  function offer(tag) {
    const onclick = () => {
      input.focus();
      return add([tag]);
    };
    return h(
      "button",
      { class: "chip offer", onclick },
      icon("plus"),
      h("bdi", { class: "clip" }, tag),
    );
  }

  return {
    element,
    /** @param {string[]} latest */
    update(latest) {
      if (JSON.stringify(latest) !== stored) [tags, stored] = [latest, JSON.stringify(latest)];
      const active = element.contains(document.activeElement);
      element.hidden = optional && !active && !tags.length && !input.value;
      fill(chips, tags, () => tags.map(chip));
      const prefix = input.value.trim();
      const answer = active && read(withQuery("/api/tag-suggestions", { prefix, url }));
      if (answer === undefined) return;
      const names = answer ? (prefix ? answer.completions : answer.suggestions) : [];
      const offered = names.filter((/** @type {string} */ tag) => !tags.includes(tag));
      fill(offers, offered, () => offered.slice(0, OFFERED).map(offer));
    },
    focus() {
      element.hidden = false;
      input.focus();
    },
  };
}
