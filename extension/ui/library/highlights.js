/** Every highlight, newest first, under the day it was made. */

import { highlightActions } from "../actions/highlights.js";
import { perform } from "../core/changes.js";
import { readPages } from "../core/data.js";
import { fill, h } from "../core/dom.js";
import { colorOf, counted, day, titleOf } from "../core/format.js";
import { emptyState } from "../parts/basics.js";
import { pageLink } from "../parts/card.js";
import { rowList, rowMenuButton } from "../parts/rows.js";
import { siteMark } from "../parts/site-mark.js";
import { heading } from "./layout.js";
import { pager } from "./paging.js";
import { showDetail } from "./routes.js";

/** @import {Bookmark, Highlight} from "../core/types.js" */
/** @import {Row} from "../parts/rows.js" */
/** @typedef {Highlight & {created: string, bookmark: Pick<Bookmark, "id" | "url" | "title">}} Entry */

/** @param {string} timestamp */
const localDay = (timestamp) => new Date(timestamp).toDateString();

/** @type {(entry: Entry, index: number, all: Entry[]) => Row} */
function row(entry, index, all) {
  const { bookmark, created, exact, note } = entry;
  const { id, url } = bookmark;
  const startsDay = !index || localDay(all[index - 1].created) !== localDay(created);
  const content = () =>
    h(
      "div",
      { role: "gridcell" },
      startsDay && h("h2", { class: "eyebrow" }, day(created, "full")),
      h(
        "div",
        { class: "entry", "data-color": colorOf(entry) },
        h("blockquote", { class: "passage-words clamp", dir: "auto" }, h("mark", {}, exact)),
        note && h("p", { class: "quote-note clamp", dir: "auto" }, note),
        h(
          "div",
          { class: "card-head" },
          siteMark(url),
          pageLink(url, entry, { class: "card-title clip", tabindex: -1 }, titleOf(bookmark)),
          rowMenuButton(),
        ),
      ),
    );
  return {
    key: `${id}/${entry.id}`,
    data: [entry, startsDay],
    content,
    attributes: { role: "row" },
    activate: () => showDetail(id),
    menu: async () => highlightActions(entry, { url, page: id, commit: perform }, []),
  };
}

/** @returns {import("./layout.js").View} */
export function highlightsView() {
  const [head, empty] = [h("div", { class: "view-head" }), h("div")];
  const list = rowList({ class: "feed", role: "grid", "aria-label": "Highlights" });
  const paging = pager();
  const advice = "Select text on any page, and choose a colour in the toolbar that appears.";
  return {
    element: h("div", { class: "view" }, head, empty, list.element, paging.element),
    focus: list.focus,
    draw() {
      const listing = readPages("/api/highlights", paging.pages, "highlights");
      const { total, ready } = listing;
      const summary = ready ? `${counted(total, "highlight")}, newest first` : "\u00a0";
      fill(head, summary, () => heading("Highlights", { summary }));
      fill(
        empty,
        ready && !total,
        () => ready && !total && emptyState("marker", "No highlights yet", advice),
      );
      list.show(listing.items.map(row));
      paging.show(listing);
    },
  };
}
