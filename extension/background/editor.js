// The note editor's side of the background. A ticket lets one frame edit one note, and no more.

import { pageKey } from "./addresses.js";
import { decode, request } from "./client.js";
import { mergedNote } from "./notes.js";
import { lookUp } from "./pages.js";
import { submit } from "./saving.js";
import { getState, setState } from "./store.js";

/** @import {Sender} from "./types" */

/** @typedef {{url: string, highlight?: string, tabId?: number, frameId?: number}} Grant */
/** @typedef {{note: string, tags: string[]}} Writing */
/** @typedef {Writing & {over: Writing}} Edit What was typed, and what it was typed over. */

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

/** @param {Grant} grant */
async function subjectOf(grant) {
  const bookmark = await lookUp(grant.url);
  const highlight = bookmark?.highlights.find(({ id }) => id === grant.highlight);
  return { bookmark, highlight, noted: grant.highlight ? highlight : bookmark };
}

/**
 * An edit, with whatever was changed elsewhere since it began.
 * @param {Edit} edit
 * @param {Writing} now
 * @returns {Writing}
 */
function merged({ note, tags, over }, now) {
  const kept = tags.filter((tag) => now.tags.includes(tag) || !over.tags.includes(tag));
  const added = now.tags.filter((tag) => !over.tags.includes(tag));
  return { note: mergedNote(note, over.note, now.note), tags: [...new Set([...kept, ...added])] };
}

/** @type {Record<string, (grant: Grant, message: any) => Promise<object>>} */
const ACTIONS = {
  async load(grant) {
    const { bookmark, highlight, noted } = await subjectOf(grant);
    if (!noted) throw new Error("What this note belongs to has been deleted.");
    const draft = await getState(draftKey(grant));
    return {
      title: bookmark?.title,
      exact: highlight?.exact ?? null,
      color: highlight?.color ?? null,
      note: noted.note,
      tags: noted.tags,
      draft: draft ? merged(draft, noted) : null,
    };
  },

  async draft(grant, { draft }) {
    await setState(draftKey(grant), draft ?? undefined);
    return {};
  },

  async save(grant, edit) {
    const { url: page, highlight } = grant;
    const target = highlight ? { op: "edit_highlight", highlight } : { op: "edit_bookmark" };
    const now = (await subjectOf(grant)).noted ?? edit.over;
    const { note, tags } = merged(edit, now);
    // `now` may be an old copy, so what is the same is left unsaid.
    await submit({
      ...target,
      page,
      ...(note !== now.note && { note }),
      ...(JSON.stringify(tags) !== JSON.stringify(now.tags) && { tags }),
    });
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
