/** The popup and the side panel: the same screen, with more room in the panel. */

import { openPanel } from "../../background/panel.js";
import { undoByKeyboard } from "../core/changes.js";
import { drawWith, redraw } from "../core/data.js";
import { h } from "../core/dom.js";
import { firstFrame, openLibrary, tell } from "../core/host.js";
import { followServer } from "../core/live.js";
import { logo, searchBox } from "../parts/basics.js";
import { iconButton } from "../parts/icons.js";
import { menuButton } from "../parts/rows.js";
import { active, followActiveTab } from "./active-page.js";
import { browser } from "./browse.js";
import { recalled } from "./recall.js";
import { thisPage } from "./this-page.js";

const isPanel = document.body.classList.contains("panel");

const moveToPanel = () => openPanel(active.tab).then(() => window.close());

async function mainMenu() {
  const { exportAction } = await import("../actions/exporting.js");
  return [
    { label: "Open a PDF…", icon: "file", run: () => tell({ type: "open-pdf" }) },
    { label: "Import…", icon: "upload", run: () => openLibrary("#/transfer") },
    exportAction("everything", {}),
    null,
    { label: "Settings", icon: "settings", run: () => openLibrary("#/settings") },
  ];
}

const [memory] = await recalled;

let query = "";
const page = thisPage(isPanel ? { quotes: Infinity, related: 5 } : { quotes: 3, related: 2 });
const library = browser(memory);
let focusBelow = library.focus;
const home = h("div", {}, page.element, library.element);
const main = h("main", {}, h("h1", { class: "unseen" }, "Inkgrove"), home);
const search = searchBox(
  (typed) => {
    query = typed;
    main.scrollTop = 0;
    redraw();
  },
  () => focusBelow(),
);
const topBar = h(
  "header",
  { class: "top-bar" },
  logo(),
  search.element,
  !isPanel && iconButton("panel", "Open the side panel", { onclick: moveToPanel }),
  iconButton("library", "Open the library", { onclick: () => openLibrary() }),
  menuButton("More", mainMenu),
);
document.body.prepend(h("div", { class: "frame" }, topBar, main));

function drawHome() {
  page.draw();
  library.draw();
}
drawWith(drawHome);
followActiveTab();

// The rest needs the server, so none of it holds up the first frame.
await firstFrame.promise;
if (!isPanel && document.activeElement === document.body) search.input.focus();
// Firefox would leave the popup hanging over the tab that a click in it has opened.
if (chrome.extension.getViews({ type: "popup" }).includes(window)) {
  chrome.tabs.onActivated.addListener(() => window.close());
}
undoByKeyboard();
followServer();
const [server, results] = await Promise.all([
  import("./server-state.js").then(({ serverState }) => serverState()),
  import("./search-results.js").then(({ searchResults }) => searchResults()),
]);
home.before(server.notices);
home.after(results.element);
main.after(server.footer);
focusBelow = () => (query ? results : library).focus();
drawWith(() => {
  home.hidden = !!query;
  results.element.hidden = !query;
  if (query) results.show(query);
  drawHome();
  server.draw();
});
