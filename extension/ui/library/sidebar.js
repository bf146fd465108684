/** The library's left column: its views, and the trees of folders, tags and imported folders. */

import { trash } from "../actions/bookmarks.js";
import { createFolder } from "../actions/folders.js";
import { read } from "../core/data.js";
import { fill, h, setAttributes } from "../core/dom.js";
import { places, readTree } from "../core/folders.js";
import { number } from "../core/format.js";
import { live } from "../core/live.js";
import { logo, tabs } from "../parts/basics.js";
import { dropOnFolder, folderItems, readTags, tagItems } from "../parts/branches.js";
import { icon, iconButton } from "../parts/icons.js";
import { organizerProgress } from "../parts/progress.js";
import { acceptDrops } from "../parts/rows.js";
import { branchContent, tree } from "../parts/tree.js";
import { go, href, route } from "./routes.js";

/** @import {Part} from "../core/types.js" */
/** @import {Item} from "../parts/tree.js" */
/** @typedef {{name: string, path: string[], count: number, folders: Imported[]}} Imported */
/** @typedef {{tab: string, open: string[]}} Memory */

/** @type {Record<string, string>} */
const TAB_OF_VIEW = { folder: "Folders", tag: "Tags", imported: "Imported" };
/** @type {Record<string, string>} */
const WHEN_EMPTY = {
  Folders: "Folders appear by themselves as you highlight and save pages.",
  Tags: "Your tags show here as a tree, beside phrases that recur in your highlights.",
  Imported: "The folders that your imported bookmarks came with stay browsable here.",
};

/**
 * @param {string} target
 * @returns {Partial<Item>}
 */
function leadsTo(target) {
  const { view, parameters } = route();
  return { activate: () => go(target), current: target === href(view, parameters) };
}

/**
 * @param {Imported[]} folders
 * @returns {Item[]}
 */
function importedItems(folders) {
  return folders.map(({ name, path, count, folders: below }) => ({
    key: `imported:${JSON.stringify(path)}`,
    label: name,
    data: count,
    content: () => branchContent("folder", name, count, { menu: false }),
    children: below.length ? () => importedItems(below) : undefined,
    ...leadsTo(href("imported", { path: JSON.stringify(path) })),
  }));
}

/** @type {Record<string, () => Item[] | undefined>} */
const TREES = {
  Folders() {
    const folders = readTree()?.folders;
    return folders && folderItems(folders, ({ id }) => leadsTo(href("folder", { id })));
  },
  Tags() {
    const tags = readTags();
    return tags && tagItems(tags, ({ tag }) => leadsTo(href("tag", { name: tag })));
  },
  Imported() {
    const folders = read("/api/imported")?.folders;
    return folders && importedItems(folders);
  },
};

/**
 * @param {string} view
 * @param {string} iconName
 * @param {string} label
 * @param {"bookmarks" | "highlights" | "unfiled" | "trash"} [counts]
 * @returns {Part}
 */
function viewLink(view, iconName, label, counts) {
  const count = h("span", { class: "count" });
  const element = h(
    "a",
    { class: "view-link", href: href(view), draggable: "false" },
    icon(iconName),
    label,
    count,
  );
  return {
    element,
    draw() {
      setAttributes(element, { "aria-current": route().view === view ? "page" : null });
      const total = counts && live.status?.[counts];
      count.textContent = total ? number(total) : "";
    },
  };
}

/**
 * @param {{values: Memory, set: (changes: Partial<Memory>) => void}} memory
 * @returns {Part}
 */
export function sidebar(memory) {
  const views = [
    viewLink("all", "bookmark", "All bookmarks", "bookmarks"),
    viewLink("highlights", "marker", "Highlights", "highlights"),
    viewLink("map", "map", "Map"),
    viewLink("tag-map", "network", "Tag map"),
    viewLink("unfiled", "inbox", "Unfiled", "unfiled"),
    viewLink("trash", "trash", "Trash", "trash"),
  ];
  const tools = [
    viewLink("reorganize", "sparkle", "Reorganize"),
    viewLink("transfer", "upload", "Import and export"),
    viewLink("community", "people", "Community"),
    viewLink("settings", "settings", "Settings"),
  ];
  const [all, , , , unfiled, bin] = views.map(({ element }) => element);
  acceptDrops(all, ({ folder }) => folder && dropOnFolder(null)({ folder }));
  acceptDrops(unfiled, ({ bookmarks }) => bookmarks && dropOnFolder(null)({ bookmarks }));
  acceptDrops(bin, ({ bookmarks }) => bookmarks && (() => trash(bookmarks)));

  const list = tree("Library", {
    get: () => memory.values.open,
    set: (open) => memory.set({ open }),
  });
  const hint = h("p", { class: "hint" });
  const panel = h("div", { class: "side-tree" }, list.element, hint);
  const strip = tabs(Object.keys(TREES), panel, (tab) => memory.set({ tab }));
  const add = iconButton("plus", "New folder", { onclick: () => createFolder(null) });
  const progress = organizerProgress();
  const demo = h("span", { class: "chip", title: "A model-written sample library" }, "Demo");
  let revealed = "";

  /** Opens the way to a folder that was reached from elsewhere, as from the map. */
  function reveal() {
    const { view, parameters } = route();
    const target = href(view, parameters);
    if (target === revealed || !readTree()) return;
    revealed = target;
    if (!Object.hasOwn(TAB_OF_VIEW, view)) return;
    const trail = (view === "folder" && places().get(Number(parameters.id))?.trail) || [];
    const open = [...new Set([...memory.values.open, ...trail.map(({ id }) => `folder:${id}`)])];
    memory.set({ tab: TAB_OF_VIEW[view], open });
    requestAnimationFrame(() => list.reveal(`folder:${parameters.id}`));
  }

  return {
    element: h(
      "nav",
      { class: "sidebar", id: "sidebar", "aria-label": "Library" },
      h("div", { class: "brand" }, logo(), h("span", {}, "Inkgrove"), demo),
      h(
        "div",
        { class: "view-links" },
        views.map(({ element }) => element),
      ),
      h("div", { class: "side-tabs" }, strip.element, add),
      panel,
      h(
        "div",
        { class: "view-links tools" },
        progress.element,
        tools.map(({ element }) => element),
      ),
    ),
    draw() {
      reveal();
      const { tab } = memory.values;
      const items = TREES[tab]();
      strip.show(tab);
      list.show(items ?? []);
      add.hidden = tab !== "Folders";
      demo.hidden = !live.status?.demo;
      fill(hint, [tab, items?.length], () => items?.length === 0 && WHEN_EMPTY[tab]);
      for (const part of [...views, ...tools, progress]) part.draw();
    },
  };
}
