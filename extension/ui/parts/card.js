/** A bookmark as it shows in lists: by the words that the user marked. */

import { h } from "../core/dom.js";
import { colorOf, counted, isWeb, pathText, siteOf, titleOf } from "../core/format.js";
import { openPage } from "../core/host.js";
import { icon } from "./icons.js";
import { rowMenuButton } from "./rows.js";
import { siteMark } from "./site-mark.js";

/** @import {Attributes, Child} from "../core/dom.js" */
/** @import {Bookmark, Highlight} from "../core/types.js" */

const QUOTES_SHOWN = 2;
const EXCERPT_LENGTH = 420;
const LEAD_IN = 60;

/**
 * @param {string} text
 * @param {string[]} words
 * @returns {string[]} Plain and matching stretches in turn.
 */
function splitAt(text, words) {
  const escaped = words
    .filter(Boolean)
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return escaped.length ? text.split(new RegExp(`(${escaped.join("|")})`)) : [text];
}

/**
 * The text with the words that a search found in it marked, starting near the first of them.
 * @param {string} text
 * @param {string[]} [words]
 * @returns {Child}
 */
function excerpt(text, words = []) {
  const [lead, ...rest] = splitAt(text, words);
  if (!rest.length) return text.slice(0, EXCERPT_LENGTH);
  const cut = lead.length > 2 * LEAD_IN;
  return [
    cut ? `…${lead.slice(-LEAD_IN).replace(/^\S{0,20}\s/, "")}` : lead,
    rest.slice(0, 40).map((part, index) => (index % 2 ? part : h("mark", {}, part))),
  ];
}

/**
 * Best is the highlight that a search found, then one that the user wrote a note on.
 * @param {Bookmark} bookmark
 */
function bestQuotes({ highlights, highlight: found }) {
  /** @param {Highlight} highlight */
  const rank = ({ id, note, exact }) =>
    (id === found ? 4 : 0) + (note ? 2 : 0) + +(exact.length > 24);
  const best = highlights.toSorted((a, b) => rank(b) - rank(a)).slice(0, QUOTES_SHOWN);
  return found ? best : highlights.filter((highlight) => best.includes(highlight));
}

/**
 * The passage that a search found, if any.
 * @param {Bookmark} bookmark
 */
export function foundPassage({ highlights, highlight }) {
  return highlights.find(({ id }) => id === highlight);
}

/**
 * A link to a bookmarked page. Any address but a web address stays plain text.
 * @param {string} url
 * @param {Highlight | undefined} highlight
 * @param {Attributes} attributes
 * @param {Child} content
 */
export function pageLink(url, highlight, attributes, content) {
  if (!isWeb(url)) return h("span", { class: attributes.class, dir: "auto" }, content);
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return undefined;
    event.preventDefault();
    return openPage(url, highlight);
  };
  const link = { href: url, target: "_blank", rel: "noreferrer", draggable: "false", dir: "auto" };
  return h("a", { ...link, ...attributes, onclick }, content);
}

/**
 * @param {Highlight} highlight
 * @param {string[]} [matches]
 */
export function quote(highlight, matches) {
  return h(
    "blockquote",
    { class: "quote", "data-color": colorOf(highlight), dir: "auto" },
    h("p", { class: "clamp" }, excerpt(highlight.exact, matches)),
    highlight.note && h("p", { class: "quote-note clamp" }, excerpt(highlight.note, matches)),
  );
}

/**
 * @param {Bookmark} bookmark
 * @param {{folder?: boolean, date?: string}} [options] What the last line tells besides the site.
 */
export function card(bookmark, { folder = false, date } = {}) {
  const { url, note, tags, highlights, matches, snippet } = bookmark;
  const quotes = bestQuotes(bookmark);
  const title = titleOf(bookmark);
  const own = [title, note, ...tags, ...quotes.flatMap((one) => [one.exact, one.note ?? ""])];
  const explained = !matches?.length || splitAt(own.join("\n"), matches).length > 1;
  const summary = explained ? !quotes.length && !note && bookmark.description : snippet;
  const hidden = highlights.length - quotes.length;
  const link = { class: "card-title clip", tabindex: -1, title };
  return h(
    "div",
    { class: quotes.length ? "card quoted" : "card" },
    h(
      "div",
      { class: "card-head" },
      siteMark(url),
      pageLink(url, foundPassage(bookmark), link, excerpt(title, matches)),
      rowMenuButton(),
    ),
    quotes.map((highlight) => quote(highlight, matches)),
    note && h("p", { class: "card-text clamp", dir: "auto" }, icon("note"), excerpt(note, matches)),
    summary && h("p", { class: "card-text clamp", dir: "auto" }, excerpt(summary, matches)),
    h(
      "p",
      { class: "card-facts clip" },
      bookmark.by === "meaning" && h("span", { class: "by-meaning" }, "similar meaning"),
      h("span", {}, siteOf(url)),
      hidden > 0 && h("span", {}, counted(hidden, "more highlight")),
      folder && bookmark.folder.length > 0 && h("span", {}, pathText(bookmark.folder.slice(-2))),
      date && h("span", {}, date),
      tags.length > 0 && h("span", {}, excerpt(tags.map((tag) => `#${tag}`).join(" "), matches)),
    ),
  );
}
