// Keyboard shortcuts. Those that act on the page are passed on to it.

import { openLibrary } from "./opening.js";
import { toggleToolbar } from "./settings.js";
import { tellTab } from "./tabs.js";
import { saveWithoutScript } from "./unscripted.js";

/**
 * Browsers allow this only while the user's key press or click is being handled: no await before.
 * @param {chrome.tabs.Tab} [tab]
 */
export function openPanel(tab) {
  const { sidebarAction, sidePanel } = /** @type {any} */ (chrome);
  return sidebarAction ? sidebarAction.open() : sidePanel.open({ windowId: tab?.windowId });
}

/**
 * @param {string} name
 * @param {chrome.tabs.Tab} [tab]
 */
export async function onCommand(name, tab) {
  if (name === "open-panel") return openPanel(tab);
  if (name === "open-library") return openLibrary();
  if (name === "toggle-toolbar") return toggleToolbar(tab?.url ?? "");
  const answer = await tellTab(tab?.id, { type: "command", name });
  if (!answer && name === "bookmark") await saveWithoutScript(tab, []);
}
