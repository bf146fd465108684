/** The menu of the page in the active tab. */

import { copy } from "../actions/copying.js";
import { isWeb, markdownOf } from "../core/format.js";
import { openLibrary, tell } from "../core/host.js";
import { toast } from "../parts/toast.js";
import { active, askTab, queue } from "./active-page.js";

/** @import {Action, Bookmark} from "../core/types.js" */

async function keepCopy() {
  await askTab({ type: "command", name: "keep-copy" });
  toast("Kept a copy of this page's text");
}

/**
 * @param {Bookmark} bookmark
 * @returns {Action[]}
 */
function savedActions(bookmark) {
  // The tab knows the page's order.
  const copyMarkdown = async () =>
    copy((await askTab({ type: "markdown" }, { frameId: 0 }))?.text ?? markdownOf(bookmark));
  const route = bookmark.id ? `#/all?open=${bookmark.id}` : "";
  return [
    { label: "Show in the library", icon: "library", run: () => openLibrary(route) },
    { label: "Copy as Markdown", icon: "copy", run: copyMarkdown },
  ];
}

/**
 * @param {string} url
 * @returns {Action[]}
 */
function siteActions(url) {
  const { toolbar, keepCopy } = active.settings;
  /** @param {string} list */
  const toggle = (list) => () => tell({ type: "toggle-site", list, url });
  return [
    {
      label: "Toolbar on this site",
      icon: "marker",
      checked: toolbar,
      run: toggle("toolbarOff"),
    },
    {
      label: "Keep copies on this site",
      icon: "file",
      checked: keepCopy,
      run: toggle("keepCopy"),
    },
  ];
}

/** @returns {(Action | null)[]} */
export function pageActions() {
  const { url, bookmark, scripted } = active;
  const pages = [url];
  const trash = () =>
    queue({ op: "trash_bookmarks", pages }, "Moved to the trash", {
      op: "restore_bookmarks",
      pages,
    });
  const label = bookmark?.has_text ? "Update the kept copy" : "Keep a copy of the text";
  return [
    ...(bookmark ? savedActions(bookmark) : []),
    scripted
      ? { label, icon: "file", run: keepCopy }
      : {
          label: "Open in the PDF reader",
          icon: "file",
          run: () => tell({ type: "open-pdf", url }),
        },
    ...(isWeb(url) ? [null, ...siteActions(url)] : []),
    ...(bookmark
      ? [null, { label: "Move to trash", icon: "trash", danger: true, run: trash }]
      : []),
  ];
}
