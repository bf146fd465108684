// Opens a bookmark at a passage, a PDF in the reader, and the library page.

import { isWeb, pageKey } from "./addresses.js";
import { lookUp } from "./pages.js";
import { tellTab } from "./tabs.js";

const PDF_NAME = "urn:x-pdf:";

/** @param {string} [route] */
export async function openLibrary(route = "") {
  await chrome.tabs.create({ url: libraryAddress(route) });
}

/** @param {string} route */
export const libraryAddress = (route) => chrome.runtime.getURL(`extension/ui/library.html${route}`);

/** @param {string} [url] none, to pick a file */
function readerAddress(url) {
  const query = url ? `?${new URLSearchParams({ url })}` : "";
  return chrome.runtime.getURL(`extension/ui/reader/reader.html${query}`);
}

/** @param {string} url */
const isLocal = (url) => url.startsWith("file:") || url.startsWith(PDF_NAME);

/** @param {string} [url] */
export async function openPdf(url) {
  await chrome.tabs.create({ url: readerAddress(url && (isWeb(url) || isLocal(url)) ? url : "") });
}

/**
 * Where a bookmark is read. The browser's own PDF viewer cannot show highlights; our reader can.
 * @param {string} url
 */
async function destination(url) {
  if (url.startsWith(PDF_NAME)) return readerAddress(url);
  const bookmark = await lookUp(url);
  const isPdf =
    bookmark?.aliases?.some((alias) => alias.startsWith(PDF_NAME)) ||
    /\.pdf$/i.test(URL.parse(url)?.pathname ?? "");
  // A web page that was merged with its PDF has the fingerprint too, and the PDF's address.
  const merged = bookmark?.aliases?.some(isWeb) && !/pdf/i.test(url);
  if (isPdf && !merged && bookmark?.highlights.length && (isWeb(url) || isLocal(url))) {
    return readerAddress(url);
  }
  if (!isWeb(url)) throw new Error("Only web addresses and PDFs are opened.");
  return url;
}

/**
 * @param {string} url
 * @param {string} [highlight]
 * @param {"currentTab" | "newForegroundTab" | "newBackgroundTab"} [where]
 */
export async function openBookmark(url, highlight, where = "newForegroundTab") {
  const target = await destination(url);
  if (highlight) await chrome.storage.session.set({ [`scroll:${pageKey(url)}`]: highlight });
  await show(target, where);
}

/**
 * @param {string} url
 * @param {string} where
 */
export async function show(url, where) {
  if (where === "currentTab") await chrome.tabs.update({ url });
  else await chrome.tabs.create({ url, active: where !== "newBackgroundTab" });
}

/**
 * A page that has just asked for its highlights is ready to be told which one it was opened for.
 * @param {number} tabId
 * @param {string} key
 */
export async function scrollIfAsked(tabId, key) {
  const name = `scroll:${key}`;
  const highlight = (await chrome.storage.session.get(name))[name];
  if (!highlight) return;
  await chrome.storage.session.remove(name);
  await tellTab(tabId, { type: "scroll", highlight });
}
