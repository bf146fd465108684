/** Changes the library, and takes changes back. */

import { toast } from "../parts/toast.js";
import { invalidate } from "./data.js";
import { isTyping } from "./dom.js";
import { inExtension, json, Problem, tell } from "./host.js";
import { checkNow } from "./live.js";

/** @import {Change} from "./types.js" */

/**
 * Makes a change; with a message, it can be undone. `inverse` serves where there is no journal.
 * @typedef {(change: Change, message?: string, inverse?: Change) => Promise<void>} Commit
 */

/** @type {(() => Promise<unknown>)[]} */
const undoStack = [];

/**
 * Refreshes this screen, the highlights in open tabs, and the extension's offline copies.
 * @param {unknown[]} [pages] The bookmarks concerned, where they are known.
 */
export function libraryChanged(pages = []) {
  invalidate();
  checkNow();
  if (inExtension) tell({ type: "changed", pages });
}

/**
 * @param {Change} change
 * @returns {Promise<{id: string} & Record<string, any>>}
 */
export async function apply(change) {
  const { results } = await json("/api/changes", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ changes: [{ id: crypto.randomUUID(), ...change }] }),
  });
  if (!results[0].ok) throw new Problem(results[0].message);
  libraryChanged(change.pages ?? (change.page ? [change.page] : []));
  return results[0];
}

/** @param {() => Promise<unknown>} step */
async function undo(step) {
  if (!undoStack.includes(step)) return;
  undoStack.splice(undoStack.indexOf(step), 1);
  await step().catch((error) => {
    // It never reached the server, so it can be tried again.
    if (error.state) undoStack.push(step);
    throw error;
  });
  toast("Undone");
}

/**
 * @param {string} message
 * @param {() => Promise<unknown>} step
 */
export function offerUndo(message, step) {
  undoStack.push(step);
  toast(message, { label: "Undo", run: () => undo(step) });
}

/**
 * Takes back applied changes, last first.
 * @param {string[]} ids
 */
export async function revert(...ids) {
  for (const change of ids.toReversed()) await apply({ op: "undo", change });
}

/** @type {Commit} */
export async function perform(change, message) {
  const { id } = await apply(change);
  if (message) offerUndo(message, () => revert(id));
}

/** Ctrl+Z, or ⌘Z, takes back this screen's changes one by one. */
export function undoByKeyboard() {
  document.addEventListener("keydown", (event) => {
    const pressed = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
    if (!pressed || isTyping(event)) return;
    event.preventDefault();
    const step = undoStack.at(-1);
    if (step) undo(step);
    else toast("Nothing to undo");
  });
}
