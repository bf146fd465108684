// The toolbar icon: a tab's number of highlights, and a warning about the outbox.

import { pageKey } from "./addresses.js";
import { updateTab } from "./tabs.js";

/** @import {Sender} from "./types" */

const GREEN = "#1f5c45";
const RED = "#b3261e";

/**
 * @param {Sender} sender one frame; the count is of all the frames of its tab
 * @param {string[]} ids
 */
export async function showCount({ tab, frameId, url = "" }, ids) {
  if (tab?.id === undefined) return;
  const top = pageKey(tab.url ?? "");
  const { painted = {} } = await updateTab(tab.id, (record) => ({
    ...record,
    top,
    painted: { ...(record.top === top && record.painted), [frameId ? url : "top"]: ids },
  }));
  const count = new Set(Object.values(painted).flat()).size;
  // Null, unlike an empty text, lets the warning of `showOutbox` through.
  const text = /** @type {string} */ (count ? String(count) : null);
  await chrome.action.setBadgeText({ tabId: tab.id, text });
}

/** @param {{waiting: number, refused: unknown[]}} outbox */
export async function showOutbox({ waiting, refused }) {
  const notes = [
    waiting && `${waiting} waiting for the server`,
    refused.length && `${refused.length} not saved`,
  ].filter(Boolean);
  await Promise.all([
    chrome.action.setTitle({ title: notes.length ? `Inkgrove: ${notes.join(", ")}` : "Inkgrove" }),
    chrome.action.setBadgeText({ text: refused.length ? "!" : "" }),
    chrome.action.setBadgeBackgroundColor({ color: refused.length ? RED : GREEN }),
    chrome.action.setBadgeTextColor({ color: "#ffffff" }),
  ]);
}
