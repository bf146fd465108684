/** Puts things on the clipboard. */

import { Problem } from "../core/host.js";
import { toast } from "../parts/toast.js";

/** @param {string} text */
export async function copy(text) {
  /** @param {ClipboardEvent} event */
  const provide = (event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };
  // Not the pages' `sharing.copy`, which tries the newer API first: in the desktop window that never
  // answers under Qt. WebKit denies this older one.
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
