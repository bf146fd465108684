/** Imports files and this browser's bookmarks, and reports on each. */

import { libraryChanged } from "../core/changes.js";
import { redraw } from "../core/data.js";
import { fill, h } from "../core/dom.js";
import { counted, number, withQuery } from "../core/format.js";
import { json, Problem, tell } from "../core/host.js";
import { button, icon } from "../parts/icons.js";

/** @typedef {{place: string, reason: string}} Remark */
/**
 * @typedef {{format: string, added: number, merged: number, unchanged: number, deleted?: number,
 *   highlights: number, skipped: Remark[], warnings?: Remark[]}} Report
 */
/** @typedef {{name: string, file?: File, report?: Report, error?: string}} Job */

const REMARKS_SHOWN = 200;

/** What a message's command-line option means here: a choice, and the file is sent again. */
const WAYS_OUT = {
  "--date-order": { "Day first": { date_order: "dmy" }, "Month first": { date_order: "mdy" } },
  "--encoding": { "Windows-1252": { encoding: "cp1252" }, "UTF-16": { encoding: "utf-16" } },
};

/** @type {Job[]} */
const jobs = [];
/** @type {WeakMap<File, Record<string, string>>} */
const choices = new WeakMap();
export const importOptions = { keepFolders: false };

/**
 * @param {Job} job
 * @param {() => Promise<Report>} work
 */
async function run(job, work) {
  if (!jobs.includes(job)) jobs.unshift(job);
  job.error = undefined;
  redraw();
  try {
    job.report = await work();
  } catch (error) {
    job.error = Object(error).message;
  }
  libraryChanged();
}

/** @type {(job: Job, file: File) => Promise<void>} */
function send(job, file) {
  const parameters = {
    name: file.name,
    keep_folders: importOptions.keepFolders ? 1 : null,
    ...choices.get(file),
  };
  return run(job, () => json(withQuery("/api/import", parameters), { method: "POST", body: file }));
}

/** @param {File[]} files */
export async function importFiles(files) {
  for (const file of files) await send({ name: file.name, file }, file);
}

/** Call it straight from a click, or the browser will not ask. */
export async function allowBookmarks() {
  if (await chrome.permissions.request({ permissions: ["bookmarks"] })) return;
  throw new Problem("Inkgrove was not allowed to use this browser's bookmarks.");
}

export async function importFromBrowser() {
  await allowBookmarks();
  const message = { type: "import-browser-bookmarks", ...importOptions };
  await run({ name: "This browser's bookmarks" }, () => tell(message));
}

/**
 * A button that opens the system's file dialog.
 * @param {string} label
 * @param {(files: File[]) => unknown} take
 */
export function fileButton(label, take, kind = "") {
  const input = h("input", { type: "file", multiple: true, hidden: true });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    take(files);
  });
  return [button(label, () => input.click(), { icon: "file", kind }), input];
}

/** @type {(label: string, remarks?: Remark[], open?: boolean) => Node | false} */
function remarkList(label, remarks = [], open = false) {
  const lines = remarks
    .slice(0, REMARKS_SHOWN)
    .map(({ place, reason }) => h("li", {}, place && `${place}: `, reason));
  const rest = remarks.length - lines.length;
  const list = h("ul", { tabindex: 0 }, lines, rest > 0 && h("li", {}, `and ${number(rest)} more`));
  return (
    remarks.length > 0 &&
    h("details", { open }, h("summary", {}, counted(remarks.length, label)), list)
  );
}

/** @param {Report} report */
function outcome({ added, merged, unchanged, deleted, highlights, skipped, warnings }) {
  const parts = [
    `${counted(added, "bookmark")} added`,
    highlights && counted(highlights, "highlight"),
    merged && `${number(merged)} merged`,
    unchanged && `${number(unchanged)} already here`,
    deleted && `${number(deleted)} left out because you had deleted them`,
  ];
  return [
    h("p", {}, parts.filter(Boolean).join(", ")),
    remarkList("warning", warnings, true),
    remarkList("skipped row", skipped),
  ];
}

/** @param {Job} job */
function mishap(job) {
  const { file, error = "" } = job;
  const ways = Object.entries(WAYS_OUT).find(([option]) => error.includes(option))?.[1] ?? {};
  const retries = Object.entries(ways).map(([label, choice]) => {
    const retry = () =>
      file && choices.set(file, { ...choices.get(file), ...choice }) && send(job, file);
    return button(label, retry, { kind: "small" });
  });
  return [h("p", { class: "problem" }, error), h("div", { class: "button-row" }, retries)];
}

/** @param {Job} job */
function jobEntry(job) {
  const { name, report, error } = job;
  const body = error
    ? mishap(job)
    : report
      ? outcome(report)
      : h("progress", { "aria-label": `Importing ${name}` });
  const title = h(
    "strong",
    {},
    icon(error ? "alert" : report ? "check" : "upload"),
    h("bdi", { class: "clip" }, name),
  );
  return h("li", { class: "callout" }, title, body);
}

export const hasImported = () => jobs.some(({ report }) => report);

/** @returns {import("../core/types.js").Part} */
export function importReports() {
  const element = h("ul", { class: "reports", "aria-label": "Imports", "aria-live": "polite" });
  const states = () => jobs.map(({ report, error }) => [!!report, error]);
  return { element, draw: () => fill(element, states(), () => jobs.map(jobEntry)) };
}
