// Takes a change from the user. It counts as saved once it is durable in the outbox.

import { pageKey } from "./addresses.js";
import { ownLibrary } from "./client.js";
import { check } from "./connection.js";
import { deliver, post, startDelivery } from "./delivery.js";
import { known } from "./known.js";
import { acknowledge, enqueue, revise } from "./outbox.js";
import { OPERATIONS } from "./overlay.js";
import { keysOf } from "./page-cache.js";
import { ConnectionError } from "./proof.js";
import { serially } from "./serially.js";
import { libraries } from "./store.js";
import { tellPages, tellTabs } from "./tabs.js";

/** @import {Bookmark, Change, Entry, Highlight} from "./types" */

const inOrder = serially();

/**
 * The address of the one page that a change is about.
 * @param {Record<string, any>} change
 * @returns {string}
 */
export function addressOf(change) {
  if (!OPERATIONS.includes(change?.op)) throw new Error("That kind of change cannot be queued.");
  const several = change.op.endsWith("_bookmarks") && change.pages;
  const named = change.op === "save" ? [change.bookmark?.url] : several || [change.page];
  if (named.length !== 1 || typeof named[0] !== "string" || !named[0]) {
    throw new Error("A change names one page, by its address.");
  }
  return named[0];
}

/**
 * Dates and ids are fixed now, so that they do not depend on when the change arrives.
 * @param {Record<string, any>} given
 * @returns {Change}
 */
function complete(given) {
  const change = { ...given, op: given.op, id: crypto.randomUUID() };
  if (change.op !== "save") return change;
  const created = new Date().toISOString().replace(/\.\d+/, "");
  const blank = { note: "", color: "yellow", tags: [], anchor: {}, created };
  const highlights = (given.bookmark.highlights ?? []).map((/** @type {object} */ highlight) => ({
    id: crypto.randomUUID(),
    ...blank,
    ...highlight,
  }));
  return { ...change, bookmark: { created, ...given.bookmark, highlights } };
}

/**
 * Remembers what a deletion removes, until the browser closes, and hands it to the undo.
 * @param {Change} change
 * @param {string} key
 * @param {Bookmark | null} bookmark
 */
async function undoable(change, key, bookmark) {
  const name = `removed:${key}:${change.highlight ?? ""}`;
  if (change.op.startsWith("restore_")) {
    const kept = await chrome.storage.session.get(name);
    return /** @type {Highlight | Bookmark | undefined} */ (kept[name]);
  }
  const removed =
    change.op === "delete_highlight"
      ? bookmark?.highlights.find(({ id }) => id === change.highlight)
      : change.op === "trash_bookmarks" && bookmark;
  // The session store has a quota; without this copy an undo still works, once it is delivered.
  if (removed) await chrome.storage.session.set({ [name]: removed }).catch(() => {});
  return undefined;
}

/**
 * A demo that is running takes the change directly; it never enters the user's outbox.
 * @param {Entry} entry
 */
async function giveToDemo(entry) {
  const link = await check();
  if (link instanceof ConnectionError || !link.demo) return false;
  const { outcome, message } = await post(link, entry.change);
  if (outcome === "refused") throw new Error(message);
  if (outcome === "applied") await acknowledge(entry, link.library);
  return outcome === "applied";
}

/** @param {Record<string, any>} given */
export function submit(given) {
  return inOrder(async () => {
    const url = addressOf(given);
    const change = complete(given);
    const keys = change.op === "save" ? keysOf(change.bookmark) : [pageKey(url)];
    const before = await known(keys);
    const restores = await undoable(change, keys[0], before);
    const unseen = change.op === "save" && !before?.id;
    const entry = { library: await ownLibrary(), change, keys, restores, unseen };
    const { own, shown } = await libraries();
    if (shown === own || !(await giveToDemo(entry))) {
      await enqueue({ ...entry, library: await ownLibrary() });
      await startDelivery();
    }
    const bookmark = await known(keys);
    tellPages();
    tellTabs([...keys, ...(bookmark ? keysOf(bookmark) : [])]);
    return { id: change.id, bookmark };
  });
}

/**
 * Queues a refused or stranded change again, for the user's present library.
 * @param {string} id
 */
export async function retry(id) {
  const { own } = await libraries();
  const { keys } = await revise(id, ({ refused, failures, ...entry }) => ({
    ...entry,
    library: own,
  }));
  await deliver();
  await tellTabs(keys);
}

/** @param {string} id */
export async function discard(id) {
  const { keys } = await revise(id, () => null);
  await deliver();
  tellPages();
  await tellTabs(keys);
}
