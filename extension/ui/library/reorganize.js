/** Rebuilds the automatic folders, after showing what would change. */

import { libraryChanged, offerUndo, revert } from "../core/changes.js";
import { invalidate, read, redraw } from "../core/data.js";
import { fill, h } from "../core/dom.js";
import { counted, number, pathText } from "../core/format.js";
import { request } from "../core/host.js";
import { button, icon } from "../parts/icons.js";
import { branchContent, tree } from "../parts/tree.js";
import { section, sheet } from "./layout.js";

/** @import {Item} from "../parts/tree.js" */
/** @typedef {{name: string, count: number, folders: Proposed[]}} Proposed */
/**
 * @typedef {{state: string, moved: number, total: number, added: string[][], removed: string[][],
 *   examples: {title: string, from: string[], to: string[]}[], folders: Proposed[],
 *   change: string, message?: string}} Preview
 */

const PATH = "/api/reorganize";
const POLL_MS = 500;
const NAMES_SHOWN = 24;

/** @type {(method: string, path?: string) => Promise<void>} */
async function send(method, path = PATH) {
  await request(path, { method });
  libraryChanged();
}

/** @param {string} change */
async function takeBack(change) {
  await revert(change);
  await send("DELETE");
}

/** @type {(folders: Proposed[], above: string[], added: Set<string>) => Item[]} */
function proposedItems(folders, above, added) {
  return folders.map(({ name, count, folders: below }) => {
    const path = [...above, name];
    const key = JSON.stringify(path);
    const mark = added.has(key) && h("span", { class: "suggested" }, "new");
    return {
      key,
      label: name,
      data: [count, !!mark],
      content: () => branchContent("folder", name, count, { mark, menu: false }),
      children: below.length ? () => proposedItems(below, path, added) : undefined,
    };
  });
}

/** @param {Preview} preview */
function differences({ removed, examples }) {
  /** @param {string[]} path */
  const place = (path) => h("bdi", {}, pathText(path) || "Unfiled");
  /** @param {Preview["examples"][number]} example */
  const move = ({ title, from, to }) =>
    h(
      "li",
      {},
      h("bdi", { class: "clip" }, title),
      h("small", {}, place(from)),
      h("small", { class: "destination" }, icon("move"), place(to)),
    );
  const gone = removed
    .slice(0, NAMES_SHOWN)
    .map((path) => h("span", { class: "chip" }, pathText(path)));
  const rest = removed.length - gone.length;
  return [
    examples.length > 0 &&
      section("Some of the moves", h("ul", { class: "moves" }, examples.map(move))),
    gone.length > 0 &&
      section(
        "Folders that would go",
        h("div", { class: "chips" }, gone, rest > 0 && `and ${number(rest)} more`),
      ),
  ];
}

/** @param {Preview} preview */
function verdict({ state, moved, total, added, removed, change, message }) {
  const start = button("Preview a new arrangement", () => send("POST"), {
    icon: "sparkle",
    kind: "primary",
  });
  /** @type {(words: string, ...controls: Node[]) => Node[]} */
  const say = (words, ...controls) => [
    h("p", {}, words),
    h("div", { class: "button-row" }, controls),
  ];
  if (state === "working" || state === "applying") {
    const words = state === "working" ? "Working out a new arrangement…" : "Applying…";
    return [h("p", {}, words), h("progress", { "aria-label": words })];
  }
  if (state === "applied") {
    return say(
      "Your library is reorganized.",
      button("Undo", () => takeBack(change), { icon: "undo" }),
      start,
    );
  }
  if (state !== "ready")
    return say(message || "Nothing changes until you have seen the preview and applied it.", start);
  const discard = () => send("DELETE");
  if (!moved && !added.length)
    return say("A fresh arrangement would be the same as this one.", button("Close", discard));
  return say(
    `${number(moved)} of ${counted(total, "bookmark")} would move. ${counted(added.length, "folder")} would be new, and ${number(removed.length)} would go.`,
    button("Apply", () => send("POST", `${PATH}/apply`), { kind: "primary" }),
    button("Discard", discard),
  );
}

/** @returns {import("./layout.js").View} */
export function reorganizeView() {
  /** @type {string[]} */
  let open = [];
  const proposed = tree("Proposed folders", {
    get: () => open,
    set(keys) {
      open = keys;
      redraw();
    },
  });
  const [status, details] = [h("div", { class: "callout", role: "status" }), h("div")];
  const columns = h(
    "div",
    { class: "columns" },
    section("The new folders", proposed.element),
    details,
  );
  const summary =
    "Folders stay put as your library grows. This builds them afresh; whatever you arranged yourself stays.";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let before = "";
  return {
    element: sheet("Reorganize", summary, status, columns),
    draw() {
      /** @type {Preview | undefined} */
      const preview = read(PATH);
      const state = preview?.state ?? "";
      status.hidden = !preview;
      columns.hidden = state !== "ready";
      if (!preview) return;
      clearTimeout(timer);
      if (state === "working" || state === "applying") timer = setTimeout(invalidate, POLL_MS);
      if (state === "applied" && (before === "ready" || before === "applying")) {
        offerUndo("Reorganized", () => takeBack(preview.change));
      }
      before = state;
      fill(status, [state, preview.moved, preview.message], () => verdict(preview));
      if (state !== "ready") return;
      fill(details, [preview.examples, preview.removed], () => differences(preview));
      proposed.show(
        proposedItems(
          preview.folders,
          [],
          new Set(preview.added.map((path) => JSON.stringify(path))),
        ),
      );
    },
  };
}
