/** The library page, in a browser tab or in the desktop window. */

import { undoByKeyboard } from "../core/changes.js";
import { cacheAnswers, drawWith, redraw, remembered } from "../core/data.js";
import { h } from "../core/dom.js";
import { TREE } from "../core/folders.js";
import { inExtension } from "../core/host.js";
import { followServer } from "../core/live.js";
import { searchBox } from "../parts/basics.js";
import { connectionNotices } from "../parts/connection.js";
import { iconButton } from "../parts/icons.js";
import { addCommunityFiles, communityView } from "./community.js";
import { detailPane } from "./detail.js";
import { highlightsView } from "./highlights.js";
import { importFiles } from "./importing.js";
import * as lists from "./lists.js";
import { reorganizeView } from "./reorganize.js";
import { go, href, route } from "./routes.js";
import { settingsView } from "./settings.js";
import { sidebar } from "./sidebar.js";
import { tagMapView } from "./tag-map.js";
import { transferView, welcomeView } from "./transfer.js";
import { mapView } from "./treemap.js";

/** @import {View} from "./layout.js" */

/** @type {Map<string, (parameters: Record<string, string>) => View>} */
const VIEWS = new Map(
  Object.entries({
    all: lists.allView,
    folder: lists.folderView,
    tag: lists.tagView,
    imported: lists.importedView,
    search: lists.searchView,
    unfiled: lists.unfiledView,
    trash: lists.trashView,
    highlights: highlightsView,
    map: mapView,
    "tag-map": tagMapView,
    reorganize: reorganizeView,
    transfer: transferView,
    community: communityView,
    settings: settingsView,
    welcome: welcomeView,
  }),
);

const [memory] = await Promise.all([
  remembered("library-state", { tab: "Folders", open: /** @type {string[]} */ ([]) }),
  inExtension && cacheAnswers("tree", (path) => path === TREE),
]);

/** @type {{key: string, view?: View}} */
let current = { key: "" };
let beforeSearch = href("all");
const [side, notices, detail] = [sidebar(memory), connectionNotices(), detailPane()];
const stage = h("div", { class: "stage", tabindex: -1 });

/** @param {string} q */
function onQuery(q) {
  const replace = route().view === "search";
  if (!replace) beforeSearch = location.hash || href("all");
  stage.scrollTop = 0;
  go(q ? href("search", { q }) : beforeSearch, { replace });
}
const search = searchBox(onQuery, () => current.view?.focus?.());

/** @param {boolean} shown In a narrow window the sidebar is a drawer. */
function showDrawer(shown) {
  drawerButton.ariaExpanded = String(shown);
  document.body.classList.toggle("drawer-open", shown);
  if (shown) side.element.querySelector("a")?.focus();
}
const drawerButton = iconButton("menu", "Menu", {
  class: "icon-button drawer-button",
  "aria-controls": "sidebar",
  onclick: () => showDrawer(drawerButton.ariaExpanded !== "true"),
});
stage.addEventListener("click", () => showDrawer(false));
side.element.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  showDrawer(false);
  drawerButton.focus();
});

function drawView() {
  const { view: name, parameters } = route();
  // One search view serves every query, so that typing does not rebuild it.
  const key = name === "search" ? name : href(name, parameters);
  if (key !== current.key) {
    const hadFocus = stage.contains(document.activeElement);
    const view = (VIEWS.get(name) ?? lists.allView)(parameters);
    current = { key, view };
    stage.replaceChildren(view.element);
    stage.scrollTop = 0;
    if (hadFocus) stage.focus();
    showDrawer(false);
  }
  const query = name === "search" ? (parameters.q ?? "") : "";
  if (search.input.value.trim() !== query) search.input.value = query;
  current.view?.draw();
}

function takeDroppedFiles() {
  /** @param {DragEvent} event */
  const carriesFiles = (event) => !!event.dataTransfer?.types.includes("Files");
  /** @param {boolean} shown */
  const invite = (shown) => document.body.classList.toggle("file-over", shown);
  addEventListener("dragover", (event) => invite(carriesFiles(event)) && event.preventDefault());
  addEventListener("dragleave", (event) => event.relatedTarget || invite(false));
  addEventListener("drop", (event) => {
    invite(false);
    if (!carriesFiles(event)) return;
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    const { view } = route();
    if (view !== "community" && view !== "welcome") go(href("transfer"));
    (view === "community" ? addCommunityFiles : importFiles)(files);
  });
}

document.body.prepend(
  side.element,
  h(
    "main",
    {},
    h("div", { class: "top-bar" }, drawerButton, search.element),
    notices.element,
    stage,
  ),
  detail.element,
);

drawWith(() => {
  drawView();
  for (const part of [side, notices, detail]) part.draw();
});
addEventListener("hashchange", redraw);
takeDroppedFiles();
undoByKeyboard();
followServer();
