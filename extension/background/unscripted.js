// Saving from places where no content script runs, above all the browser's own PDF viewer.

import { isWeb } from "./addresses.js";
import { lookUp } from "./pages.js";
import { submit } from "./saving.js";
import { readSettings, requireAllowed } from "./settings.js";
import { sameWords } from "./twins.js";

/**
 * Chrome's PDF viewer can name a tab that does not exist, and its own address instead of the PDF's.
 * @param {chrome.tabs.Tab | undefined} given
 * @param {(string | undefined)[]} addresses the likeliest first
 */
export async function documentIn(given, addresses) {
  const [tab] =
    given?.id !== undefined && given.id >= 0
      ? [given]
      : await chrome.tabs.query({ active: true, lastFocusedWindow: true });
  const url = [...addresses, tab?.url].find((one) => one && (isWeb(one) || /^file:/.test(one)));
  return { tab, url };
}

/**
 * @param {chrome.tabs.Tab | undefined} given
 * @param {(string | undefined)[]} addresses
 * @param {string} [quote] none to bookmark the page alone
 */
export async function saveWithoutScript(given, addresses, quote = "") {
  const { tab, url } = await documentIn(given, addresses);
  if (!url) return;
  await requireAllowed(Boolean(tab?.incognito));
  const { color } = await readSettings();
  const isSaved = (await lookUp(url))?.highlights.some(({ exact }) => sameWords(exact, quote));
  const highlights = quote.trim() && !isSaved ? [{ exact: quote.trim(), color }] : [];
  const title = tab?.url === url ? tab.title : "";
  const { bookmark } = await submit({ op: "save", bookmark: { url, title, highlights } });
  // Nothing can be painted here, so the icon is the only sign that it worked.
  const text = String(bookmark?.highlights.length || "✓");
  if (tab) await chrome.action.setBadgeText({ tabId: tab.id, text });
}
