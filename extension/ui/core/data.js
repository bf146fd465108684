/**
 * Screens are drawn from the last known answers. `read` returns one at once and asks the server
 * for a fresh one if needed; its arrival draws the screen again.
 */

import { withQuery } from "./format.js";
import { firstFrame, getCached, inExtension, json, setCached } from "./host.js";

/** @typedef {{value?: any, error?: Error, epoch: number, loading?: AbortController}} Entry */

const PAGE_SIZE = 40;
/** Answers that are off screen but kept, so that going back is instant. */
const SPARE_ENTRIES = 40;

/** @type {Map<string, Entry>} */
const entries = new Map();
/** @type {Set<string>} The paths that the latest drawing read. */
const used = new Set();
/** @type {{key: string, accepts: (path: string) => boolean, saved: unknown[]}[]} */
const caches = [];
let epoch = 0;
let scheduled = false;
let drawScreen = () => {};

/** @param {() => void} draw */
export function drawWith(draw) {
  drawScreen = draw;
  redraw();
  // A tab in the background gets no frames, and the desktop window has no cached screen.
  if (document.hidden || !inExtension) firstFrame.resolve();
  else requestAnimationFrame(() => setTimeout(firstFrame.resolve));
}

export function redraw() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    used.clear();
    drawScreen();
    dropUnused();
  });
}

/** Marks every answer as stale. Those on screen stay there until their successors arrive. */
export function invalidate() {
  epoch += 1;
  redraw();
}

function dropUnused() {
  const unused = [...entries].filter(([path]) => !used.has(path));
  unused.forEach(([path, entry], index) => {
    entry.loading?.abort();
    if (entry.loading || index < unused.length - SPARE_ENTRIES) entries.delete(path);
  });
}

/**
 * @param {string} path
 * @param {Entry} entry
 */
async function load(path, entry) {
  const { signal } = (entry.loading = new AbortController());
  entry.epoch = epoch;
  try {
    entry.value = await json(path, { signal });
    entry.error = undefined;
  } catch (error) {
    entry.error = /** @type {Error} */ (error);
    // An unreachable server leaves the last answer standing; a refusal means that it is gone.
    if (!Object(error).state) entry.value = undefined;
  }
  if (signal.aborted) return;
  entry.loading = undefined;
  redraw();
  setTimeout(saveCaches);
}

/**
 * @param {string} path
 * @returns {any} Undefined until the first answer.
 */
export function read(path) {
  const entry = entries.get(path) ?? { epoch: -1 };
  entries.set(path, entry);
  used.add(path);
  if (entry.epoch !== epoch && !entry.loading) load(path, entry);
  return entry.value;
}

/** @param {string} path */
export function failure(path) {
  return entries.get(path)?.error;
}

/**
 * @template T
 * @typedef {{items: T[], total: number, atLeast: boolean, ready: boolean, loading: boolean,
 *   error?: Error}} Listing
 */

/**
 * The first `pages` pages of a list.
 * @param {string} path
 * @param {number} pages
 * @returns {Listing<any>}
 */
export function readPages(path, pages, field = "bookmarks", limit = PAGE_SIZE) {
  /** @type {Listing<any>} */
  const listing = { items: [], total: 0, atLeast: false, ready: false, loading: false };
  for (let page = 0; page < pages; page += 1) {
    const address = withQuery(path, { offset: page * limit, limit });
    const answer = read(address);
    const error = failure(address);
    if (!answer) return { ...listing, loading: !error, error };
    listing.items.push(...answer[field]);
    Object.assign(listing, { total: answer.total, atLeast: !!answer.more, ready: true });
    if (listing.items.length >= listing.total) break;
  }
  return listing;
}

/**
 * Keeps the answers on screen in the browser, for the next first paint and for when the server is
 * down, and brings back those kept last time.
 * @param {string} key
 * @param {(path: string) => boolean} accepts
 */
export async function cacheAnswers(key, accepts) {
  caches.push({ key, accepts, saved: [] });
  const kept = /** @type {[string, unknown][] | undefined} */ (await getCached(key));
  for (const [path, value] of kept ?? []) entries.set(path, { value, epoch: -1 });
}

function saveCaches() {
  for (const cache of caches) {
    const paths = [...used].filter((path) => cache.accepts(path) && entries.get(path)?.value);
    const values = paths.map((path) => entries.get(path)?.value);
    if (values.every((value, index) => value === cache.saved[index])) continue;
    cache.saved = values;
    setCached(
      cache.key,
      paths.map((path, index) => [path, values[index]]),
    );
  }
}

/**
 * Settings of a screen, such as its open folders, that last from one visit to the next.
 * @template {object} T
 * @param {string} key
 * @param {T} defaults
 */
export async function remembered(key, defaults) {
  /** @type {T} */
  const values = { ...defaults, ...Object(await getCached(key)) };
  return {
    values,
    /** @param {Partial<T>} changes */
    set(changes) {
      setCached(key, Object.assign(values, changes));
      redraw();
    },
  };
}
