import { createMenus } from "./menus.js";
import { openLibrary } from "./opening.js";

/** Browsers run content scripts only in pages that are loaded later, so open tabs get them here. */
async function equipOpenTabs() {
  const files = (chrome.runtime.getManifest().content_scripts ?? []).flatMap(({ js }) => js ?? []);
  // Firefox gives the manifest's paths back as full addresses.
  const paths = files.map((file) => new URL(file, chrome.runtime.getURL("")).pathname);
  const tabs = await chrome.tabs.query({ url: ["*://*/*", "file:///*"], discarded: false });
  // The browser's own and other closed pages refuse, which is no fault.
  await Promise.allSettled(
    tabs.map(({ id = -1 }) =>
      chrome.scripting.executeScript({ target: { tabId: id, allFrames: true }, files: paths }),
    ),
  );
}

/** @param {chrome.runtime.InstalledDetails} details */
export async function onInstalled({ reason }) {
  await createMenus();
  if (reason === "install") await openLibrary("#/welcome");
  if (reason === "install" || reason === "update") await equipOpenTabs();
}

/** An upgrade replaces the files of an unpacked extension, and the browser does not notice. */
export async function reloadIfUpgraded() {
  const response = await fetch(chrome.runtime.getURL("manifest.json"), { cache: "no-store" });
  const { version } = await response.json();
  if (version !== chrome.runtime.getManifest().version) chrome.runtime.reload();
}
