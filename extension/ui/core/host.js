/** What differs between an extension page and the desktop window. */

import { isWeb, passageLink } from "./format.js";

/** @import {Highlight} from "./types.js" */

export const inExtension = location.protocol.endsWith("-extension:");

const desktop = inExtension ? null : await import("./desktop.js");

export const { getCached, setCached } = desktop ?? (await import("../../background/store.js"));

/** Requests, and messages that would wake the background, wait until the cached screen shows. */
export const firstFrame = /** @type {PromiseWithResolvers<void>} */ (Promise.withResolvers());

/** A failure whose message is written for the user. */
export class Problem extends Error {
  /**
   * @param {string} message
   * @param {string} [state] Set when the server could not be reached.
   */
  constructor(message, state) {
    super(message);
    this.state = state;
  }
}

/**
 * @param {string} path
 * @param {RequestInit} [init]
 */
export async function request(path, init) {
  await firstFrame.promise;
  const client = desktop ?? (await import("../../background/client.js"));
  const response = await client.request(path, init).catch((error) => {
    throw error.state ? new Problem(error.message, error.state) : error;
  });
  if (response.ok) return response;
  throw new Problem((await response.json()).message);
}

/**
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<any>}
 */
export async function json(path, init) {
  return (await request(path, init)).json();
}

/**
 * Sends a message to the extension's background.
 * @param {{type: string} & Record<string, unknown>} message
 * @returns {Promise<any>}
 */
export async function tell(message) {
  await firstFrame.promise;
  const answer = await chrome.runtime.sendMessage(message);
  if (answer?.error) throw new Problem(answer.error);
  return answer;
}

/**
 * The extension's reader also opens local PDFs, which go by their path or their fingerprint.
 * @param {string} url
 */
export function canOpen(url) {
  return isWeb(url) || (inExtension && /^(file|urn:x-pdf):/.test(url));
}

/**
 * Opens a bookmarked page, at the passage if one is given.
 * @param {string} url
 * @param {Highlight} [highlight]
 */
export async function openPage(url, highlight) {
  if (!canOpen(url)) throw new Problem("This is not a web address, so it can only be copied.");
  if (inExtension) await tell({ type: "open", url, highlight: highlight?.id });
  else desktop?.openInBrowser(passageLink(url, highlight));
}

/**
 * Opens the library page from the popup or the side panel.
 * @param {string} [route]
 */
export function openLibrary(route = "") {
  return chrome.tabs.create({ url: new URL(`../library.html${route}`, import.meta.url).href });
}
