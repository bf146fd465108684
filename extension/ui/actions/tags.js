/** What the user can do to a tag. */

import { perform } from "../core/changes.js";
import { withQuery } from "../core/format.js";
import { json } from "../core/host.js";
import { askText } from "../parts/dialog.js";
import { pick } from "../parts/picker.js";
import { exportAction } from "./exporting.js";

/** @import {Action} from "../core/types.js" */

/**
 * @param {string} prefix
 * @param {string} except
 * @param {(tag: string) => unknown} choose
 */
async function tagChoices(prefix, except, choose) {
  /** @type {{completions: string[]}} */
  const { completions } = await json(withQuery("/api/tag-suggestions", { prefix }));
  return completions
    .filter((label) => label !== except)
    .map((label) => ({ label, icon: "tag", run: () => choose(label) }));
}

/**
 * @param {string} tag
 * @param {string | null} parent
 */
export function moveTag(tag, parent) {
  const place = parent ? `under “${parent}”` : "to the top level";
  return perform({ op: "move_tag", tag, parent }, `Moved “${tag}” ${place}`);
}

/** @param {string} tag */
function rename(tag) {
  askText({ title: "Rename tag", label: "Name", confirm: "Rename", value: tag }, (name) =>
    perform({ op: "rename_tag", tag, name }, `Renamed to “${name}”`),
  );
}

/** @param {string} tag */
function chooseParent(tag) {
  const top = { label: "Top level", icon: "library", run: () => moveTag(tag, null) };
  pick(`Move “${tag}” under`, "Find a tag", async (typed) => [
    ...(typed ? [] : [top]),
    ...(await tagChoices(typed, tag, (parent) => moveTag(tag, parent))),
  ]);
}

/** @param {string} tag */
function merge(tag) {
  /** @param {string} into */
  const choose = (into) =>
    perform({ op: "merge_tags", tags: [tag], into }, `Merged “${tag}” into “${into}”`);
  pick(`Merge “${tag}” into`, "Find a tag", (typed) => tagChoices(typed, tag, choose));
}

/**
 * @param {{tag: string}} tag
 * @returns {Action[]}
 */
export function tagActions({ tag }) {
  return [
    { label: "Rename…", icon: "edit", key: "F2", run: () => rename(tag) },
    { label: "Move under…", icon: "move", run: () => chooseParent(tag) },
    { label: "Merge into…", icon: "merge", run: () => merge(tag) },
    exportAction(`“${tag}”`, { tag }),
  ];
}
