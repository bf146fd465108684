/** The parts of one bookmark that the popup, the side panel and the library all show. */

import { read } from "../core/data.js";
import { fill, h } from "../core/dom.js";
import { pathText, titleOf } from "../core/format.js";
import { live } from "../core/live.js";
import { textField } from "./fields.js";
import { icon } from "./icons.js";
import { siteMark } from "./site-mark.js";
import { tagField } from "./tag-field.js";

/** @import {Child} from "../core/dom.js" */
/** @import {Bookmark} from "../core/types.js" */
/** @import {Page} from "./passages.js" */
/** @typedef {{element: HTMLElement, update: (bookmark: Bookmark) => void}} PagePart */

/** @param {Bookmark} bookmark */
function placeName({ id, folder, pinned }) {
  if (folder.length) return pathText(folder);
  const { pending, state } = live.status?.organizer ?? {};
  if (pinned || (id && !pending)) return "Unfiled";
  return id && state !== "failed" ? "Filing…" : "Waiting to be filed";
}

/**
 * The folder, which a click changes, and why the page is there.
 * @returns {PagePart}
 */
export function placeOfPage() {
  /** @type {Bookmark} */
  let current;
  const onclick = async () => (await import("../actions/bookmarks.js")).chooseFolder([current]);
  const chip = h("button", { class: "folder-chip", "aria-haspopup": "dialog", onclick });
  const reason = h("span", { class: "reason clip" });
  return {
    element: h("div", { class: "place" }, chip, reason),
    update(bookmark) {
      current = bookmark;
      const name = placeName(bookmark);
      chip.title = `${name}\nChange the folder`;
      chip.ariaLabel = `Folder: ${name}`;
      // Of a long path, the end says the most.
      const [parent, last = name] = [bookmark.folder.at(-2), bookmark.folder.at(-1)];
      fill(chip, name, () => [
        icon("folder"),
        parent && [h("bdi", { class: "clip parent" }, parent), "›"],
        h("bdi", { class: "clip" }, last),
        icon("chevron"),
      ]);
      const filed = bookmark.id && bookmark.folder.length > 0 && !bookmark.pinned;
      const why = (filed && read(`/api/bookmarks/${bookmark.id}`)?.why?.slice(0, 4)) || [];
      const text = bookmark.pinned
        ? "You put it here"
        : why.length
          ? `because of ${why.join(", ")}`
          : "";
      reason.textContent = reason.title = text;
    },
  };
}

/**
 * @param {Page} where
 * @returns {PagePart}
 */
export function noteAndTags({ url, page, commit }) {
  /** @param {object} fields */
  const edit = (fields) => commit({ op: "edit_bookmark", page, ...fields });
  const note = textField({
    label: "Note on this page",
    placeholder: "Add a note",
    key: `note:${url}`,
    kind: "note",
    save: (note) => edit({ note }),
  });
  const tags = tagField({
    label: "Tags of this page",
    key: `tags:${url}`,
    url,
    save: (tags) => edit({ tags }),
  });
  return {
    element: h(
      "div",
      { class: "note-and-tags" },
      icon("note"),
      note.element,
      icon("tag"),
      tags.element,
    ),
    update(bookmark) {
      note.update(bookmark.note);
      tags.update(bookmark.tags);
    },
  };
}

/**
 * @param {number} limit
 * @param {(bookmark: Bookmark, content: Child) => HTMLElement} link
 * @returns {PagePart}
 */
export function relatedPages(limit, link) {
  const list = h("ul");
  const element = h("div", { class: "related" }, h("h3", { class: "eyebrow" }, "Related"), list);
  /** @param {Bookmark} other */
  const entry = (other) =>
    h("li", {}, link(other, [siteMark(other.url), h("bdi", { class: "clip" }, titleOf(other))]));
  return {
    element,
    update({ id }) {
      /** @type {Bookmark[]} */
      const related = ((id && read(`/api/bookmarks/${id}/related`)?.bookmarks) || []).slice(
        0,
        limit,
      );
      element.hidden = !related.length;
      fill(list, related, () => related.map(entry));
    },
  };
}
