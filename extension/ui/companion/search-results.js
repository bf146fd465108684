/** Search results, which take the place of this page and the library while there is a query. */

import { fill, h } from "../core/dom.js";
import { counted } from "../core/format.js";
import { matchesWords, searcher } from "../core/search.js";
import { nothingFound } from "../parts/basics.js";
import { button } from "../parts/icons.js";
import { tree } from "../parts/tree.js";
import { bookmarkItems } from "./browse.js";

export function searchResults() {
  const search = searcher();
  const list = tree("Search results", { get: () => [], set() {} });
  const [count, empty] = [h("span", { role: "status" }), h("div")];
  let typed = "";
  const save = async () =>
    (await import("../actions/exporting.js")).exportAction("these results", { q: typed }).run();
  const exportButton = button("Export", save, { icon: "download", kind: "quiet small" });
  const bar = h("div", { class: "results-bar" }, count, exportButton);
  const element = h(
    "section",
    { class: "results", "aria-label": "Search" },
    bar,
    list.element,
    empty,
  );
  return {
    element,
    focus: list.focus,
    /** @param {string} query */
    show(query) {
      typed = query;
      /** @param {number} pages */
      const fetchPages = (pages) => {
        const listing = search(query, pages);
        const { items, total, atLeast, ready } = listing;
        exportButton.hidden = !matchesWords(items);
        bar.hidden = !total;
        count.textContent = (atLeast ? "At least " : "") + counted(total, "result");
        fill(empty, ready && !total, () => ready && !total && nothingFound());
        return listing;
      };
      list.show(bookmarkItems(`search:${query}`, fetchPages, { folder: true }));
    },
  };
}
