import { hostOf } from "./addresses.js";
import { serially } from "./serially.js";
import { getState, setState } from "./store.js";
import { tellPages, tellTabs } from "./tabs.js";

const DEFAULTS = {
  /** @type {string[]} hosts where selecting text raises no toolbar */
  toolbarOff: [],
  /** @type {string[]} hosts whose pages are saved with their text */
  keepCopy: [],
  color: "yellow",
  privateWindows: false,
  mirror: false,
};

const inOrder = serially();

/** @returns {Promise<typeof DEFAULTS>} */
export async function readSettings() {
  return { ...DEFAULTS, ...(await getState("settings")) };
}

/** @param {Record<string, unknown>} values */
export function writeSettings(values) {
  return inOrder(async () => {
    for (const [name, value] of Object.entries(values)) {
      const usual = /** @type {Record<string, unknown>} */ (DEFAULTS)[name];
      if (value?.constructor !== usual?.constructor || usual === undefined) {
        throw new Error(`The setting “${name}” cannot take that value.`);
      }
    }
    await setState("settings", { ...(await getState("settings")), ...values });
    tellPages();
    await tellTabs();
  });
}

/**
 * Adds a page's site to a list, or takes it off.
 * @param {"toolbarOff" | "keepCopy"} list
 * @param {string} url
 */
export async function toggleSite(list, url) {
  const host = hostOf(url);
  if (!host) return;
  const hosts = new Set((await readSettings())[list]);
  if (!hosts.delete(host)) hosts.add(host);
  await writeSettings({ [list]: [...hosts] });
}

/**
 * What a page may know of the settings.
 * @param {string} url
 * @param {boolean} incognito
 */
export async function settingsFor(url, incognito) {
  const { toolbarOff, keepCopy, color, privateWindows } = await readSettings();
  const host = hostOf(url);
  return {
    toolbar: !toolbarOff.includes(host),
    keepCopy: keepCopy.includes(host),
    color,
    allowed: privateWindows || !incognito,
  };
}

/** @param {boolean} incognito */
export async function requireAllowed(incognito) {
  if (incognito && !(await readSettings()).privateWindows) {
    throw new Error("Nothing is saved from a private window, unless you allow it in the settings.");
  }
}
