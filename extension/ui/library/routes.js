/** Where the user is, kept in the address's fragment so that Back and reloading work. */

import { redraw } from "../core/data.js";
import { withQuery } from "../core/format.js";

/** @typedef {{view: string, parameters: Record<string, string>, open: number | null}} Route */

/** @returns {Route} `open` is the bookmark in the detail pane. */
export function route() {
  const [, view, query] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  const { open, ...parameters } = Object.fromEntries(new URLSearchParams(query));
  return { view: view || "all", parameters, open: Number(open) || null };
}

/**
 * @param {string} view
 * @param {Parameters<typeof withQuery>[1]} [parameters]
 */
export function href(view, parameters = {}) {
  return withQuery(`#/${view}`, parameters);
}

/**
 * @param {string} target
 * @param {{replace?: boolean}} [options]
 */
export function go(target, { replace = false } = {}) {
  if (target !== location.hash) history[replace ? "replaceState" : "pushState"](null, "", target);
  redraw();
}

/** @param {number | null} open */
export function showDetail(open) {
  const { view, parameters } = route();
  go(href(view, { ...parameters, open }), { replace: true });
}
