// Which pages each tab has shown, so that a change reaches only the tabs that it concerns. The
// record is in session storage: it outlives the worker, and never touches the disk.

import { serially } from "./serially.js";

/**
 * @typedef {object} TabRecord
 * @property {string[]} keys the pages that its frames have asked for, the latest last
 * @property {string[]} [own] those of `keys` that the tab itself shows, however many frames follow
 * @property {string} [top] the page that `painted` is about
 * @property {Record<string, string[]>} [painted] the ids of each frame's highlights
 */

const MOST_KEYS = 60;
const inOrder = serially();

/**
 * @param {number} tabId
 * @returns {Promise<TabRecord>}
 */
export async function readTab(tabId) {
  const name = `tab:${tabId}`;
  return /** @type {TabRecord} */ ((await chrome.storage.session.get(name))[name]) ?? { keys: [] };
}

/**
 * @param {number} tabId
 * @param {(record: TabRecord) => TabRecord} update
 */
export function updateTab(tabId, update) {
  return inOrder(async () => {
    const record = update(await readTab(tabId));
    await chrome.storage.session.set({ [`tab:${tabId}`]: record });
    return record;
  });
}

/**
 * @param {number} tabId
 * @param {string[]} keys
 * @param {boolean} inFrame
 */
export function noteVisit(tabId, keys, inFrame) {
  return updateTab(tabId, (record) => {
    const own = inFrame ? (record.own ?? []) : keys;
    const latest = [...new Set([...keys, ...own])];
    const earlier = record.keys.filter((key) => !latest.includes(key));
    return { ...record, own, keys: [...earlier, ...latest].slice(-MOST_KEYS) };
  });
}

/** @param {number} tabId */
export function forgetTab(tabId) {
  return inOrder(() => chrome.storage.session.remove(`tab:${tabId}`));
}

/**
 * The answer of a tab's frames; nothing when no script of ours listens there.
 * @param {number | undefined} tabId
 * @param {object} message
 * @param {number} [frameId]
 */
export async function tellTab(tabId, message, frameId) {
  if (tabId === undefined || tabId < 0) return undefined;
  const frame = frameId === undefined || frameId < 0 ? {} : { frameId };
  return chrome.tabs.sendMessage(tabId, message, frame).catch(() => undefined);
}

/**
 * Has the tabs that show one of these pages, or all tabs, ask for their highlights again.
 * @param {string[]} [keys]
 */
export async function tellTabs(keys) {
  const stored = await chrome.storage.session.get(null);
  for (const [name, record] of Object.entries(stored)) {
    if (!name.startsWith("tab:")) continue;
    if (!keys || /** @type {TabRecord} */ (record).keys.some((key) => keys.includes(key))) {
      tellTab(Number(name.slice("tab:".length)), { type: "page-changed" });
    }
  }
}

/** Tells the extension's open pages, if there are any. */
export function tellPages() {
  chrome.runtime.sendMessage({ type: "library-changed" }).catch(() => {});
}
