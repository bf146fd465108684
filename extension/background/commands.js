// Keyboard shortcuts. Those that act on the page are passed on to it.

import { openLibrary } from "./opening.js";
import { openPanel } from "./panel.js";
import { toggleSite } from "./settings.js";
import { tellTab } from "./tabs.js";
import { saveWithoutScript } from "./unscripted.js";

/**
 * @param {string} name
 * @param {chrome.tabs.Tab} [tab]
 */
export async function onCommand(name, tab) {
  if (name === "open-panel") return openPanel(tab);
  if (name === "open-library") return openLibrary();
  if (name === "toggle-toolbar") return toggleSite("toolbarOff", tab?.url ?? "");
  const answer = await tellTab(tab?.id, { type: "command", name });
  if (!answer && name === "bookmark") await saveWithoutScript(tab, []);
}
