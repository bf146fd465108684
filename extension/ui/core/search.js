/** Search as you type: words at once, and meaning too when the typing pauses. */

import { readPages, redraw } from "./data.js";
import { withQuery } from "./format.js";

/** @import {Listing} from "./data.js" */
/** @import {Bookmark} from "./types.js" */

const PAUSE_MS = 300;

/**
 * An export takes only what a search finds by its words.
 * @param {Bookmark[]} results
 */
export const matchesWords = (results) => results.some(({ by }) => by === "words");

/** @returns {(query: string, pages: number) => Listing<Bookmark>} */
export function searcher() {
  let typed = "";
  let paused = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {Listing<Bookmark> | undefined} */
  let previous;

  return (query, pages) => {
    if (query !== typed) {
      typed = query;
      paused = false;
      clearTimeout(timer);
      timer = setTimeout(() => {
        paused = true;
        redraw();
      }, PAUSE_MS);
    }
    /** @param {string} meaning */
    const ask = (meaning) => readPages(withQuery("/api/search", { q: query, meaning }), pages);
    const byWords = ask("off");
    const byMeaning = paused ? ask("on") : undefined;
    const best = byMeaning?.ready ? byMeaning : byWords;
    // The last results stay until the next ones come, so that the list does not flicker.
    if (!best.ready && !best.error && previous) return { ...previous, loading: true };
    previous = best;
    const undecided = !best.items.length && !best.error && (byMeaning?.loading ?? true);
    return undecided ? { ...best, ready: false, loading: true } : best;
  };
}
