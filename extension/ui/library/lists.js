/** The views that list bookmarks: all, a folder, a tag, an imported folder, a search, and so on. */

import { deleteForGood } from "../actions/bookmarks.js";
import { exportAction } from "../actions/exporting.js";
import { folderActions } from "../actions/folders.js";
import { tagActions } from "../actions/tags.js";
import { read, readPages } from "../core/data.js";
import { fill, h } from "../core/dom.js";
import { places, readTree } from "../core/folders.js";
import { counted, number, withQuery } from "../core/format.js";
import { matchesWords, searcher } from "../core/search.js";
import { emptyState, firstSteps, nothingFound } from "../parts/basics.js";
import { tagNeighbours } from "../parts/branches.js";
import { button, icon } from "../parts/icons.js";
import { menuButton } from "../parts/rows.js";
import { bookmarkList } from "./bookmark-list.js";
import { heading } from "./layout.js";
import { pager } from "./paging.js";
import { go, href, route } from "./routes.js";

/** @import {Listing} from "../core/data.js" */
/** @import {Child} from "../core/dom.js" */
/** @import {Bookmark, Folder} from "../core/types.js" */
/** @import {View} from "./layout.js" */

/**
 * @typedef {object} Head
 * @property {string} title
 * @property {{label: string, href: string}[]} [trail]
 * @property {string} [remark]
 * @property {unknown} [data] Whatever else `tools` and `below` depend on.
 * @property {() => Child} [tools]
 * @property {() => Child} [below]
 */

/**
 * @param {string | ((pages: number) => Listing<Bookmark>)} source A route of the API, or a search.
 * @param {(listing: Listing<Bookmark>) => Head} describe
 * @param {() => Child} whenEmpty
 * @returns {View}
 */
function listView(source, describe, whenEmpty) {
  const [head, empty] = [h("div", { class: "view-head" }), h("div")];
  const list = bookmarkList(Number(route().parameters.id));
  const paging = pager();
  let shownTitle = "";
  return {
    element: h("div", { class: "view" }, head, empty, list.element, paging.element),
    focus: list.focus,
    draw() {
      const listing =
        typeof source === "string" ? readPages(source, paging.pages) : source(paging.pages);
      const { total, atLeast, ready } = listing;
      const { title, trail, remark, data, tools, below } = describe(listing);
      if (title !== shownTitle && typeof source !== "string") paging.pages = 1;
      shownTitle = title;
      const count = ready ? (atLeast ? "At least " : "") + counted(total, "bookmark") : "\u00a0";
      const summary = remark && ready ? `${count} · ${remark}` : count;
      fill(head, [title, trail, summary, data], () => [
        heading(title, { trail, summary, tools: tools?.() }),
        below?.(),
      ]);
      fill(empty, ready && !total, () => ready && !total && whenEmpty());
      list.show(listing.items);
      paging.show(listing);
    },
  };
}

/** @type {(...subject: Parameters<typeof exportAction>) => HTMLElement} */
const exportButton = (what, scope) =>
  button("Export", exportAction(what, scope).run, { icon: "download", kind: "quiet small" });

export function allView() {
  return listView(
    "/api/bookmarks",
    ({ total }) => ({
      title: "All bookmarks",
      tools: () => total > 0 && exportButton("everything", {}),
    }),
    () => firstSteps(() => go(href("welcome"))),
  );
}

/** @param {Folder} folder */
function subfolderChip({ id, name, count }) {
  const label = h("bdi", { class: "clip" }, name);
  return h(
    "a",
    { class: "chip", href: href("folder", { id }) },
    icon("folder"),
    label,
    h("span", { class: "count" }, number(count)),
  );
}

/** @param {Record<string, string>} parameters */
export function folderView({ id }) {
  /** @returns {Head} */
  function describe() {
    const { folder, trail = [] } = places().get(Number(id)) ?? {};
    if (!folder) return { title: readTree() ? "This folder is gone" : "Folder" };
    return {
      title: folder.name,
      trail: trail
        .slice(0, -1)
        .map(({ id, name }) => ({ label: name, href: href("folder", { id }) })),
      data: folder.folders.map(({ id, name, count }) => [id, name, count]),
      tools: () => menuButton("Folder actions", async () => folderActions(folder)),
      below: () =>
        h("div", { class: "chips subfolders" }, folder.folders.slice(0, 30).map(subfolderChip)),
    };
  }
  return listView(withQuery("/api/bookmarks", { folder: id, deep: 1 }), describe, () =>
    emptyState(
      "folder",
      "Nothing here yet",
      "Drag bookmarks onto this folder. Similar pages will follow them.",
    ),
  );
}

/** @param {Record<string, string>} parameters */
export function tagView({ name = "" }) {
  /** @returns {Head} */
  function describe() {
    const tag = read(withQuery("/api/tag", { name }));
    return {
      title: tag?.tag ?? name,
      remark: tag?.aliases.length ? `also written ${tag.aliases.slice(0, 5).join(", ")}` : "",
      data: tag,
      tools: () => menuButton("Tag actions", async () => tagActions({ tag: tag?.tag ?? name })),
      below: () => tag && tagNeighbours(tag, (name) => go(href("tag", { name }))),
    };
  }
  return listView(withQuery("/api/tag/pages", { name }), describe, () =>
    emptyState("tag", "No pages have this tag", "Drag bookmarks onto a tag to give it to them."),
  );
}

/** @param {Record<string, string>} parameters */
export function importedView({ path = "[]" }) {
  /** @type {string[]} */
  let names = [];
  try {
    names = JSON.parse(path).map(String);
  } catch {
    // A mangled address; the server's message about it shows under the heading.
  }
  const trail = names.slice(0, -1).map((label, index) => ({
    label,
    href: href("imported", { path: JSON.stringify(names.slice(0, index + 1)) }),
  }));
  return listView(
    withQuery("/api/bookmarks", { imported: path, deep: 1 }),
    () => ({ title: names.at(-1) ?? "Imported", trail, remark: "as you had filed them" }),
    () => emptyState("folder", "Nothing here", "No bookmark was imported from this folder."),
  );
}

export function searchView() {
  const search = searcher();
  const query = () => route().parameters.q ?? "";
  /** @param {Listing<Bookmark>} listing */
  const describe = ({ items }) => ({
    title: `Results for “${query()}”`,
    data: matchesWords(items),
    tools: () => matchesWords(items) && exportButton("these results", { q: query() }),
  });
  return listView((pages) => search(query(), pages), describe, nothingFound);
}

export function unfiledView() {
  return listView(
    "/api/bookmarks?view=unfiled",
    () => ({ title: "Unfiled" }),
    () =>
      emptyState("check", "Everything is filed", "Pages that fit no folder yet would wait here."),
  );
}

export function trashView() {
  const path = "/api/bookmarks?view=trash";
  /** @param {Listing<Bookmark>} listing */
  function describe({ total }) {
    const highlights = read(`${path}&limit=1`)?.deleted_highlights ?? 0;
    const others = highlights ? `${counted(highlights, "deleted highlight")} · ` : "";
    return {
      title: "Trash",
      remark: `${others}deleted for good after 30 days`,
      tools: () =>
        total + highlights > 0 &&
        button("Empty the trash", () => deleteForGood(), { kind: "small" }),
    };
  }
  return listView(path, describe, () =>
    emptyState(
      "trash",
      "No bookmarks in the trash",
      "Those that you delete can be restored from here.",
    ),
  );
}
