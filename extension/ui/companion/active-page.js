/** The page in the browser's active tab, and the library's bookmark of it. */

import { keysFor, known } from "../../background/known.js";
import { offerUndo } from "../core/changes.js";
import { redraw } from "../core/data.js";
import { isWeb } from "../core/format.js";
import { Problem, tell } from "../core/host.js";
import { checkNow } from "../core/live.js";

/** @import {Commit} from "../core/changes.js" */
/** @import {Bookmark} from "../core/types.js" */

/**
 * @typedef {object} ActivePage
 * @property {chrome.tabs.Tab} [tab]
 * @property {string} url Empty where nothing can be saved, as on the browser's own pages.
 * @property {string} title
 * @property {Bookmark | null} bookmark
 * @property {boolean} scripted False once it is known that our script does not run there.
 * @property {string[]} found The highlights on the page, in its order.
 * @property {string[]} missing
 * @property {{toolbar: boolean, keepCopy: boolean, allowed: boolean}} settings
 */

/** @type {ActivePage} */
export const active = {
  url: "",
  title: "",
  bookmark: null,
  scripted: true,
  found: [],
  missing: [],
  settings: { toolbar: true, keepCopy: false, allowed: true },
};

let latest = 0;

/**
 * @param {{type: string} & Record<string, unknown>} message
 * @param {{frameId?: number}} [frame]
 * @returns {Promise<any>} Undefined where our script does not run.
 */
export async function askTab(message, frame = {}) {
  const answer = await chrome.tabs
    .sendMessage(active.tab?.id ?? -1, message, frame)
    .catch(() => {});
  if (answer?.error) throw new Problem(answer.error);
  return answer;
}

/**
 * Resolves with what the browser has stored, which needs neither the background nor the server to
 * be awake. Their answers, and the page's own, follow.
 */
export async function lookAtTab() {
  const turn = (latest += 1);
  /** @param {Partial<ActivePage>} news */
  const learn = (news) => {
    if (turn !== latest) return;
    Object.assign(active, news);
    redraw();
  };
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  const address = tab?.url ?? "";
  const url = isWeb(address) || address.startsWith("file:") ? address : "";
  if (tab?.id !== active.tab?.id || address !== active.tab?.url) {
    const bookmark = /** @type {any} */ (url ? await known(keysFor(url)) : null);
    learn({ tab, url, title: tab?.title ?? "", bookmark, scripted: true, found: [], missing: [] });
  } else if (!active.scripted) learn({ title: tab?.title ?? "" });
  confirm(url, learn);
}

/**
 * @param {string} url
 * @param {(news: Partial<ActivePage>) => void} learn
 */
async function confirm(url, learn) {
  const asked = askTab({ type: "state" }, { frameId: 0 });
  if (url) learn(await tell({ type: "page", url }));
  const state = await asked;
  if (!state) return learn({ scripted: false });
  const { title, found, missing, alias } = state;
  // The PDF reader's page goes by the PDF's address, not by the tab's.
  const other = state.url !== url ? await tell({ type: "page", url: state.url, alias }) : {};
  return learn({ url: state.url, title, found, missing, scripted: true, ...other });
}

export function followActiveTab() {
  chrome.tabs.onActivated.addListener(lookAtTab);
  chrome.tabs.onUpdated.addListener((id, { url, title, status }) => {
    if (id === active.tab?.id && (url || title || status === "complete")) lookAtTab();
  });
  chrome.runtime.onMessage.addListener(({ type }, { tab }) => {
    if (type === "library-changed" || (type === "painted" && tab?.id === active.tab?.id))
      lookAtTab();
  });
}

/**
 * This page's changes go through the outbox, so they are safe while the server is down.
 * @type {Commit}
 */
export async function queue(change, message, inverse) {
  const { bookmark } = await tell({ type: "change", change });
  // The side panel may have gone on to another tab by now, above all before an undo.
  const page = change.page ?? change.pages?.[0] ?? change.bookmark.url;
  if (page === active.url || page === active.bookmark?.url) active.bookmark = bookmark;
  redraw();
  checkNow();
  if (message && inverse) offerUndo(message, () => queue(inverse));
}
