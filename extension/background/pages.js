// Asks the server about a page, and keeps its answer.

import { decode, send } from "./client.js";
import { check } from "./connection.js";
import { keysFor, known } from "./known.js";
import { deliveries } from "./outbox.js";
import { idKey, readCopy, writeCopy } from "./page-cache.js";
import { ConnectionError } from "./proof.js";
import { libraries, transact } from "./store.js";
import { tellPages, tellTabs } from "./tabs.js";

// How long a page waits for the server before it is shown the kept copy.
const PATIENCE_MS = 600;
const ANSWER_WITHIN_MS = 20_000;

/**
 * Brings the kept copy up to date. Without an answer, it stays as it is.
 * @param {string} url
 * @param {string} [alias]
 * @returns {Promise<void>}
 */
export async function refresh(url, alias) {
  const link = await check();
  if (link instanceof ConnectionError) return;
  const before = deliveries();
  const query = new URLSearchParams(alias ? { url, alias } : { url });
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  const answer = await send(link, `/api/page?${query}`, { signal })
    .then(decode)
    .catch(() => null);
  if (!answer) return;
  if (deliveries() !== before) return refresh(url, alias);
  await transact("write", ["pages"], (pages) =>
    writeCopy(pages, link.library, keysFor(url, alias), answer.bookmark),
  );
}

/**
 * Never waits long: when the server is slow and has news, the page is told to ask again.
 * @param {string} url
 * @param {string} [alias]
 */
export async function lookUp(url, alias) {
  const keys = keysFor(url, alias);
  const refreshed = refresh(url, alias).then(() => true);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  const inTime = await Promise.race([refreshed, patience]);
  const bookmark = await known(keys);
  if (!inTime) {
    refreshed.then(async () => {
      if (JSON.stringify(await known(keys)) === JSON.stringify(bookmark)) return;
      tellPages();
      await tellTabs(keys);
    });
  }
  return bookmark;
}

/**
 * After the library was changed directly, so that deleted words do not linger in a kept copy.
 * @param {number[]} ids
 */
export async function refreshCopies(ids) {
  const { shown } = await libraries();
  const copies = await transact("read", ["pages"], (pages) =>
    Promise.all(ids.map((id) => readCopy(pages, shown, [idKey(id)]))),
  );
  for (const copy of copies) if (copy) await refresh(copy.bookmark.url);
}
