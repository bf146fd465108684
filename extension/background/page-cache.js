// Copies of the bookmarks that this browser has seen, for when the server is down. Pages that are
// not bookmarked leave no trace.

import { pageKey } from "./addresses.js";
import { result } from "./store.js";

/** @import {Bookmark} from "./types" */

/** @typedef {{names: string[], keys: string[], bookmark: Bookmark}} Copy */

/**
 * A copy is found by any of its page keys, or by `idKey` of its id.
 * @param {number} id
 */
export const idKey = (id) => `#${id}`;

/** @param {Bookmark} bookmark */
export function keysOf(bookmark) {
  return [bookmark.url, ...(bookmark.aliases ?? [])].map(pageKey);
}

/**
 * @param {IDBObjectStore} pages
 * @param {string} library
 * @param {string[]} keys
 * @returns {Promise<Copy | undefined>}
 */
export async function readCopy(pages, library, keys) {
  const index = pages.index("names");
  const found = await Promise.all(keys.map((key) => result(index.get(`${library} ${key}`))));
  return found.find(Boolean);
}

/**
 * Replaces whatever is kept under these keys. A missing or trashed bookmark is forgotten.
 * @param {IDBObjectStore} pages
 * @param {string} library
 * @param {string[]} asked
 * @param {Bookmark | null} bookmark
 */
export async function writeCopy(pages, library, asked, bookmark) {
  const keys = [...new Set([...asked, ...(bookmark ? keysOf(bookmark) : [])])];
  const names = [...keys, ...(bookmark?.id ? [idKey(bookmark.id)] : [])].map(
    (key) => `${library} ${key}`,
  );
  for (const name of names) {
    for (const old of await result(pages.index("names").getAllKeys(name))) pages.delete(old);
  }
  if (bookmark && !bookmark.deleted) pages.add({ names, keys, bookmark });
}
