// What a bookmark will look like once the server has applied a change. The server may have applied
// it already, so applying one twice gives the same result.

/** @import {Bookmark, Change, Entry, Highlight} from "./types" */

/**
 * @param {Record<string, any>} source
 * @param {string[]} names
 */
export function pick(source, names) {
  return Object.fromEntries(
    names.filter((name) => source[name] != null).map((name) => [name, source[name]]),
  );
}

/**
 * @param {Bookmark} bookmark
 * @param {Highlight[]} highlights
 * @returns {Bookmark}
 */
function withHighlights(bookmark, highlights) {
  const present = new Set(bookmark.highlights.map(({ id }) => id));
  const added = highlights.filter(({ id }) => !present.has(id));
  return { ...bookmark, highlights: [...bookmark.highlights, ...added] };
}

/**
 * @param {Bookmark | null} known
 * @param {Record<string, any>} record
 */
function merge(known, record) {
  const merged = {
    id: null,
    url: record.url,
    created: record.created,
    folder: [],
    folder_id: null,
    pinned: false,
    highlights: [],
    ...known,
    title: known?.title || record.title || "",
    description: known?.description || record.description || "",
    note: known?.note || record.note || "",
    tags: [...new Set([...(known?.tags ?? []), ...(record.tags ?? [])])],
    aliases: [...new Set([...(known?.aliases ?? []), ...(record.aliases ?? [])])],
    has_text: Boolean(known?.has_text || record.text),
    deleted: null,
  };
  return withHighlights(merged, record.highlights ?? []);
}

/** @type {Record<string, (bookmark: Bookmark, change: Change, restores: any) => Bookmark>} */
const EDITS = {
  edit_bookmark: (bookmark, change) => ({
    ...bookmark,
    ...pick(change, ["title", "note", "tags", "url"]),
    has_text: change.text == null ? bookmark.has_text : change.text !== "",
  }),
  edit_highlight: (bookmark, change) => ({
    ...bookmark,
    highlights: bookmark.highlights.map((highlight) =>
      highlight.id === change.highlight
        ? { ...highlight, ...pick(change, ["note", "color", "tags", "exact", "anchor", "context"]) }
        : highlight,
    ),
  }),
  delete_highlight: (bookmark, change) => ({
    ...bookmark,
    highlights: bookmark.highlights.filter(({ id }) => id !== change.highlight),
  }),
  restore_highlight: (bookmark, _, restores) =>
    withHighlights(bookmark, restores ? [restores] : []),
  trash_bookmarks: (bookmark) => ({ ...bookmark, deleted: true }),
  restore_bookmarks: (bookmark) => ({ ...bookmark, deleted: null }),
};

/** The kinds of change that can wait in the outbox. */
export const OPERATIONS = ["save", ...Object.keys(EDITS)];

/**
 * @param {Bookmark | null} bookmark
 * @param {Entry} entry
 * @returns {Bookmark | null}
 */
export function applied(bookmark, { change, restores }) {
  if (change.op === "save") return merge(bookmark, change.bookmark);
  const base = bookmark ?? (restores && "url" in restores ? restores : null);
  return base && EDITS[change.op](base, change, restores);
}
