/** The frame that the library's views share. */

import { h } from "../core/dom.js";
import { icon } from "../parts/icons.js";

/** @import {Child} from "../core/dom.js" */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {() => void} draw
 * @property {() => void} [focus] Takes the keyboard from the search box.
 */

/**
 * @param {string} title
 * @param {{trail?: {label: string, href: string}[], summary?: Child, tools?: Child}} [parts]
 */
export function heading(title, { trail = [], summary, tools } = {}) {
  document.title = `${title} · Inkgrove`;
  const steps = trail.map(({ label, href }) => [
    h("a", { href, class: "clip", dir: "auto" }, label),
    icon("chevron"),
  ]);
  return [
    steps.length > 0 && h("nav", { class: "trail", "aria-label": "Path" }, steps),
    h(
      "div",
      { class: "title-row" },
      h("h1", { class: "clamp", dir: "auto" }, title),
      h("div", { class: "button-row" }, tools),
    ),
    summary && h("p", { class: "summary" }, summary),
  ];
}

/**
 * A view that is read from top to bottom, such as the settings.
 * @param {string} title
 * @param {Child} summary
 * @param {Child[]} sections
 */
export function sheet(title, summary, ...sections) {
  return h(
    "div",
    { class: "view sheet" },
    h("div", { class: "view-head" }, heading(title, { summary })),
    sections,
  );
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function section(title, ...content) {
  return h("section", { class: "section" }, h("h2", {}, title), content);
}

/**
 * @param {string} label
 * @param {string} href
 * @param {string} [kind]
 */
export function linkButton(label, href, kind = "") {
  return h("a", { class: `button ${kind}`, href }, label);
}
