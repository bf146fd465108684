/** Puts things on the clipboard. */

import { isWeb, titleOf } from "../core/format.js";
import { Problem } from "../core/host.js";
import { toast } from "../parts/toast.js";

/** @import {Bookmark} from "../core/types.js" */

/** @param {string} text */
export async function copy(text) {
  /** @param {ClipboardEvent} event */
  const provide = (event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };
  // The desktop window's Qt back end denies the newer API, and WebKit this older one.
  document.addEventListener("copy", provide);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", provide);
  if (!copied) {
    await navigator.clipboard.writeText(text).catch(() => {
      throw new Problem("The clipboard is not open to this page.");
    });
  }
  toast("Copied");
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/[\\`*_[\]<>#|&~]/g, "\\$&");
}

/** @param {Bookmark} bookmark */
export function markdownOf(bookmark) {
  const title = escaped(titleOf(bookmark)).replace(/\s+/g, " ");
  const address = bookmark.url.replace(/[\s<>\\]/g, encodeURIComponent);
  const blocks = [
    isWeb(address) ? `## [${title}](<${address}>)` : `## ${title}`,
    escaped(bookmark.note),
    ...bookmark.highlights.flatMap(({ exact, note = "" }) => [
      escaped(exact).replace(/^/gm, "> "),
      escaped(note),
    ]),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
