/** Loads a long list a page at a time, as its end comes into view. */

import { redraw } from "../core/data.js";
import { h } from "../core/dom.js";
import { button } from "../parts/icons.js";

/** @import {Listing} from "../core/data.js" */

export function pager() {
  const more = button("Show more", next, { kind: "small" });
  const problem = h("p", { class: "problem" });
  const element = h("div", { class: "pager" }, more, problem);
  const paging = {
    element,
    pages: 1,
    /** @param {Listing<unknown>} listing */
    show({ items, total, loading, error }) {
      more.hidden = loading || !!error || items.length >= total;
      // An unreachable server has its own notice.
      problem.textContent = error && !Object(error).state ? error.message : "";
    },
  };
  function next() {
    if (more.hidden) return;
    paging.pages += 1;
    redraw();
  }
  new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && next(), {
    scrollMargin: "600px",
  }).observe(more);
  return paging;
}
