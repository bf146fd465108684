/** The folder tree, with each folder's place in it. */

import { read } from "./data.js";

/** @import {Folder} from "./types.js" */
/** @typedef {{count: number, unfiled: number, folders: Folder[]}} Tree */
/** @typedef {{folder: Folder, trail: Folder[]}} Place The trail runs from the top to the folder. */

export const TREE = "/api/tree";

/** @returns {Tree | undefined} */
export function readTree() {
  return read(TREE);
}

/** @type {WeakMap<Tree, Map<number, Place>>} */
const indexes = new WeakMap();

/**
 * Every folder by its id, in the order of the tree.
 * @returns {Map<number, Place>}
 */
export function places() {
  const tree = readTree();
  if (!tree) return new Map();
  const index = indexes.get(tree) ?? new Map();
  if (indexes.has(tree)) return index;
  /** @type {(folders: Folder[], above: Folder[]) => void} */
  const visit = (folders, above) => {
    for (const folder of folders) {
      const trail = [...above, folder];
      index.set(folder.id, { folder, trail });
      visit(folder.folders, trail);
    }
  };
  visit(tree.folders, []);
  indexes.set(tree, index);
  return index;
}

/**
 * Whether a folder is `ancestor` or lies under it.
 * @param {number} id
 * @param {number} ancestor
 */
export function isWithin(id, ancestor) {
  return !!places()
    .get(id)
    ?.trail.some((folder) => folder.id === ancestor);
}
