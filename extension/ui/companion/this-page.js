/** The first thing in the popup and the side panel: the page that is being read. */

import { redraw } from "../core/data.js";
import { fill, h, keyed } from "../core/dom.js";
import { counted, titleOf } from "../core/format.js";
import { openLibrary, tell } from "../core/host.js";
import { pageLink } from "../parts/card.js";
import { button } from "../parts/icons.js";
import { noteAndTags, placeOfPage, relatedPages } from "../parts/page-parts.js";
import { passageList } from "../parts/passages.js";
import { menuButton } from "../parts/rows.js";
import { siteMark } from "../parts/site-mark.js";
import { toast } from "../parts/toast.js";
import { active, askTab, lookAtTab, queue } from "./active-page.js";

/** @import {Bookmark, Highlight, Part} from "../core/types.js" */

/**
 * In the page's order; then those in frames or on unread PDF pages; then those not found.
 * @param {Highlight[]} highlights
 */
function inPageOrder(highlights) {
  const order = new Map(active.found.map((id, index) => [id, index]));
  const missing = new Set(active.missing);
  /** @param {Highlight} highlight */
  const rank = ({ id }) => order.get(id) ?? order.size + +missing.has(id);
  return highlights
    .toSorted((a, b) => rank(a) - rank(b))
    .map((highlight) => ({ highlight, missing: missing.has(highlight.id) }));
}

/** @param {Highlight} highlight */
function whenMissing({ id }) {
  async function attach() {
    const answer = await askTab({ type: "reattach", highlight: id });
    toast(answer?.ok ? "Attached to your selection" : "Select the passage on the page first.");
    await lookAtTab();
  }
  return [
    h("span", {}, "Not found on this page"),
    button("Attach to selection", attach, { kind: "link" }),
  ];
}

/**
 * @param {string} url
 * @param {{quotes: number, related: number}} room How many of each to show at first.
 */
function savedPage(url, room) {
  /** @param {Highlight} highlight */
  const linkTo = async ({ id }) => (await askTab({ type: "link", highlight: id }))?.url;
  const where = { url, page: url, commit: queue, linkTo };
  /** @param {Highlight} highlight */
  const goTo = ({ id }) => askTab({ type: "scroll", highlight: id });
  const passages = passageList(where, { goTo, whenMissing });
  const place = placeOfPage();
  const own = noteAndTags(where);
  const related = relatedPages(room.related, (other, content) =>
    pageLink(other.url, undefined, { class: "related-link" }, content),
  );
  let shown = room.quotes;
  const showAll = () => {
    shown = Infinity;
    redraw();
  };
  const rest = h("div", { class: "rest" });
  return {
    element: h("div", {}, place.element, passages.element, rest, own.element, related.element),
    /** @param {Bookmark} bookmark */
    update(bookmark) {
      const all = inPageOrder(bookmark.highlights);
      const left = all.slice(shown);
      const lost = left.filter(({ missing }) => missing).length;
      passages.show(all.slice(0, shown));
      fill(rest, [left.length, lost], () => {
        const label = counted(left.length, "more highlight") + (lost ? `, ${lost} not found` : "");
        return left.length > 0 && button(label, showAll, { kind: "link" });
      });
      for (const part of [place, own, related]) part.update(bookmark);
    },
  };
}

async function savePage() {
  const { url, title } = active;
  const saved = await askTab({ type: "command", name: "bookmark" });
  if (!saved && !active.scripted) await queue({ op: "save", bookmark: { url, title } });
  await lookAtTab();
}

/** What to do on a page that has no highlights yet. */
function invitation() {
  const { url, bookmark, scripted, settings } = active;
  if (!settings.allowed) {
    return [
      h("p", {}, "Nothing is saved from a private window."),
      button("Settings", () => openLibrary("#/settings"), { kind: "small" }),
    ];
  }
  if (bookmark?.highlights.length) return null;
  const isPdf = /\.pdf($|[?#])|\/pdf\//i.test(url) && active.tab?.url === url;
  const advice = isPdf
    ? "Highlight this PDF in Inkgrove's reader."
    : scripted
      ? "Select any text on the page to highlight it."
      : "The browser allows no highlighting here.";
  return [
    h("p", {}, advice),
    isPdf &&
      button("Open in reader", () => tell({ type: "open-pdf", url }), { kind: "primary small" }),
    !bookmark &&
      button("Save page", savePage, { icon: "bookmark", kind: isPdf ? "small" : "primary small" }),
  ];
}

/**
 * @param {{quotes: number, related: number}} room
 * @returns {Part}
 */
export function thisPage(room) {
  const heading = h("h2", { class: "page-title" });
  const menu = menuButton("Page actions", async () =>
    (await import("./page-menu.js")).pageActions(),
  );
  const [saved, invite] = [h("div"), h("div", { class: "invitation" })];
  const showSaved = keyed(
    saved,
    (/** @type {Bookmark} */ bookmark) => bookmark.url,
    (bookmark) => savedPage(bookmark.url, room),
  );
  const element = h(
    "section",
    { class: "this-page", "aria-label": "This page" },
    h("div", { class: "page-head" }, heading, menu),
    invite,
    saved,
  );
  return {
    element,
    draw() {
      const { url, bookmark, scripted, settings } = active;
      element.hidden = !url;
      menu.hidden = !settings.allowed;
      const title = titleOf({ url, title: bookmark?.title || active.title });
      fill(heading, [url, title], () => [
        siteMark(url),
        h("bdi", { class: "clamp", title }, title),
      ]);
      fill(invite, [url, bookmark?.highlights.length, scripted, settings.allowed], invitation);
      showSaved(bookmark && settings.allowed ? [bookmark] : []);
    },
  };
}
