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
