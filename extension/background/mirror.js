// Keeps the library's tree in one folder of the browser's bookmarks, when the user has asked.

import { connect, decode, request, send } from "./client.js";
import { browserBookmarks, readLedger, writeLedger } from "./mirror-ledger.js";
import { reconcile } from "./mirror-tree.js";
import { serially } from "./serially.js";
import { readSettings } from "./settings.js";
import { getState, setState } from "./store.js";

/** @import {Page} from "./mirror-tree.js" */

export const MIRROR_ALARM = "mirror";

const inOrder = serially();

/** Writes the tree now. */
export function mirror() {
  return inOrder(async () => {
    const link = await connect();
    if (link.demo) throw new Error("The demo library is not copied to your browser's bookmarks.");
    const top = await browserBookmarks();
    /** @type {{revision: number, pages: Page[]}} */
    const tree = await decode(await send(link, "/api/mirror"));
    // In the form that the browser gives them back in, or they would never be recognized.
    const pages = tree.pages
      .filter(({ url }) => URL.canParse(url))
      .map((page) => ({ ...page, url: new URL(page.url).href, title: page.title || page.url }));
    const before = await readLedger(link);
    const ours = new Set(before);
    const interruptedAt = await getState("mirror-began");
    if (!interruptedAt) await setState("mirror-began", Date.now());
    await reconcile(top, pages, ours, interruptedAt);
    // That can take minutes, so the server is proved again; it refuses if the library is another.
    await writeLedger({ ...(await connect()), library: link.library }, before, ours);
    await setState("mirror-began", undefined);
    await setState("mirrored", `${link.library}:${tree.revision}`);
    return { bookmarks: pages.length };
  });
}

/** After a change: late enough for the page to be filed, and once for many changes. */
export async function mirrorSoon() {
  if ((await readSettings()).mirror && !(await chrome.alarms.get(MIRROR_ALARM))) {
    await chrome.alarms.create(MIRROR_ALARM, { delayInMinutes: 0.5 });
  }
}

export async function mirrorIfBehind() {
  if (!(await readSettings()).mirror) return;
  const now = await request("/api/status")
    .then(decode)
    .catch(() => null);
  if (!now || now.demo) return;
  if (["working", "downloading"].includes(now.organizer.state)) return mirrorSoon();
  if ((await getState("mirrored")) !== `${now.library}:${now.revision}`) await mirror();
}
