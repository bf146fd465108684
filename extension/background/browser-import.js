// Sends this browser's own bookmarks to the library, as a JSONL import.

import { connect, decode, send } from "./client.js";
import { browserBookmarks, readLedger, rootStampOf } from "./mirror-ledger.js";
import { tellPages, tellTabs } from "./tabs.js";

/**
 * @param {chrome.bookmarks.BookmarkTreeNode} folder
 * @param {string[]} path
 * @param {Set<string>} ours
 * @returns {Generator<object>}
 */
function* records(folder, path, ours) {
  for (const node of folder.children ?? []) {
    const { url, dateAdded } = node;
    const title = node.title.toWellFormed();
    // Firefox lists its separators and saved searches among the bookmarks.
    if (ours.has(rootStampOf(node)) || url === "data:" || url?.startsWith("place:")) continue;
    if (!url) yield* records(node, title.trim() ? [...path, title] : path, ours);
    else yield { url, title, created: dateAdded ? new Date(dateAdded) : null, folder: path };
  }
}

/** @param {boolean} keepFolders */
export async function importBrowserBookmarks(keepFolders) {
  const top = await browserBookmarks();
  const link = await connect();
  if (link.demo) throw new Error("This is the demo. Run “inkgrove serve” to import into your own.");
  const lines = Array.from(records(top, [], await readLedger(link)), (one) => JSON.stringify(one));
  if (!lines.length) throw new Error("This browser has no bookmarks to import.");
  const init = { method: "POST", body: lines.join("\n") };
  const path = `/api/import?name=browser.jsonl&keep_folders=${keepFolders ? 1 : 0}`;
  const report = await decode(await send(link, path, init));
  tellPages();
  await tellTabs();
  return report;
}
