/** The popup and the side panel: the same screen, with more room in the panel. */

import { undoByKeyboard } from "../core/changes.js";
import { drawWith, redraw } from "../core/data.js";
import { fill, h } from "../core/dom.js";
import { counted } from "../core/format.js";
import { openLibrary, tell } from "../core/host.js";
import { followServer, live } from "../core/live.js";
import { matchesWords, searcher } from "../core/search.js";
import { logo, nothingFound, searchBox } from "../parts/basics.js";
import { connectionNotices } from "../parts/connection.js";
import { button, iconButton } from "../parts/icons.js";
import { organizerProgress } from "../parts/progress.js";
import { menuButton } from "../parts/rows.js";
import { tree } from "../parts/tree.js";
import { active, followActiveTab, lookAtTab } from "./active-page.js";
import { bookmarkItems, browser } from "./browse.js";
import { recalled } from "./recall.js";
import { thisPage } from "./this-page.js";

const isPanel = document.body.classList.contains("panel");
const exporting = () => import("../actions/exporting.js");

/** Browsers open a panel only while the click is still being handled, so nothing is awaited first. */
function openPanel() {
  const { sidebarAction } = /** @type {any} */ (chrome);
  const opened =
    sidebarAction?.open() ?? chrome.sidePanel.open({ windowId: active.tab?.windowId ?? -1 });
  return opened.then(() => window.close());
}

async function mainMenu() {
  const { exportAction } = await exporting();
  return [
    { label: "Open a PDF…", icon: "file", run: () => tell({ type: "open-pdf" }) },
    { label: "Import…", icon: "upload", run: () => openLibrary("#/transfer") },
    exportAction("everything", {}),
    null,
    { label: "Settings", icon: "settings", run: () => openLibrary("#/settings") },
  ];
}

function searchResults() {
  const search = searcher();
  const list = tree("Search results", { get: () => [], set() {} });
  const [count, empty] = [h("span", { role: "status" }), h("div")];
  let typed = "";
  const save = async () => (await exporting()).exportAction("these results", { q: typed }).run();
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

const [memory] = await recalled;

let query = "";
const notices = connectionNotices();
const page = thisPage(isPanel ? { quotes: Infinity, related: 5 } : { quotes: 3, related: 2 });
const library = browser(memory);
const progress = organizerProgress();
const results = searchResults();
const demo = h(
  "p",
  { class: "organizer" },
  "Demo: a model-written sample, apart from your library.",
);
const home = h("div", {}, page.element, library.element);
const main = h(
  "main",
  {},
  h("h1", { class: "unseen" }, "Inkgrove"),
  notices.element,
  home,
  results.element,
);
const search = searchBox(
  (typed) => {
    query = typed;
    main.scrollTop = 0;
    redraw();
  },
  () => (query ? results : library).focus(),
);

const frame = h(
  "div",
  { class: "frame" },
  h(
    "header",
    { class: "top-bar" },
    logo(),
    search.element,
    !isPanel && iconButton("panel", "Open the side panel", { onclick: openPanel }),
    iconButton("library", "Open the library", { onclick: () => openLibrary() }),
    menuButton("More", mainMenu),
  ),
  main,
  h("footer", {}, progress.element, demo),
);
document.body.prepend(frame);

let revision = 0;
drawWith(() => {
  // The organizer may have filed this page.
  if (live.status && live.status.revision !== revision) lookAtTab();
  revision = live.status?.revision ?? 0;
  demo.hidden = !live.status?.demo;
  home.hidden = !!query;
  results.element.hidden = !query;
  if (query) results.show(query);
  for (const part of [notices, page, library, progress]) part.draw();
});
if (!isPanel) search.input.focus();
undoByKeyboard();
followActiveTab();
followServer();
