// The reader highlights with the very scripts that run in web pages.

import { h } from "../core/dom.js";

/** @param {string[]} paths Run in this order. */
function run(paths) {
  const loads = paths.map((path) => {
    const script = h("script", { src: new URL(path, chrome.runtime.getURL("")).href });
    script.async = false;
    document.head.append(script);
    return new Promise((resolve) => script.addEventListener("load", resolve));
  });
  return Promise.all(loads);
}

const scripts = chrome.runtime.getManifest().content_scripts?.[0].js ?? [];
// The last script starts the others, which has to wait for a document.
const loaded = run(scripts.slice(0, -1));
let started = false;

/** @param {Partial<Inkgrove["source"]>} source */
export async function highlightIn(source) {
  await loaded;
  Object.assign(inkgrove.source, source);
  if (started) return inkgrove.saved.refresh();
  started = true;
  chrome.runtime.onMessage.addListener(({ type }) => {
    if (type === "library-changed") inkgrove.saved.refresh();
  });
  await run(scripts.slice(-1));
}
