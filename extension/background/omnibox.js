// Search from the address bar, after the manifest's keyword.

import { isWeb } from "./addresses.js";
import { decode, request } from "./client.js";
import { libraryAddress, openBookmark, show } from "./opening.js";

/** @import {Bookmark} from "./types" */

/** @typedef {Bookmark & {highlight: string | null, snippet: string}} Hit */

const MOST_SUGGESTIONS = 8;
// Chrome reads a description as XML; Firefox shows it as it is.
const IS_MARKUP = location.protocol === "chrome-extension:";

/** @type {Hit[]} */
let offered = [];
let searching = new AbortController();

/**
 * @param {string} text
 * @param {string} [style] an element of Chrome's markup
 */
function styled(text, style) {
  const plain = text.toWellFormed().replace(/[\s\p{Cc}\ufffe\uffff]+/gu, " ");
  if (!IS_MARKUP) return plain;
  const escaped = plain.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return style ? `<${style}>${escaped}</${style}>` : escaped;
}

/** @param {Hit} hit */
function suggestion({ url, title, snippet, highlights, highlight }) {
  const words = highlights.find(({ id }) => id === highlight)?.exact || snippet;
  const parts = [
    styled(title || url),
    words && words !== title && styled(words.slice(0, 120), "dim"),
    styled(new URL(url).hostname, "url"),
  ];
  return { content: url, description: parts.filter(Boolean).join(" · ") };
}

/**
 * @param {string} text
 * @param {(suggestions: chrome.omnibox.SuggestResult[]) => void} suggest
 */
export async function onOmniboxInput(text, suggest) {
  searching.abort();
  searching = new AbortController();
  const { signal } = searching;
  let description = "Search your Inkgrove library";
  try {
    const query = new URLSearchParams({ q: text, limit: String(MOST_SUGGESTIONS) });
    const { bookmarks } = await decode(await request(`/api/search?${query}`, { signal }));
    offered = bookmarks.filter((/** @type {Hit} */ hit) => isWeb(hit.url) && URL.canParse(hit.url));
  } catch (error) {
    offered = signal.aborted ? offered : [];
    description = /** @type {Error} */ (error).message;
  }
  if (signal.aborted) return;
  chrome.omnibox.setDefaultSuggestion({ description: styled(description) });
  suggest(offered.map(suggestion));
}

/**
 * @param {string} text a suggestion's address, or the typed words
 * @param {"currentTab" | "newForegroundTab" | "newBackgroundTab"} where
 */
export function onOmniboxEnter(text, where) {
  if (isWeb(text)) {
    const hit = offered.find(({ url }) => url === text);
    return openBookmark(text, hit?.highlight ?? undefined, where);
  }
  return show(libraryAddress(`#/search?q=${encodeURIComponent(text.toWellFormed())}`), where);
}
