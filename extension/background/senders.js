// Who is asking, and which page they may ask about.

import { pageKey } from "./addresses.js";
import { readTab } from "./tabs.js";

/** @import {Sender} from "./types" */

/** @param {string | undefined} url */
function originOf(url) {
  const parsed = URL.parse(url ?? "");
  return parsed?.protocol === "file:" ? "file://" : parsed?.origin;
}

/**
 * Any site can embed the note editor, so it has none of the powers of our other pages.
 * @param {Sender} sender
 * @returns {"content" | "editor" | "page"}
 */
export function roleOf({ url = "", frameId }) {
  if (!url.startsWith(chrome.runtime.getURL(""))) return "content";
  return frameId || new URL(url).pathname === "/extension/ui/editor.html" ? "editor" : "page";
}

/**
 * The popup and the side panel are in no tab; they belong to the window in front.
 * @param {Sender} sender
 */
export async function isPrivate({ tab }) {
  return (tab ?? (await chrome.windows.getLastFocused())).incognito;
}

/**
 * The frame's addresses now, and its parent's for a frame that has none of its own.
 * @param {number} tabId
 * @param {number} frameId
 */
async function liveAddresses(tabId, frameId) {
  const frames = await chrome.scripting
    .executeScript({
      target: { tabId, frameIds: [frameId] },
      injectImmediately: true,
      func: () => {
        /** @type {Window} */
        let frame = window;
        while (frame.location.protocol === "about:" && frame.parent !== frame) frame = frame.parent;
        return frame.location.href;
      },
    })
    .catch(() => []);
  return frames.map(({ result }) => result ?? "");
}

/**
 * Holds a content script to its own page. `sender.url` does not follow `pushState`, and a change
 * may arrive just after the route has moved on, so pages that the tab showed before count too.
 * @param {Sender} sender
 * @param {unknown} url
 */
export async function requireOwnPage(sender, url) {
  if (typeof url !== "string") throw new Error("The page's address is missing.");
  if (roleOf(sender) === "page") return;
  const { tab, frameId = 0 } = sender;
  const key = pageKey(url);
  const isIt = (address = "") => pageKey(address) === key;
  if (isIt(sender.url)) return;
  const origin = originOf(url);
  if (tab?.id !== undefined && origin !== "null") {
    const sameSite = origin && [sender.origin, originOf(sender.url)].includes(origin);
    if (sameSite && (isIt(tab.url) || (await readTab(tab.id)).keys.includes(key))) return;
    if (sameSite && (await liveAddresses(tab.id, frameId)).some(isIt)) return;
  }
  throw new Error("A page can reach only its own highlights.");
}
