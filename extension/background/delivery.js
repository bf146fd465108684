// Sends the outbox to the server: one change at a time, in order, until it is acknowledged. The
// server applies a change id once, so sending one again after an interruption is safe.

import { showOutbox } from "./badge.js";
import { decode, posting, send } from "./client.js";
import { check } from "./connection.js";
import { mirrorSoon } from "./mirror.js";
import { acknowledge, firstWaiting, revise, summary } from "./outbox.js";
import { ConnectionError } from "./proof.js";
import { libraries } from "./store.js";
import { tellPages, tellTabs } from "./tabs.js";
import { joinTwins } from "./twins.js";

/** @import {Change, Entry, Link} from "./types" */

export const OUTBOX_ALARM = "outbox";
const ANSWER_WITHIN_MS = 25_000;
// Quick retries while the worker is awake anyway; after them the alarm wakes it once a minute.
const RETRY_AFTER_MS = [500, 1000, 2000, 4000, 8000, 12_000];
// A change that the server keeps crashing on is set aside, or it would block the rest for good.
const MOST_FAILURES = 30;

let running = Promise.resolve();
let queued = false;
let retries = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let hindrance = "";

/**
 * @param {Link} link
 * @param {Change} change
 * @returns {Promise<{outcome: "applied" | "refused" | "failed" | "later", message: string}>}
 */
export async function post(link, change) {
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  let status = 0;
  try {
    const response = await send(link, "/api/changes", {
      ...posting({ changes: [change] }),
      signal,
    });
    status = response.status;
    const [{ ok, message = "" }] = (await decode(response)).results;
    return { outcome: ok ? "applied" : "refused", message };
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    if ([400, 413, 422].includes(status)) return { outcome: "refused", message };
    return { outcome: status === 500 ? "failed" : "later", message };
  }
}

/**
 * Whether the queue may move on.
 * @param {Link} link
 * @param {Entry} entry
 */
async function settle(link, entry) {
  const { outcome, message } = await post(link, entry.change);
  const failures = (entry.failures ?? 0) + (outcome === "failed" ? 1 : 0);
  hindrance = "";
  if (outcome === "applied") {
    await acknowledge(entry, link.library);
    if (entry.unseen) await joinTwins(entry, link.library);
    await mirrorSoon();
  } else if (outcome === "refused" || failures >= MOST_FAILURES) {
    await revise(entry.change.id, () => ({ ...entry, refused: message || "It was refused." }));
    await tellTabs(entry.keys);
  } else {
    // The server may have applied it all the same, so from now on it is this library's alone.
    await revise(entry.change.id, () => ({ ...entry, failures, library: link.library }));
    hindrance = message;
    return false;
  }
  return true;
}

async function drain() {
  let moved = false;
  while (await firstWaiting((await libraries()).own)) {
    const link = await check();
    if (link instanceof ConnectionError || link.demo) break;
    const entry = await firstWaiting(link.library);
    if (!entry || !(await settle(link, entry))) break;
    moved = true;
  }
  if (moved) tellPages();
}

/** Makes sure that the worker is woken while something waits, and only then. */
async function plan() {
  const outbox = await summary((await libraries()).own);
  clearTimeout(timer);
  if (!outbox.waiting) {
    retries = 0;
    hindrance = "";
    await chrome.alarms.clear(OUTBOX_ALARM);
  } else {
    if (retries < RETRY_AFTER_MS.length) timer = setTimeout(deliver, RETRY_AFTER_MS[retries++]);
    await keepAlarm();
  }
  await showOutbox(outbox);
}

async function keepAlarm() {
  if (!(await chrome.alarms.get(OUTBOX_ALARM))) {
    await chrome.alarms.create(OUTBOX_ALARM, { periodInMinutes: 1 });
  }
}

/** Resolves after an attempt that began after this call. Attempts never overlap. */
export function deliver() {
  if (!queued) {
    queued = true;
    running = running
      .then(() => {
        queued = false;
        return drain().finally(plan);
      })
      .catch(console.error);
  }
  return running;
}

/** For a change that was just queued. The alarm comes first: the worker may be killed at once. */
export async function startDelivery() {
  retries = 0;
  await keepAlarm();
  deliver();
}

/** Why a server that answers is not taking the waiting changes, if that is so. */
export const whyWaiting = () => hindrance;
