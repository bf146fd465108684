/** Follows the server while the page is in view, so that changes made elsewhere show up. */

import { invalidate, redraw } from "./data.js";
import { inExtension, json, tell } from "./host.js";

/** @import {Connection, Status} from "./types.js" */

const IDLE_POLL_MS = 2000;
const BUSY_POLL_MS = 500;

/** @type {{status: Status | null, connection: Connection}} */
export const live = {
  status: null,
  connection: { state: "ok", message: "", waiting: 0, refused: [] },
};

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let latest = 0;
/** The revision that the answers on screen are known to be as new as. */
let revision = -1;

export function isOrganizing() {
  const state = live.status?.organizer.state;
  return live.connection.state === "ok" && (state === "working" || state === "downloading");
}

export async function checkNow() {
  clearTimeout(timer);
  const turn = (latest += 1);
  const [answer, outbox] = await Promise.allSettled([
    json("/api/status"),
    inExtension ? tell({ type: "status" }) : null,
  ]);
  if (turn !== latest) return;
  const before = { ...live };
  const held = (outbox.status === "fulfilled" && outbox.value) || {};
  const { waiting = 0, refused = [] } = held;
  if (answer.status === "fulfilled") {
    live.status = answer.value;
    live.connection = { state: "ok", message: held.message ?? "", waiting, refused };
  } else {
    const { state = "down", message } = answer.reason;
    live.connection = { state, message, waiting, refused };
  }
  // Caches and remembered folders belong to one library.
  if (before.status && before.status.library !== live.status?.library) return location.reload();
  const reconnected = before.connection.state !== "ok" && live.connection.state === "ok";
  // The first answers were asked for beside the first status, so the second status renews them.
  if (live.status && (reconnected || (before.status && revision !== live.status.revision))) {
    revision = live.status.revision;
    invalidate();
  } else if (JSON.stringify(before) !== JSON.stringify(live)) redraw();
  if (!document.hidden) timer = setTimeout(checkNow, isOrganizing() ? BUSY_POLL_MS : IDLE_POLL_MS);
}

export function followServer() {
  document.addEventListener("visibilitychange", () => document.hidden || checkNow());
  if (inExtension) {
    chrome.runtime.onMessage.addListener((message) => {
      if (message.type === "library-changed" && !document.hidden) checkNow();
    });
  }
  checkNow();
}
