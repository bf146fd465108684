/** Saves the library, or a part of it, as a file. */

import { h } from "../core/dom.js";
import { withQuery } from "../core/format.js";
import { inExtension, request } from "../core/host.js";
import { showDialog } from "../parts/dialog.js";
import { toast } from "../parts/toast.js";

/** @import {Action} from "../core/types.js" */
/** @typedef {{folder?: number, tag?: string, q?: string}} Scope Empty for everything. */

const FORMATS = [
  ["html", "Browser bookmarks", "HTML with your folders, for Chrome, Firefox and others"],
  ["markdown", "Markdown", "One document with every highlight and note"],
  ["obsidian", "Obsidian notes", "A zip of notes with front matter, one a page"],
  ["csv", "Spreadsheet", "CSV"],
  ["jsonl", "JSON Lines", "Everything, and Inkgrove reads it back"],
  ["annotations", "Web Annotations", "The W3C format"],
];

/** The download reads the file's data after the click, so its address must outlive it. */
const ADDRESS_KEPT_MS = 60_000;

/** @param {string} path A route that answers with a file. */
export async function download(path) {
  toast("Preparing the file…");
  if (!inExtension) {
    const saved = await (await import("../core/desktop.js")).saveFile(path);
    return toast(saved);
  }
  const response = await request(path);
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const name = /filename="?([^";]+)/.exec(disposition)?.[1] ?? "inkgrove";
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_KEPT_MS);
  return toast(`Exported ${name}`);
}

export function exportBookmarks() {
  return download("/api/export?format=html");
}

/** The choices of an export, to be put in a form. */
export function exportFields() {
  /** @type {(input: import("../core/dom.js").Attributes, label: string, hint?: string) => Node} */
  const option = (input, label, hint) =>
    h("label", { class: "option" }, h("input", input), h("span", {}, label, h("small", {}, hint)));
  return [
    h(
      "fieldset",
      { class: "formats", "aria-label": "Format" },
      FORMATS.map(([value, label, hint], index) =>
        option({ type: "radio", name: "format", value, checked: index === 0 }, label, hint),
      ),
    ),
    option(
      { type: "checkbox", name: "folders", value: "imported" },
      "Use the folders that I imported",
    ),
    option({ type: "checkbox", name: "text", value: 1 }, "Include kept copies of pages"),
  ];
}

/**
 * @param {HTMLFormElement} form Holds the `exportFields`.
 * @param {Scope} scope
 */
export function exportChosen(form, scope) {
  const chosen = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  return download(withQuery("/api/export", { ...chosen, ...scope }));
}

/**
 * @param {string} what
 * @param {Scope} scope
 * @returns {Action}
 */
export function exportAction(what, scope) {
  function run() {
    const submit = () => exportChosen(form, scope);
    /** @type {HTMLFormElement} */
    const form = showDialog({
      title: `Export ${what}`,
      body: exportFields(),
      confirm: "Export",
      submit,
    });
  }
  return { label: "Export…", icon: "download", run };
}
