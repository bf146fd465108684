// The queue of changes that the server has not acknowledged yet.

import { applied } from "./overlay.js";
import { readCopy, writeCopy } from "./page-cache.js";
import { result, transact } from "./store.js";

/** @import {Entry} from "./types" */

const ANOTHER_LIBRARY =
  "This was made for another library than the one now served. It waits for that library; " +
  "trying again sends it to this one.";

let acknowledged = 0;

/** Rises with every delivery, so that an answer which was asked for before it can be told stale. */
export const deliveries = () => acknowledged;

/**
 * Changes made before the first pairing go to the first real library.
 * @param {Entry} entry
 * @param {string} library
 */
export function waitsFor(entry, library) {
  return !entry.refused && (entry.library === library || entry.library === "");
}

/** @param {Entry} entry */
export async function enqueue(entry) {
  await transact("durable", ["outbox"], (outbox) => outbox.add(entry));
}

/**
 * @param {string} library
 * @returns {Promise<Entry | undefined>}
 */
export function firstWaiting(library) {
  return transact("read", ["outbox"], async (outbox) => {
    const request = outbox.openCursor();
    for (let cursor; (cursor = await result(request)); cursor.continue()) {
      if (waitsFor(cursor.value, library)) return cursor.value;
    }
  });
}

/**
 * The entries on a page, in order, under whichever of its names they were made.
 * @param {IDBObjectStore} outbox
 * @param {string[]} keys
 */
export async function entriesOn(outbox, keys) {
  /** @type {Map<number, Entry>} */
  const found = new Map();
  const names = new Set(keys);
  for (const name of names) {
    for (const entry of await result(outbox.index("keys").getAll(name))) {
      found.set(entry.order, entry);
      for (const key of entry.keys) names.add(key);
    }
  }
  return [...found].sort(([a], [b]) => a - b).map(([, entry]) => entry);
}

/**
 * Moves a delivered change from the queue into the page's copy, in one step.
 * @param {Entry} entry
 * @param {string} library
 */
export async function acknowledge(entry, library) {
  acknowledged += 1;
  await transact("write", ["outbox", "pages"], async (outbox, pages) => {
    if (entry.order !== undefined) outbox.delete(entry.order);
    const copy = await readCopy(pages, library, entry.keys);
    const bookmark = applied(copy?.bookmark ?? null, entry);
    await writeCopy(pages, library, [...entry.keys, ...(copy?.keys ?? [])], bookmark);
  });
}

/**
 * Replaces the entry of a change, in its place, with what `update` returns; null removes it.
 * @param {string} id
 * @param {(entry: Entry) => Entry | null} update
 */
export function revise(id, update) {
  return transact("durable", ["outbox"], async (outbox) => {
    /** @type {Entry[]} */
    const entries = await result(outbox.getAll());
    const entry = entries.find(({ change }) => change.id === id);
    if (entry?.order === undefined) throw new Error("That change is no longer waiting.");
    const revised = update(entry);
    if (revised) outbox.put(revised);
    else outbox.delete(entry.order);
    return entry;
  });
}

/**
 * How many changes wait, and which will not go without the user's help.
 * @param {string} library
 */
export async function summary(library) {
  /** @type {Entry[]} */
  const entries = await transact("read", ["outbox"], (outbox) => result(outbox.getAll()));
  const refused = entries
    .filter((entry) => !waitsFor(entry, library))
    .map(({ change, refused }) => ({ id: change.id, change, message: refused ?? ANOTHER_LIBRARY }));
  return { waiting: entries.length - refused.length, refused };
}
