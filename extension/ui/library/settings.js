/** The extension's settings, and the state of the library and its model. */

import { redraw } from "../core/data.js";
import { fill, h } from "../core/dom.js";
import { COLORS, counted } from "../core/format.js";
import { inExtension, tell } from "../core/host.js";
import { live } from "../core/live.js";
import { pairingForm, withCommands } from "../parts/connection.js";
import { button, iconButton } from "../parts/icons.js";
import { toast } from "../parts/toast.js";
import { allowBookmarks } from "./importing.js";
import { section, sheet } from "./layout.js";

/**
 * @typedef {{toolbarOff: string[], keepCopy: string[], color: string, privateWindows: boolean,
 *   mirror: boolean}} Settings
 * @typedef {(set: Partial<Settings>) => Promise<void>} Save
 */

const KEYS = [
  ["/", "Search"],
  ["↑ ↓ ← →", "Move through a list or a tree"],
  ["Enter", "Open; with Ctrl, go to the page"],
  ["Space", "Select; Shift+↓ extends, Ctrl+A takes all"],
  ["Shift+F10", "The row's menu"],
  ["F2", "Rename a folder or a tag"],
  ["Delete", "Move to the trash, or delete a folder"],
  ["Ctrl+Z", "Undo"],
];

/** @param {string[][]} pairs */
function definitions(pairs) {
  return h(
    "dl",
    { class: "facts" },
    pairs.map(([term, text]) => [h("dt", {}, term), h("dd", {}, withCommands(text))]),
  );
}

/**
 * @param {string} label
 * @param {string} hint
 * @param {boolean} checked
 * @param {(on: boolean) => Promise<void>} change
 */
function toggle(label, hint, checked, change) {
  /** @param {MouseEvent} event The box shows what is saved, so a refusal leaves it as it was. */
  const onclick = (event) => {
    event.preventDefault();
    return change(!checked);
  };
  const box = h("input", { type: "checkbox", checked, onclick });
  return h("label", { class: "option" }, box, h("span", {}, label, h("small", {}, hint)));
}

/** @type {(label: string, key: "toolbarOff" | "keepCopy", settings: Settings, save: Save) => Node} */
function siteList(label, key, settings, save) {
  /** @param {string} host */
  const chip = (host) => {
    const onclick = () => save({ [key]: settings[key].filter((other) => other !== host) });
    return h("span", { class: "chip" }, host, iconButton("close", `Remove ${host}`, { onclick }));
  };
  const none = h("small", {}, "None. Choose sites from the page's menu in the popup.");
  return h(
    "div",
    { class: "setting" },
    label,
    settings[key].length ? h("div", { class: "chips" }, settings[key].map(chip)) : none,
  );
}

/** @type {(settings: Settings, save: Save) => import("../core/dom.js").Child} */
function extensionSettings(settings, save) {
  /** @param {string} color */
  const swatch = (color) =>
    h("input", {
      type: "radio",
      name: "color",
      class: "swatch",
      "data-color": color,
      "aria-label": color,
      checked: color === settings.color,
      onchange: () => save({ color }),
    });
  /** @param {boolean} mirror */
  async function setMirror(mirror) {
    if (mirror) await allowBookmarks();
    await save({ mirror });
  }
  async function syncNow() {
    // The permission may have been withdrawn since the mirror was turned on.
    await allowBookmarks();
    await tell({ type: "mirror" });
    toast("The Inkgrove bookmarks folder is up to date");
  }
  return [
    section(
      "Highlighting",
      h(
        "fieldset",
        { class: "setting" },
        h("legend", {}, "Colour of the keyboard shortcut"),
        h("div", { class: "button-row" }, COLORS.map(swatch)),
      ),
      siteList("Sites without the toolbar", "toolbarOff", settings, save),
      siteList("Sites whose pages are kept in full", "keepCopy", settings, save),
      toggle(
        "Save from private windows",
        "The browser must also allow Inkgrove in them.",
        settings.privateWindows,
        (privateWindows) => save({ privateWindows }),
      ),
    ),
    section(
      "Browser bookmarks",
      toggle(
        "Mirror my folders in this browser",
        "In one folder named Inkgrove, which your browser can sync to your phone. Nothing outside it changes.",
        settings.mirror,
        setMirror,
      ),
      settings.mirror && h("div", {}, button("Update now", syncNow, { kind: "small" })),
    ),
  ];
}

function aboutLibrary() {
  if (!live.status) return h("p", {}, "Not connected.");
  const { bookmarks, highlights, organizer, version, demo } = live.status;
  const model = organizer.model ?? "None in use yet, so folders and search go by words alone.";
  return definitions([
    [
      "Library",
      `${demo ? "The model-written demo: " : ""}${counted(bookmarks, "bookmark")}, ${counted(highlights, "highlight")}`,
    ],
    ["Language model", organizer.message || model],
    ["Version", version],
    ["Trouble", "“inkgrove doctor” checks everything and says how to mend it."],
  ]);
}

/** @returns {import("./layout.js").View} */
export function settingsView() {
  /** @type {Settings | undefined} */
  let settings;
  /** @param {Partial<Settings>} [set] */
  async function save(set) {
    settings = await tell({ type: "settings", set });
    redraw();
  }
  if (inExtension) save();
  const [own, about] = [h("div"), h("div")];
  const pairing =
    inExtension &&
    h(
      "details",
      {},
      h("summary", {}, "Pair with another server"),
      h("p", {}, withCommands("Paste what “inkgrove token” prints.")),
      pairingForm(),
    );
  const summary = inExtension
    ? "Kept in this browser."
    : "Highlighting is set up in the browser extension.";
  return {
    element: sheet(
      "Settings",
      summary,
      own,
      section("Your library", about, pairing),
      section("Keyboard", definitions(KEYS)),
    ),
    draw() {
      fill(own, settings, () => settings && extensionSettings(settings, save));
      fill(about, live.status, aboutLibrary);
    },
  };
}
