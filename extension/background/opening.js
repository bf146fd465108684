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

/** @param {string} [url] */
export async function openPdf(url) {
  const readable = url && (isWeb(url) || url.startsWith("file:") || url.startsWith(PDF_NAME));
  await chrome.tabs.create({ url: readerAddress(readable ? url : "") });
}

/**
 * The PDF to open in our reader, if any: the browser's own viewer cannot show highlights.
 * @param {string} url
 * @param {string} [highlight]
 */
async function pdfOf(url, highlight) {
  if (url.startsWith(PDF_NAME) || /^file:.*\.pdf$/i.test(url)) return url;
  const { aliases = [], highlights = [] } = (await lookUp(url)) ?? {};
  const addresses = [url, ...aliases].filter((one) => isWeb(one) || one.startsWith("file:"));
  if (!highlights.length || addresses[0] !== url) return undefined;
  if (/\.pdf($|[?#])/i.test(url)) return url;
  // A paper's abstract may have been merged with its PDF; the passage says which of them is meant.
  const pdf = addresses.find((one) => /pdf/i.test(one)) ?? url;
  const meant = highlights.filter(({ id }) => !highlight || id === highlight);
  const inPdf = meant.length > 0 && meant.every(({ anchor }) => anchor.page);
  return inPdf && (highlight || pdf === url) ? pdf : undefined;
}

/**
 * @param {string} url
 * @param {string} [highlight]
 * @param {"currentTab" | "newForegroundTab" | "newBackgroundTab"} [where]
 */
export async function openBookmark(url, highlight, where = "newForegroundTab") {
  const pdf = await pdfOf(url, highlight);
  if (!pdf && !isWeb(url)) throw new Error("Only web addresses and PDFs are opened.");
  if (highlight) await chrome.storage.session.set({ [`scroll:${pageKey(pdf ?? url)}`]: highlight });
  await show(pdf ? readerAddress(pdf) : url, where);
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
