/** What the user can do to a folder. Everything here can be undone. */

import { perform } from "../core/changes.js";
import { isWithin, places } from "../core/folders.js";
import { pathText } from "../core/format.js";
import { askText } from "../parts/dialog.js";
import { pick } from "../parts/picker.js";
import { exportAction } from "./exporting.js";

/** @import {Action, Folder} from "../core/types.js" */
/** @import {Choice} from "../parts/picker.js" */

/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * The folders whose path has all the typed words, those named so first.
 * @param {string} typed
 * @param {(folder: Folder) => unknown} choose
 * @param {object} options
 * @param {Folder} [options.except] Left out, with its subfolders.
 * @param {number | null} [options.near] Among equal matches, this folder's relatives come first.
 * @returns {Choice[]}
 */
export function folderChoices(typed, choose, { except, near = except?.id }) {
  const home = new Set(places().get(near ?? 0)?.trail);
  const wanted = folded(typed);
  const words = wanted.split(/\s+/);
  /** @param {string} name */
  const rank = (name) => +(name === wanted) + +name.startsWith(wanted) + +name.includes(wanted);
  return [...places().values()]
    .filter(({ folder }) => !except || !isWithin(folder.id, except.id))
    .map(({ folder, trail }) => ({
      label: folder.name,
      detail: pathText(trail.slice(0, -1).map(({ name }) => name)),
      icon: "folder",
      run: () => choose(folder),
      rank: typed ? rank(folded(folder.name)) : 0,
      kinship: trail.slice(0, -1).filter((above) => home.has(above)).length,
      depth: trail.length,
    }))
    .filter(({ label, detail }) =>
      words.every((word) => folded(`${detail} ${label}`).includes(word)),
    )
    .sort((a, b) => b.rank - a.rank || b.kinship - a.kinship || a.depth - b.depth);
}

/** @param {Folder | null} parent */
export function createFolder(parent) {
  const title = parent ? `New folder in “${parent.name}”` : "New folder";
  askText({ title, label: "Name", confirm: "Create" }, (name) =>
    perform({ op: "create_folder", name, parent: parent?.id ?? null }, `Created “${name}”`),
  );
}

/**
 * @param {Folder} folder
 * @param {Folder | null} parent
 */
export function moveFolder(folder, parent) {
  return perform(
    { op: "move_folder", folder: folder.id, parent: parent?.id ?? null },
    `Moved “${folder.name}” to ${parent ? `“${parent.name}”` : "the top level"}`,
  );
}

/** @param {Folder} folder */
function rename({ id, name: value }) {
  askText({ title: "Rename folder", label: "Name", confirm: "Rename", value }, (name) =>
    perform({ op: "rename_folder", folder: id, name }, `Renamed to “${name}”`),
  );
}

/** @param {Folder} folder */
function chooseParent(folder) {
  const top = { label: "Top level", icon: "library", run: () => moveFolder(folder, null) };
  pick(`Move “${folder.name}” to`, "Find a folder", (typed) => [
    ...(typed ? [] : [top]),
    ...folderChoices(typed, (parent) => moveFolder(folder, parent), { except: folder }),
  ]);
}

/** @param {Folder} folder */
function merge(folder) {
  /** @param {Folder} into */
  const choose = (into) =>
    perform(
      { op: "merge_folders", folder: folder.id, into: into.id },
      `Merged “${folder.name}” into “${into.name}”`,
    );
  pick(`Merge “${folder.name}” into`, "Find a folder", (typed) =>
    folderChoices(typed, choose, { except: folder }),
  );
}

/** @param {Folder} folder */
function remove({ id, name }) {
  return perform({ op: "delete_folder", folder: id }, `Deleted “${name}”; its bookmarks moved up`);
}

/**
 * @param {Folder} folder
 * @returns {(Action | null)[]}
 */
export function folderActions(folder) {
  return [
    { label: "Rename…", icon: "edit", key: "F2", run: () => rename(folder) },
    { label: "New subfolder…", icon: "plus", run: () => createFolder(folder) },
    { label: "Move to…", icon: "move", run: () => chooseParent(folder) },
    { label: "Merge into…", icon: "merge", run: () => merge(folder) },
    exportAction(`“${folder.name}”`, { folder: folder.id }),
    null,
    {
      label: "Delete folder",
      icon: "trash",
      key: "Delete",
      danger: true,
      run: () => remove(folder),
    },
  ];
}
