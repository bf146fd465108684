import { createMenus } from "./menus.js";
import { openLibrary } from "./opening.js";

/** @param {"js" | "css"} kind */
function contentFiles(kind) {
  const scripts = chrome.runtime.getManifest().content_scripts ?? [];
  // Firefox gives the manifest's paths back as full addresses.
  return scripts
    .flatMap((script) => script[kind] ?? [])
    .map((file) => new URL(file, chrome.runtime.getURL("")).pathname);
}

/** Browsers run content scripts only in pages that are loaded later, so open tabs get them here. */
async function equipOpenTabs() {
  const tabs = await chrome.tabs.query({ url: ["*://*/*", "file:///*"], discarded: false });
  // The browser's own and other closed pages refuse, which is no fault.
  await Promise.allSettled(
    tabs.flatMap(({ id = -1 }) => {
      const target = { tabId: id, allFrames: true };
      return [
        chrome.scripting.insertCSS({ target, files: contentFiles("css") }),
        chrome.scripting.executeScript({ target, files: contentFiles("js") }),
      ];
    }),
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
