// A page's bookmark as the user should see it: the kept copy, with the waiting changes applied.
// The popup paints from this before the worker is awake, so it imports little.

import { pageKey } from "./addresses.js";
import { entriesOn, waitsFor } from "./outbox.js";
import { applied } from "./overlay.js";
import { readCopy } from "./page-cache.js";
import { libraries, transact } from "./store.js";

/**
 * @param {string} url
 * @param {string} [alias]
 */
export const keysFor = (url, alias) => (alias ? [url, alias] : [url]).map(pageKey);

/**
 * From this browser's storage alone.
 * @param {string[]} keys
 */
export async function known(keys) {
  const { own, shown } = await libraries();
  const bookmark = await transact("read", ["outbox", "pages"], async (outbox, pages) => {
    const copy = await readCopy(pages, shown, keys);
    const entries = shown === own ? await entriesOn(outbox, [...keys, ...(copy?.keys ?? [])]) : [];
    return entries.filter((entry) => waitsFor(entry, own)).reduce(applied, copy?.bookmark ?? null);
  });
  return bookmark?.deleted ? null : bookmark;
}
