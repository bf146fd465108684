/** The library in the popup and the side panel: folders, tags and the latest bookmarks. */

import { read, readPages, redraw } from "../core/data.js";
import { fill, h } from "../core/dom.js";
import { readTree } from "../core/folders.js";
import { number, withQuery } from "../core/format.js";
import { openLibrary, openPage } from "../core/host.js";
import { live } from "../core/live.js";
import { emptyState, firstSteps, noTags, tabs } from "../parts/basics.js";
import { dropOnFolder, folderItems, readTags, tagItems, tagNeighbours } from "../parts/branches.js";
import { card, foundPassage } from "../parts/card.js";
import { button, iconButton } from "../parts/icons.js";
import { menuButton } from "../parts/rows.js";
import { branchContent, noticeItem, tree } from "../parts/tree.js";

/** @import {Listing} from "../core/data.js" */
/** @import {Bookmark, Part} from "../core/types.js" */
/** @import {Item} from "../parts/tree.js" */

/** @typedef {{tab: string, open: string[]}} Memory */

const AT_ONCE = 20;

/** @type {Map<string, number>} How many pages of each list are shown. */
const pagesShown = new Map();

/**
 * @param {string} key Names the list.
 * @param {(pages: number) => Listing<Bookmark>} fetchPages
 * @param {{folder?: boolean}} [options]
 * @returns {Item[]}
 */
export function bookmarkItems(key, fetchPages, options) {
  const pages = pagesShown.get(key) ?? 1;
  const { items, total, loading, error } = fetchPages(pages);
  const rows = items.map((bookmark) => ({
    key: `${key}/${bookmark.id}`,
    data: bookmark,
    content: () => card(bookmark, options),
    attributes: { class: "leaf" },
    activate: () => openPage(bookmark.url, foundPassage(bookmark)),
    menu: async () => (await import("../actions/bookmarks.js")).bookmarkActions([bookmark]),
    drag: () => ({ bookmarks: [bookmark] }),
  }));
  const more = () => {
    pagesShown.set(key, pages + 1);
    redraw();
  };
  const last = `${key}/more`;
  if (error) {
    const offline = live.connection.state !== "ok";
    return [
      ...rows,
      noticeItem(last, offline ? "These show once Inkgrove runs again." : error.message),
    ];
  }
  if (total <= items.length) return rows;
  const label = `Show more (${number(total - items.length)})`;
  return [...rows, loading ? noticeItem(last, "Loading…") : noticeItem(last, label, more)];
}

/**
 * @param {string} path
 * @param {{folder?: boolean}} [options]
 */
function listed(path, options) {
  return bookmarkItems(path, (pages) => readPages(path, pages, "bookmarks", AT_ONCE), options);
}

/** @returns {Item[] | undefined} */
function folders() {
  const { folders, unfiled } = readTree() ?? {};
  if (!folders) return undefined;
  const items = folderItems(folders, ({ id, own, count }) => ({
    leaves() {
      if (!count) return [noticeItem(`empty:${id}`, "No bookmarks here yet")];
      return own ? listed(`/api/bookmarks?folder=${id}`) : [];
    },
  }));
  if (!unfiled) return items;
  return items.concat({
    key: "unfiled",
    label: "Unfiled",
    data: unfiled,
    content: () => branchContent("inbox", "Unfiled", unfiled, { menu: false }),
    children: () => listed("/api/bookmarks?view=unfiled"),
    drop: ({ bookmarks }) => bookmarks && dropOnFolder(null)({ bookmarks }),
  });
}

/**
 * A tag's pages, with its descendants' pages.
 * @param {string} name
 */
function pagesOfTag(name) {
  return listed(withQuery("/api/tag/pages", { name }), { folder: true });
}

function notConnected() {
  const advice =
    "Select text on any page. Your highlights wait in this browser, and are filed once Inkgrove runs.";
  return emptyState("marker", "You can highlight already", advice);
}

/**
 * @param {{values: Memory, set: (changes: Partial<Memory>) => void}} memory
 * @returns {Part & {focus: () => void}}
 */
export function browser(memory) {
  /** @type {string | null} */
  let chosenTag = null;
  const list = tree("Library", {
    get: () => memory.values.open,
    set: (open) => memory.set({ open }),
  });
  const [tagHead, empty] = [h("div", { class: "tag-head" }), h("div")];
  const panel = h("div", {}, tagHead, list.element, empty);
  const strip = tabs(["Folders", "Tags", "Recent"], panel, (tab) => {
    chosenTag = null;
    memory.set({ tab });
  });
  const create = async () => (await import("../actions/folders.js")).createFolder(null);
  const exportAll = async () => (await import("../actions/exporting.js")).exportBookmarks();
  const tools = h(
    "div",
    { class: "button-row" },
    iconButton("plus", "New folder", { onclick: create }),
    button("Export", exportAll, { icon: "download", kind: "quiet small" }),
  );
  const bar = h("div", { class: "browse-bar" }, strip.element, tools);
  const element = h("section", { class: "browse", "aria-label": "Library" }, bar, panel);

  /** @param {string | null} tag */
  function chooseTag(tag) {
    chosenTag = tag;
    redraw();
  }

  /** @type {Record<string, () => Item[] | undefined>} */
  const views = {
    Folders: folders,
    Recent: () => listed("/api/bookmarks", { folder: true }),
    Tags() {
      if (chosenTag) return pagesOfTag(chosenTag);
      const tags = readTags();
      return tags && tagItems(tags, ({ tag }) => ({ activate: () => chooseTag(tag) }));
    },
  };

  function drawTagHead() {
    const neighbours = chosenTag && read(withQuery("/api/tag", { name: chosenTag }));
    fill(
      tagHead,
      [chosenTag, neighbours],
      () =>
        chosenTag && [
          h(
            "div",
            { class: "tag-title" },
            iconButton("chevron", "All tags", { onclick: () => chooseTag(null) }),
            h("h2", { class: "clip", dir: "auto" }, chosenTag),
            menuButton("Tag actions", async () =>
              (await import("../actions/tags.js")).tagActions({ tag: String(chosenTag) }),
            ),
          ),
          neighbours && tagNeighbours(neighbours, chooseTag),
        ],
    );
  }

  return {
    element,
    focus: list.focus,
    draw() {
      const { tab } = memory.values;
      const library = readTree();
      const isNew = !!library && !library.count && !library.folders.length;
      const items = views[tab]();
      bar.hidden = !library;
      const unreached = !library && live.connection.state !== "ok";
      tools.hidden = isNew;
      strip.show(tab);
      drawTagHead();
      list.show((library && items) ?? []);
      const untagged = tab === "Tags" && !chosenTag && items?.length === 0;
      fill(empty, [unreached, isNew, untagged], () => {
        if (unreached) return notConnected();
        return untagged ? noTags() : isNew && firstSteps(() => openLibrary("#/welcome"));
      });
    },
  };
}
