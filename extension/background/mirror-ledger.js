// Which of the browser's bookmarks are ours. The library keeps that list, so that it survives a
// wipe of the extension's storage.

import { decode, posting, send } from "./client.js";

/** @import {Link} from "./types" */

/** @typedef {chrome.bookmarks.BookmarkTreeNode} Node */

/**
 * Browsers reuse ids, and a bookmark whose address the user has changed is the user's from then on,
 * so the date and a hash of the address are part of a node's stamp.
 * @param {Node} node
 */
export function stampOf({ id, dateAdded = 0, url = "" }) {
  let hash = 0;
  for (let at = 0; at < url.length; at++) hash = (Math.imul(hash, 31) + url.charCodeAt(at)) | 0;
  return `${id}:${Math.floor(dateAdded).toString(36)}:${(hash >>> 0).toString(36)}`;
}

/**
 * The stamp that marks the mirror's own folder, wherever it is moved and whatever it is called.
 * @param {Node} node
 */
export const rootStampOf = (node) => `root:${stampOf(node)}`;

/**
 * @param {Link} link
 * @returns {Promise<Set<string>>}
 */
export async function readLedger(link) {
  return new Set((await decode(await send(link, "/api/mirror/created"))).stamps);
}

/**
 * @param {Link} link
 * @param {Set<string>} before
 * @param {Set<string>} after
 */
export async function writeLedger(link, before, after) {
  const add = [...after].filter((stamp) => !before.has(stamp));
  const remove = [...before].filter((stamp) => !after.has(stamp));
  if (add.length || remove.length) {
    await decode(await send(link, "/api/mirror/created", posting({ add, remove })));
  }
}

/**
 * Everything below a node, each folder before its contents.
 * @param {Node} node
 * @returns {Generator<Node>}
 */
export function* descendants(node) {
  for (const child of node.children ?? []) {
    yield child;
    yield* descendants(child);
  }
}

/** The root of the browser's bookmarks, which only an optional permission opens. */
export async function browserBookmarks() {
  if (!(await chrome.permissions.contains({ permissions: ["bookmarks"] }))) {
    throw new Error("Inkgrove needs your permission to use the browser's bookmarks.");
  }
  return (await chrome.bookmarks.getTree())[0];
}
