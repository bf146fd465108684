/** What the user can do to one bookmark, or to several at once. */

import { apply, offerUndo, perform, revert } from "../core/changes.js";
import { h } from "../core/dom.js";
import { counted, markdownOf, shortened, titleOf } from "../core/format.js";
import { canOpen, openPage, setCached } from "../core/host.js";
import { askText, showDialog } from "../parts/dialog.js";
import { pick } from "../parts/picker.js";
import { splitTags } from "../parts/tag-field.js";
import { copy } from "./copying.js";
import { folderChoices } from "./folders.js";

/** @import {Action, Bookmark} from "../core/types.js" */

const MERGED_AT_MOST = 10;

/** @param {Bookmark[]} bookmarks */
const pagesOf = (bookmarks) => bookmarks.map(({ id, url }) => id ?? url);

/** @param {Bookmark[]} bookmarks */
function named(bookmarks) {
  const [first] = bookmarks;
  return bookmarks.length > 1
    ? counted(bookmarks.length, "bookmark")
    : `“${shortened(titleOf(first), 36)}”`;
}

/**
 * @param {string} op
 * @param {Bookmark[]} bookmarks
 * @param {string} message
 * @param {object} [fields]
 */
function change(op, bookmarks, message, fields) {
  return perform({ op, pages: pagesOf(bookmarks), ...fields }, message);
}

/**
 * @param {Bookmark[]} bookmarks
 * @param {{id: number, name: string} | null} folder
 */
export function moveTo(bookmarks, folder) {
  const message = `Moved ${named(bookmarks)} to “${folder?.name ?? "Unfiled"}”`;
  return change("move_bookmarks", bookmarks, message, { folder: folder?.id ?? null });
}

/**
 * @param {Bookmark[]} bookmarks
 * @param {string} name
 */
async function moveToNew(bookmarks, name) {
  const made = await apply({ op: "create_folder", name, parent: null });
  const moved = await apply({
    op: "move_bookmarks",
    pages: pagesOf(bookmarks),
    folder: made.folder,
  });
  offerUndo(`Moved ${named(bookmarks)} to “${name}”`, () => revert(made.id, moved.id));
}

/** @param {Bookmark[]} bookmarks */
export function chooseFolder(bookmarks) {
  const unpin = {
    label: "Let Inkgrove choose",
    icon: "sparkle",
    run: () => change("unpin_bookmarks", bookmarks, `Inkgrove will file ${named(bookmarks)}`),
  };
  const unfile = { label: "Unfiled", icon: "inbox", run: () => moveTo(bookmarks, null) };
  const others = [
    ...(bookmarks.some(({ pinned }) => pinned) ? [unpin] : []),
    ...(bookmarks.some(({ folder }) => folder.length) ? [unfile] : []),
  ];
  pick(`Move ${named(bookmarks)} to`, "Find a folder, or name a new one", (typed) => {
    const found = folderChoices(typed, (folder) => moveTo(bookmarks, folder), {
      near: bookmarks[0].folder_id,
    });
    if (!typed) return [...others, ...found];
    if (found[0]?.label.toLowerCase() === typed.toLowerCase()) return found;
    const run = () => moveToNew(bookmarks, typed);
    return [...found.slice(0, 30), { label: `New folder “${typed}”`, icon: "plus", run }];
  });
}

/**
 * @param {Bookmark[]} bookmarks
 * @param {string[]} add
 */
export function addTags(bookmarks, add) {
  return change("tag_bookmarks", bookmarks, `Tagged ${named(bookmarks)}`, { add, remove: [] });
}

/** @param {Bookmark[]} bookmarks */
function askTags(bookmarks) {
  const title = `Tag ${named(bookmarks)}`;
  askText({ title, label: "Tags, with commas between them", confirm: "Add" }, (text) =>
    addTags(bookmarks, splitTags(text)),
  );
}

