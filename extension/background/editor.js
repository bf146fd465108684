// The note editor's side of the background. A ticket lets one frame edit one note, and no more.

import { pageKey } from "./addresses.js";
import { decode, request } from "./client.js";
import { keysFor, known } from "./known.js";
import { lookUp } from "./pages.js";
import { submit } from "./saving.js";
import { getState, setState } from "./store.js";

/** @import {Sender} from "./types" */

/** @typedef {{url: string, highlight?: string, tabId?: number, frameId?: number}} Grant */

/**
 * @param {Sender} sender
 * @param {string} url
 * @param {string} [highlight] none for the page's own note
 */
export async function issueTicket(sender, url, highlight) {
  const ticket = crypto.randomUUID();
  const grant = { url, highlight, tabId: sender.tab?.id };
  await chrome.storage.session.set({ [`ticket:${ticket}`]: grant });
  return { ticket };
}

/**
 * The first frame to use a ticket, in the tab that it was issued to, is the only one that can.
 * @param {Sender} sender
 * @param {string} ticket
 */
async function redeem({ tab, frameId }, ticket) {
  const name = `ticket:${ticket}`;
  const grant = /** @type {Grant | undefined} */ ((await chrome.storage.session.get(name))[name]);
  if (!grant || grant.tabId !== tab?.id || (grant.frameId ?? frameId) !== frameId) {
    throw new Error("This editor has expired. Open the note again.");
  }
  if (grant.frameId === undefined) {
    await chrome.storage.session.set({ [name]: { ...grant, frameId } });
  }
  return grant;
}

/** @param {Grant} grant */
const draftKey = ({ url, highlight }) => `draft:${pageKey(url)}:${highlight ?? ""}`;

/** @type {Record<string, (grant: Grant, message: any) => Promise<object>>} */
const ACTIONS = {
  async load(grant) {
    const bookmark = (await known(keysFor(grant.url))) ?? (await lookUp(grant.url));
    const highlight = bookmark?.highlights.find(({ id }) => id === grant.highlight);
    const noted = grant.highlight ? highlight : bookmark;
    if (!noted) throw new Error("What this note belongs to has been deleted.");
    return {
      title: bookmark?.title,
      exact: highlight?.exact ?? null,
      color: highlight?.color ?? null,
      note: noted.note,
      tags: noted.tags,
      draft: (await getState(draftKey(grant))) ?? null,
    };
  },

  async draft(grant, { draft }) {
    await setState(draftKey(grant), draft ?? undefined);
    return {};
  },

  async save(grant, { note, tags }) {
    const { url: page, highlight } = grant;
    const target = highlight ? { op: "edit_highlight", highlight } : { op: "edit_bookmark" };
    await submit({ ...target, page, note, tags });
    await setState(draftKey(grant), undefined);
    return {};
  },

  suggest({ url }, { prefix = "" }) {
    return request(`/api/tag-suggestions?${new URLSearchParams({ prefix, url })}`)
      .then(decode)
      .catch(() => ({ completions: [], suggestions: [] }));
  },
};

/**
 * @param {{ticket: string, action: string}} message
 * @param {Sender} sender
 */
export async function serveEditor(message, sender) {
  if (!Object.hasOwn(ACTIONS, message.action)) throw new Error("The editor cannot do that.");
  return ACTIONS[message.action](await redeem(sender, message.ticket), message);
}
