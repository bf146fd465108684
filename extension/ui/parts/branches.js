/** Folders and tags as the items of a tree. */

import { read } from "../core/data.js";
import { h } from "../core/dom.js";
import { isWithin } from "../core/folders.js";
import { withQuery } from "../core/format.js";
import { icon } from "./icons.js";
import { branchContent } from "./tree.js";

/** @import {Folder, Tag} from "../core/types.js" */
/** @import {Dragged} from "./rows.js" */
/** @import {Item} from "./tree.js" */

/**
 * How a screen adapts a folder: the popup lists its bookmarks under it, the library links to them.
 * @typedef {Partial<Item> & {leaves?: () => Item[]}} Extras
 */

const folderActions = () => import("../actions/folders.js");
const tagActions = () => import("../actions/tags.js");
const bookmarkActions = () => import("../actions/bookmarks.js");

/**
 * @param {Folder | null} target Null is the top of the tree, or no folder.
 * @returns {(dragged: Dragged) => (() => unknown) | undefined}
 */
export function dropOnFolder(target) {
  return ({ bookmarks, folder }) => {
    if (bookmarks) return async () => (await bookmarkActions()).moveTo(bookmarks, target);
    if (!folder || (target && isWithin(target.id, folder.id))) return undefined;
    return async () => (await folderActions()).moveFolder(folder, target);
  };
}

/**
 * @param {Folder[]} folders
 * @param {(folder: Folder) => Extras} extras
 * @returns {Item[]}
 */
export function folderItems(folders, extras) {
  return folders.map((folder) => {
    const { id, name, count, pinned } = folder;
    const { leaves, ...rest } = extras(folder);
    const children = () => [...folderItems(folder.folders, extras), ...(leaves?.() ?? [])];
    const title = "You arranged this folder, so it stays as it is";
    return {
      key: `folder:${id}`,
      label: name,
      data: [name, count, pinned],
      content: () =>
        branchContent("folder", name, count, {
          mark: pinned && h("span", { class: "pinned", title }, icon("pin")),
        }),
      children: folder.folders.length || leaves ? children : undefined,
      menu: async () => (await folderActions()).folderActions(folder),
      drag: () => ({ folder }),
      drop: dropOnFolder(folder),
      ...rest,
    };
  });
}

/**
 * @param {string} [parent]
 * @returns {Tag[] | undefined}
 */
export function readTags(parent, depth = 1) {
  return read(withQuery("/api/tags", { parent, depth }))?.tags;
}

/**
 * @param {Tag[]} tags
 * @param {(tag: Tag) => Partial<Item>} extras
 * @returns {Item[]}
 */
export function tagItems(tags, extras) {
  return tags.map((tag) => {
    const { tag: name, count, suggested, subtags } = tag;
    return {
      key: `tag:${name}`,
      label: name,
      data: [count, suggested],
      content: () =>
        branchContent(suggested ? "sparkle" : "tag", name, count, {
          mark: suggested && h("span", { class: "suggested" }, "suggested"),
        }),
      children: subtags ? () => tagItems(readTags(name) ?? [], extras) : undefined,
      menu: async () => (await tagActions()).tagActions(tag),
      drag: () => ({ tag: name }),
      drop({ bookmarks, tag: other }) {
        if (bookmarks) return async () => (await bookmarkActions()).addTags(bookmarks, [name]);
        if (other && other !== name) return async () => (await tagActions()).moveTag(other, name);
        return undefined;
      },
      ...extras(tag),
    };
  });
}

/**
 * A tag's broader, narrower and related tags, each one click away.
 * @param {{broader: string[], narrower: string[], related: string[]}} neighbours
 * @param {(tag: string) => unknown} choose
 */
export function tagNeighbours({ broader, narrower, related }, choose) {
  const groups = Object.entries({ Broader: broader, Narrower: narrower, Related: related });
  return groups.map(
    ([label, tags]) =>
      tags.length > 0 &&
      h(
        "div",
        { class: "chips", role: "group", "aria-label": label },
        h("span", { class: "chips-label" }, label),
        tags
          .slice(0, 12)
          .map((tag) => h("button", { class: "chip", onclick: () => choose(tag) }, tag)),
      ),
  );
}
