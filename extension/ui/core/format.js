/** Words, dates and addresses as the screens show them. */

// Plain scripts, shared with the pages so that both show the same colours, links and Markdown.
import "../../anchoring/namespace.js";
import "../../content/colors.js";
import "../../content/sharing.js";

/** @import {Bookmark, Highlight} from "./types.js" */

export const COLORS = inkgrove.colors.NAMES;

/** @param {Highlight} highlight */
export function colorOf({ color = "" }) {
  return inkgrove.colors.nearest(color);
}

/** @param {Bookmark} bookmark */
export function markdownOf(bookmark) {
  return inkgrove.sharing.markdown(bookmark, bookmark.highlights);
}

/**
 * Not `toLocaleString`: loading locale data would cost a good part of the popup's first paint.
 * @param {number} count
 */
export function number(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun, plural = `${noun}s`) {
  return `${number(count)} ${count === 1 ? noun : plural}`;
}

/**
 * @param {string} timestamp
 * @param {"medium" | "full"} dateStyle
 */
export function day(timestamp, dateStyle = "medium") {
  return new Date(timestamp).toLocaleDateString(undefined, { dateStyle });
}

/**
 * Only these addresses ever become links.
 * @param {string} url
 */
export function isWeb(url) {
  return /^https?:\/\//i.test(url);
}

/**
 * The host, or the scheme of an address that has none.
 * @param {string} url
 */
export function siteOf(url) {
  if (url.startsWith("urn:x-pdf:")) return "PDF file";
  const parsed = URL.parse(url);
  return parsed ? parsed.hostname.replace(/^www\./, "") || parsed.protocol : "";
}

/** @param {Pick<Bookmark, "title" | "url">} bookmark */
export function titleOf({ title, url }) {
  return title || url.replace(/^https?:\/\/(www\.)?/, "");
}

/** @param {string[]} names */
export function pathText(names) {
  return names.join(" › ");
}

/**
 * @param {string} text
 * @param {number} length
 */
export function shortened(text, length) {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}

/**
 * A link that any current browser opens at the passage or, in a PDF, at its page.
 * @param {string} url
 * @param {Highlight} [highlight]
 */
export function passageLink(url, highlight) {
  if (!highlight) return url;
  if (highlight.anchor?.page) return inkgrove.sharing.pdfLink(url, highlight.anchor.page);
  return inkgrove.sharing.fragmentLink(url, { before: "", exact: highlight.exact, after: "" }, "");
}

/**
 * A path with its query; parameters that are not given are left out.
 * @param {string} path
 * @param {Record<string, string | number | null | undefined>} parameters
 */
export function withQuery(path, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value != null);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${path}${path.includes("?") ? "&" : "?"}${query}` : path;
}
