// Every message that the background answers, by who may send it.

import { showCount } from "./badge.js";
import { importBrowserBookmarks } from "./browser-import.js";
import { request } from "./client.js";
import { deliver } from "./delivery.js";
import { issueTicket, serveEditor } from "./editor.js";
import { keysFor } from "./known.js";
import { mirror, mirrorSoon } from "./mirror.js";
import { openBookmark, openPdf, scrollIfAsked } from "./opening.js";
import { pick } from "./overlay.js";
import { lookUp, refreshCopies } from "./pages.js";
import { pair } from "./pairing.js";
import { addressOf, discard, retry, submit } from "./saving.js";
import { isPrivate, requireOwnPage, roleOf } from "./senders.js";
import { serially } from "./serially.js";
import {
  readSettings,
  requireAllowed,
  settingsFor,
  toggleSite,
  writeSettings,
} from "./settings.js";
import { status } from "./status.js";
import { noteVisit, tellPages, tellTabs } from "./tabs.js";

/** @import {Sender} from "./types" */

/** @typedef {Record<string, (message: any, sender: Sender) => Promise<object | void>>} Handlers */

const PAGE_FIELDS = [
  "url",
  "title",
  "description",
  "note",
  "tags",
  "created",
  "highlights",
  "text",
];
const WARM_EVERY_MS = 20_000;

let lastWarmed = -Infinity;
// Checking a sender takes varying time, and must not let one change overtake another.
const inOrder = serially();

/**
 * A content script may not give its page another name, which would reach another page's bookmark.
 * @param {Record<string, any>} change
 */
function confined({ url, ...change }) {
  if (change.op !== "save") return change;
  return { op: "save", bookmark: pick(change.bookmark, PAGE_FIELDS) };
}

/** @type {Handlers} */
const FOR_CONTENT = {
  async page({ url, alias: given }, sender) {
    await requireOwnPage(sender, url);
    const alias = roleOf(sender) === "page" ? given : undefined;
    const tabId = sender.tab?.id;
    if (tabId !== undefined) {
      const keys = keysFor(url, alias);
      await noteVisit(tabId, keys, Boolean(sender.frameId));
      scrollIfAsked(tabId, keys[0]);
    }
    const settings = await settingsFor(url, await isPrivate(sender));
    return { bookmark: await lookUp(url, alias), settings };
  },

  change: ({ change }, sender) =>
    inOrder(async () => {
      await requireOwnPage(sender, addressOf(change));
      await requireAllowed(await isPrivate(sender));
      return submit(roleOf(sender) === "page" ? change : confined(change));
    }),

  async "editor-ticket"({ url, highlight }, sender) {
    await requireOwnPage(sender, url);
    await requireAllowed(await isPrivate(sender));
    return issueTicket(sender, url, highlight);
  },

  painted: ({ found = [], missing = [] }, sender) => showCount(sender, [...found, ...missing]),

  async warm() {
    if (performance.now() - lastWarmed < WARM_EVERY_MS) return;
    lastWarmed = performance.now();
    await request("/api/wake", { method: "POST" }).catch(() => {});
  },
};

/** @type {Handlers} */
const FOR_PAGES = {
  ...FOR_CONTENT,
  retry: ({ id }) => retry(id),
  discard: ({ id }) => discard(id),
  mirror,
  open: ({ url, highlight }) => openBookmark(String(url), highlight),
  "open-pdf": ({ url }) => openPdf(url),
  "toggle-site": ({ list, url }) => toggleSite(list, url),
  "import-browser-bookmarks": ({ keepFolders }) => importBrowserBookmarks(keepFolders),

  async status() {
    const now = await status();
    if (now.state === "ok") await mirrorSoon();
    return now;
  },

  async pair({ token, port }) {
    await pair(token, port);
    return status();
  },

  async settings({ set }) {
    if (set) await writeSettings(set);
    if (set?.mirror) await mirrorSoon();
    return readSettings();
  },

  async changed({ pages = [] }) {
    tellPages();
    await Promise.all([tellTabs(), refreshCopies(pages), mirrorSoon(), deliver()]);
  },
};

/** @type {Record<ReturnType<typeof roleOf>, Handlers>} */
const HANDLERS = { content: FOR_CONTENT, page: FOR_PAGES, editor: { editor: serveEditor } };

/**
 * @param {any} message
 * @param {Sender} sender
 */
async function handle(message, sender) {
  const handlers = HANDLERS[roleOf(sender)];
  if (!Object.hasOwn(handlers, message?.type)) throw new Error("That is not allowed from here.");
  return (await handlers[message.type](message, sender)) ?? {};
}

/**
 * @param {any} message
 * @param {Sender} sender
 * @param {(answer: object) => void} respond
 */
export function onMessage(message, sender, respond) {
  handle(message, sender).then(respond, (error) =>
    respond({ error: error?.message ?? "The browser's storage failed." }),
  );
  return true;
}
