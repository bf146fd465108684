// A passage can be highlighted again while its first highlight is out of sight: the page is in the
// trash, or the server is down. The two become one as soon as the server shows both.

import { known } from "./known.js";
import { mergedNote } from "./notes.js";
import { enqueue } from "./outbox.js";
import { refresh } from "./pages.js";
import { tellTabs } from "./tabs.js";

/** @import {Entry, Highlight} from "./types" */

/** @param {string} one @param {string} other */
export function sameWords(one, other) {
  return one.trim().replace(/\s+/g, " ") === other.trim().replace(/\s+/g, " ");
}

/**
 * @param {Anchor} made
 * @param {Anchor} old It may have been imported, with no more than its words.
 */
function samePlace(made, old) {
  if (!made.selectors) return true;
  if (made.framed !== old.framed || (old.page ?? made.page) !== made.page) return false;
  if (made.copies === 1 && (old.copies ?? 1) === 1) return true;
  /** @param {Anchor} anchor */
  const place = ({ before, after, selectors }) => [before, after, selectors?.[1]?.start].join("\0");
  return place(made) === place(old);
}

/**
 * The changes that make one of a new highlight and its twin, if it has one.
 * @param {Highlight[]} highlights Oldest first.
 * @param {string} id
 */
function joining(highlights, id) {
  const at = highlights.findIndex((one) => one.id === id);
  if (at < 0) return [];
  const made = highlights[at];
  const old = highlights
    .slice(0, at)
    .find(({ exact, anchor }) => sameWords(exact, made.exact) && samePlace(made.anchor, anchor));
  if (!old) return [];
  // The new one stays, as its note may be being typed, unless it cannot say where it stands.
  const [kept, dropped] = made.anchor.selectors ? [made, old] : [old, made];
  const note = mergedNote(made.note, "", old.note);
  const tags = [...new Set([...old.tags, ...made.tags])];
  return [
    { op: "edit_highlight", highlight: kept.id, note, tags },
    { op: "delete_highlight", highlight: dropped.id },
  ];
}

/**
 * After delivering the save of a page whose bookmark, if it had one, was not known here.
 * @param {Entry} entry
 * @param {string} library
 */
export async function joinTwins({ change: { bookmark: saved }, keys }, library) {
  await refresh(saved.url, saved.aliases?.[0]);
  for (const { id } of saved.highlights) {
    for (const fields of joining((await known(keys))?.highlights ?? [], id)) {
      const change = { ...fields, id: crypto.randomUUID(), page: saved.url };
      await enqueue({ library, change, keys });
    }
  }
  await tellTabs(keys);
}
