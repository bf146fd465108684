// The context menus of a selection, a page, a link and the toolbar icon.

import { openLibrary, openPdf } from "./opening.js";
import { openPanel } from "./panel.js";
import { settingsFor } from "./settings.js";
import { tellTab } from "./tabs.js";
import { documentIn, saveWithoutScript } from "./unscripted.js";

const PDF_ADDRESSES = ["*.pdf", "*.pdf?*", "*.PDF", "pdf/*", "*/pdf/*"].flatMap((path) => [
  `*://*/${path}`,
  `file:///${path}`,
]);

/** @type {chrome.contextMenus.CreateProperties[]} */
const ITEMS = [
  { id: "highlight", title: "Highlight with Inkgrove", contexts: ["selection"] },
  { id: "bookmark", title: "Bookmark with Inkgrove", contexts: ["page"] },
  {
    id: "open-this-pdf",
    title: "Open in Inkgrove",
    contexts: ["page", "frame"],
    documentUrlPatterns: PDF_ADDRESSES,
  },
  {
    id: "open-linked-pdf",
    title: "Open in Inkgrove",
    contexts: ["link"],
    targetUrlPatterns: PDF_ADDRESSES,
  },
  { id: "open-library", title: "Open the library", contexts: ["action"] },
  { id: "open-panel", title: "Show this page's highlights", contexts: ["action"] },
  { id: "open-pdf-file", title: "Open a PDF file…", contexts: ["action"] },
];

export async function createMenus() {
  await chrome.contextMenus.removeAll();
  // Reading `lastError` silences the complaint when an install and a start both create them.
  for (const item of ITEMS) chrome.contextMenus.create(item, () => chrome.runtime.lastError);
}

/**
 * The reader opens in an ordinary window, which keeps its history and saves. So from a private
 * window it needs the user's leave; without that, the popup says where to give it.
 * @param {chrome.tabs.Tab | undefined} given
 * @param {(string | undefined)[]} addresses
 */
async function readPdf(given, addresses) {
  const { tab, url } = await documentIn(given, addresses);
  const { allowed } = await settingsFor(url ?? "", Boolean(tab?.incognito));
  await (allowed ? openPdf(url) : chrome.action.openPopup().catch(() => {}));
}

/**
 * @param {chrome.contextMenus.OnClickData} info
 * @param {chrome.tabs.Tab} [tab]
 */
export async function onMenuClick(info, tab) {
  const name = info.menuItemId;
  const addresses = [info.frameUrl, info.pageUrl, info.srcUrl];
  if (name === "open-panel") return openPanel(tab);
  if (name === "open-library") return openLibrary();
  if (name === "open-pdf-file") return openPdf();
  if (name === "open-linked-pdf") return readPdf(tab, [info.linkUrl]);
  if (name === "open-this-pdf") return readPdf(tab, addresses);
  const frameId = name === "highlight" ? info.frameId : 0;
  const answer = await tellTab(tab?.id, { type: "command", name }, frameId);
  // What is selected in a field is the user's typing, and not the page.
  if (!answer && !info.editable) await saveWithoutScript(tab, addresses, info.selectionText);
}
