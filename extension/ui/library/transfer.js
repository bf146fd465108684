/** Import, export and backup; and the first-run page, which is the shortest way to import. */

import { download, exportChosen, exportFields } from "../actions/exporting.js";
import { fill, h } from "../core/dom.js";
import { places } from "../core/folders.js";
import { counted } from "../core/format.js";
import { inExtension } from "../core/host.js";
import { isOrganizing, live } from "../core/live.js";
import { logo } from "../parts/basics.js";
import { withCommands } from "../parts/connection.js";
import { button, icon } from "../parts/icons.js";
import { organizerProgress } from "../parts/progress.js";
import {
  fileButton,
  hasImported,
  importFiles,
  importFromBrowser,
  importOptions,
  importReports,
} from "./importing.js";
import { linkButton, section, sheet } from "./layout.js";
import { href } from "./routes.js";

/** @import {View} from "./layout.js" */

const SOURCES =
  "Any browser's bookmarks, Pocket, Raindrop, Instapaper, Readwise, Pinboard, Hypothesis, Omnivore, Diigo, Yawas, a spreadsheet or a list of addresses.";

/** The reports, then the filing that follows an import, then the way to its result. */
function importProgress() {
  const [reports, filing, done] = [
    importReports(),
    organizerProgress(),
    h("div", { role: "status" }),
  ];
  const finished = () =>
    h(
      "div",
      { class: "callout success" },
      h(
        "strong",
        {},
        icon("check"),
        `${counted(live.status?.bookmarks ?? 0, "bookmark")} in ${counted(places().size, "folder")}`,
      ),
      h(
        "div",
        { class: "button-row" },
        linkButton("See your library", href("all"), "primary"),
        linkButton("See the map", href("map")),
      ),
    );
  return {
    element: h("div", { class: "reports" }, filing.element, done, reports.element),
    draw() {
      reports.draw();
      filing.draw();
      const { bookmarks, organizer } = live.status ?? {};
      const ready = hasImported() && !!bookmarks && !isOrganizing() && !organizer?.pending;
      fill(done, ready && [bookmarks, places().size], () => ready && finished());
    },
  };
}

/** @param {string} kind */
function browserButton(kind) {
  return (
    inExtension &&
    button("Import this browser's bookmarks", importFromBrowser, { icon: "bookmark", kind })
  );
}

function keepFoldersOption() {
  const box = h("input", {
    type: "checkbox",
    checked: importOptions.keepFolders,
    onchange: ({ target }) => (importOptions.keepFolders = target.checked),
  });
  const hint = h(
    "small",
    {},
    "Otherwise Inkgrove files the bookmarks anew, and your folders stay under Imported.",
  );
  return h(
    "label",
    { class: "option" },
    box,
    h("span", {}, "Keep their folders as my folders", hint),
  );
}

function exportForm() {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    return exportChosen(form, {});
  };
  /** @type {HTMLFormElement} */
  const form = h(
    "form",
    { onsubmit },
    exportFields(),
    h("button", { class: "button primary" }, icon("download"), "Export everything"),
  );
  return form;
}

/** @returns {View} */
export function transferView() {
  const progress = importProgress();
  const element = sheet(
    "Import and export",
    "Titles, dates, tags, notes, highlights and folders come in, and all of them go out again.",
    section(
      "Import",
      h(
        "div",
        { class: "drop-zone" },
        h("strong", {}, "Drop files anywhere on this page"),
        h("p", {}, SOURCES),
        h(
          "div",
          { class: "button-row" },
          fileButton("Choose files…", importFiles, "primary"),
          browserButton(""),
        ),
      ),
      keepFoldersOption(),
      progress.element,
    ),
    section(
      "Export",
      h("p", {}, "To export one folder, tag or search, use its own menu."),
      exportForm(),
    ),
    section(
      "Backup",
      h(
        "p",
        {},
        withCommands(
          "The whole library in one file, with what you arranged. “inkgrove restore FILE” brings it back.",
        ),
      ),
      h(
        "div",
        {},
        button("Save a backup", () => download("/api/backup"), { icon: "download" }),
      ),
    ),
  );
  return { element, draw: progress.draw };
}

/** @returns {View} */
export function welcomeView() {
  document.title = "Welcome · Inkgrove";
  const progress = importProgress();
  /** @type {(name: string, title: string, text: string) => Node} */
  const step = (name, title, text) =>
    h("li", {}, icon(name), h("strong", {}, title), h("p", {}, text));
  const start = h(
    "fieldset",
    { class: "button-row", "aria-label": "Import" },
    browserButton("primary large"),
    fileButton("Import a file…", importFiles, inExtension ? "large" : "primary large"),
  );
  const element = h(
    "div",
    { class: "view sheet welcome" },
    logo(),
    h(
      "h1",
      {},
      "Highlight ",
      h("mark", {}, "what matters"),
      ".",
      h("br"),
      "Your bookmarks file themselves.",
    ),
    h(
      "p",
      { class: "summary" },
      "Begin with the bookmarks that you have. Inkgrove reads them once and changes none of them.",
    ),
    start,
    progress.element,
    h(
      "ol",
      { class: "steps" },
      step("marker", "Highlight", "Select text on any page or PDF, and pick a colour."),
      step(
        "folder",
        "It is filed",
        "The words that you marked decide the folder. Move anything, and it stays.",
      ),
      step(
        "search",
        "Find it again",
        "Search by words or by meaning. Nothing leaves your machine.",
      ),
    ),
  );
  return {
    element,
    draw() {
      start.disabled = live.connection.state !== "ok";
      progress.draw();
    },
  };
}
