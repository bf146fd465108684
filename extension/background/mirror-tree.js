// Makes one folder of the browser's bookmarks match the library, touching only nodes that are ours.

import { descendants, rootStampOf, stampOf } from "./mirror-ledger.js";

/** @typedef {chrome.bookmarks.BookmarkTreeNode} Node */
/** @typedef {{url: string, title: string, folder: string[]}} Page */

const TITLE = "Inkgrove";

/**
 * A folder of that name on the bar is used as it is: the browser's sync may have brought it.
 * @param {Node} top
 * @param {Set<string>} ours
 */
async function findRoot(top, ours) {
  const marked = [...descendants(top)].find((node) => ours.has(rootStampOf(node)));
  if (marked) return marked;
  const roots = top.children ?? [];
  const bars = roots.filter((one) => one.folderType === "bookmarks-bar" || /^toolbar/.test(one.id));
  const bar = bars.find((one) => one.syncing) ?? bars[0] ?? roots[0];
  const root =
    bar.children?.find((node) => !node.url && node.title === TITLE) ??
    (await chrome.bookmarks.create({ parentId: bar.id, title: TITLE }));
  ours.add(rootStampOf(root));
  return root;
}

/**
 * Recognizes what an interrupted run created and could not record: it is no older than that run,
 * and is a page of the library, or a folder that has one of its names or holds only such nodes.
 * @param {Node[]} nodes
 * @param {Page[]} pages
 * @param {Set<string>} ours
 * @param {number} since
 */
function reclaim(nodes, pages, ours, since) {
  const titles = new Map(pages.map(({ url, title }) => [url, title]));
  const names = new Set(pages.flatMap(({ folder }) => folder));
  for (const node of nodes.toReversed()) {
    const full = node.children?.length && node.children.every((one) => ours.has(stampOf(one)));
    const fits = node.url ? titles.get(node.url) === node.title : full || names.has(node.title);
    if (fits && (node.dateAdded ?? 0) >= since) ours.add(stampOf(node));
  }
}

/**
 * @param {Node} root
 * @param {Page[]} pages
 * @param {Node[]} nodes
 * @param {Set<string>} ours
 * @returns {Promise<Set<string>>} the ids of the nodes in use
 */
async function place(root, pages, nodes, ours) {
  const used = new Set();
  /** @type {Map<string, Node>} bookmarks by address, folders by parent and name; ours first */
  const present = new Map();
  for (const node of nodes) {
    const key = node.url ?? `${node.parentId}/${node.title}`;
    if (!present.has(key) || ours.has(stampOf(node))) present.set(key, node);
  }
  /**
   * @param {string} key
   * @param {chrome.bookmarks.CreateDetails} details
   */
  async function ensure(key, details) {
    let node = present.get(key);
    if (!node) {
      node = await chrome.bookmarks.create(details);
      present.set(key, node);
      ours.add(stampOf(node));
    }
    used.add(node.id);
    return node;
  }

  for (const { url, title, folder } of pages) {
    if (present.has(url) && !ours.has(stampOf(/** @type {Node} */ (present.get(url))))) continue;
    let parentId = root.id;
    for (const name of folder) {
      parentId = (await ensure(`${parentId}/${name}`, { parentId, title: name })).id;
    }
    // Firefox refuses some addresses, very long ones among them; that must not stop the rest.
    const node = await ensure(url, { parentId, title, url }).catch(() => null);
    if (node && node.parentId !== parentId) await chrome.bookmarks.move(node.id, { parentId });
    if (node && node.title !== title) await chrome.bookmarks.update(node.id, { title });
  }
  return used;
}

/**
 * @param {Node} top the root of the browser's bookmarks
 * @param {Page[]} pages
 * @param {Set<string>} ours the stamps of our nodes; kept up to date
 * @param {number} [interruptedAt] when a run began that never ended
 */
export async function reconcile(top, pages, ours, interruptedAt) {
  const root = await findRoot(top, ours);
  const nodes = [...descendants(root)];
  if (interruptedAt) reclaim(nodes, pages, ours, interruptedAt);
  const used = await place(root, pages, nodes, ours);
  for (const node of nodes.toReversed()) {
    if (used.has(node.id) || !ours.has(stampOf(node))) continue;
    // A folder stays for as long as something of the user's is in it.
    if (!node.url && (await chrome.bookmarks.getChildren(node.id)).length) continue;
    await chrome.bookmarks.remove(node.id);
    ours.delete(stampOf(node));
  }
}
