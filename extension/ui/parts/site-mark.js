/** A site's icon from the browser's own cache, or else its initial. Never from the network. */

import { h } from "../core/dom.js";
import { isWeb, siteOf } from "../core/format.js";

const hasIconCache = location.protocol === "chrome-extension:";

/** @param {string} page */
const iconAddress = (page) => `/_favicon/?size=32&pageUrl=${encodeURIComponent(page)}`;

/** @type {Map<string, Promise<number>>} */
const sizes = new Map();

/** @param {string} page */
function iconSize(page) {
  const size =
    sizes.get(page) ??
    fetch(iconAddress(page)).then(
      async (response) => (await response.blob()).size,
      () => 0,
    );
  sizes.set(page, size);
  return size;
}

/**
 * For a site that it has not seen, the browser answers with a grey globe, told here by its size.
 * @param {HTMLElement} mark
 * @param {string} url
 */
async function showCachedIcon(mark, url) {
  if (!mark.isConnected) return;
  const [size, globe] = await Promise.all([iconSize(url), iconSize("about:blank")]);
  if (size && size !== globe) mark.append(h("img", { src: iconAddress(url), alt: "" }));
}

/** @param {string} url */
export function siteMark(url) {
  const site = siteOf(url);
  const hue = [...site].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 7);
  const mark = h("span", {
    class: "site-mark",
    "aria-hidden": true,
    "data-initial": /[a-z]/.exec(site)?.[0] ?? "·",
    style: { "--hue": hue },
  });
  if (hasIconCache && isWeb(url)) requestIdleCallback(() => showCachedIcon(mark, url));
  return mark;
}
