/** What the user can do to a highlight. */

import { colorOf, COLORS, isWeb, passageLink } from "../core/format.js";
import { copy } from "./copying.js";

/** @import {Page} from "../parts/passages.js" */
/** @import {Action, Highlight} from "../core/types.js" */

/**
 * @param {Highlight} highlight
 * @param {Page} where
 * @param {Action[]} edits Ways to write on it, which depend on the screen.
 * @returns {(Action | null)[]}
 */
export function highlightActions(highlight, { url, page, commit, linkTo }, edits) {
  const target = { page, highlight: highlight.id };
  const remove = () =>
    commit({ op: "delete_highlight", ...target }, "Highlight deleted", {
      op: "restore_highlight",
      ...target,
    });
  const link = {
    label: "Copy link to passage",
    icon: "link",
    run: async () => copy((await linkTo?.(highlight)) ?? passageLink(url, highlight)),
  };
  return [
    ...COLORS.map((color) => ({
      label: color[0].toUpperCase() + color.slice(1),
      color,
      checked: color === colorOf(highlight),
      run: () => commit({ op: "edit_highlight", ...target, color }),
    })),
    null,
    ...edits,
    { label: "Copy text", icon: "copy", run: () => copy(highlight.exact) },
    ...(isWeb(url) ? [link] : []),
    null,
    { label: "Delete highlight", icon: "trash", danger: true, run: remove },
  ];
}