/** @param {Bookmark[]} bookmarks */
function removeTag(bookmarks) {
  const tags = [...new Set(bookmarks.flatMap(({ tags }) => tags))].sort();
  /** @param {string} tag */
  const remove = (tag) =>
    change("tag_bookmarks", bookmarks, `Removed the tag “${tag}”`, { add: [], remove: [tag] });
  pick(`Remove a tag from ${named(bookmarks)}`, "Find a tag", (typed) =>
    tags
      .filter((tag) => tag.toLowerCase().includes(typed.toLowerCase()))
      .map((label) => ({ label, icon: "tag", run: () => remove(label) })),
  );
}

/** @param {Bookmark[]} bookmarks */
function merge(bookmarks) {
  /** @type {(bookmark: Bookmark, index: number) => HTMLElement} */
  const option = (bookmark, index) =>
    h(
      "label",
      { class: "option" },
      h("input", { type: "radio", name: "into", value: bookmark.id, checked: index === 0 }),
      h("span", { class: "clip" }, titleOf(bookmark), h("small", { class: "clip" }, bookmark.url)),
    );
  const form = showDialog({
    title: `Merge ${named(bookmarks)}`,
    confirm: "Merge",
    body: h(
      "fieldset",
      {},
      h("legend", {}, "Which one stays? It gets the others' highlights, notes and tags."),
      bookmarks.map(option),
    ),
    submit() {
      const into = Number(new FormData(form).get("into"));
      const others = bookmarks.filter(({ id }) => id !== into);
      return change("merge_bookmarks", others, `Merged ${named(bookmarks)}`, { into });
    },
  });
}

/** @param {Bookmark[]} bookmarks */
export function trash(bookmarks) {
  return change("trash_bookmarks", bookmarks, `Moved ${named(bookmarks)} to the trash`);
}

/** @param {Bookmark[]} [bookmarks] With none, the whole trash. */
export function deleteForGood(bookmarks) {
  showDialog({
    title: bookmarks ? `Delete ${named(bookmarks)} for good?` : "Empty the trash?",
    body: h("p", {}, "The words leave the library and its automatic snapshots. There is no undo."),
    confirm: "Delete for good",
    kind: "danger",
    async submit() {
      await perform(
        bookmarks ? { op: "purge_bookmarks", pages: pagesOf(bookmarks) } : { op: "empty_trash" },
      );
      // The popup's last lists may still hold the words.
      await setCached("lists", undefined);
    },
  });
}

/**
 * @param {Bookmark[]} bookmarks
 * @returns {(Action | null)[]}
 */
export function bookmarkActions(bookmarks) {
  const [first, second] = bookmarks;
  const removal = { icon: "trash", key: "Delete", danger: true };
  if (first.deleted) {
    const restore = () => change("restore_bookmarks", bookmarks, `Restored ${named(bookmarks)}`);
    return [
      { label: "Restore", icon: "undo", run: restore },
      { label: "Delete for good…", ...removal, run: () => deleteForGood(bookmarks) },
    ];
  }
  const mergeable = second && bookmarks.length <= MERGED_AT_MOST;
  const tagged = bookmarks.some(({ tags }) => tags.length);
  /** @type {(Action | null | false | undefined)[]} */
  const actions = [
    !second &&
      canOpen(first.url) && {
        label: "Open page",
        icon: "external",
        run: () => openPage(first.url),
      },
    { label: "Move to…", icon: "move", run: () => chooseFolder(bookmarks) },
    { label: "Add tags…", icon: "tag", run: () => askTags(bookmarks) },
    tagged && { label: "Remove a tag…", icon: "minus", run: () => removeTag(bookmarks) },
    mergeable && { label: "Merge…", icon: "merge", run: () => merge(bookmarks) },
    !second && { label: "Copy address", icon: "link", run: () => copy(first.url) },
    {
      label: "Copy as Markdown",
      icon: "copy",
      run: () => copy(bookmarks.map(markdownOf).join("\n")),
    },
    null,
    { label: "Move to trash", ...removal, run: () => trash(bookmarks) },
  ];
  return actions.filter((action) => action !== false && action !== undefined);
}
