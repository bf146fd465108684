// The background's view of the connection: when it changes, everything on screen is refreshed.

import { connect, ConnectionError } from "./client.js";
import { tellPages, tellTabs } from "./tabs.js";

/** @param {string} now */
async function note(now) {
  const { connection } = await chrome.storage.session.get("connection");
  if (connection === now) return;
  await chrome.storage.session.set({ connection: now });
  if (connection === undefined) return;
  tellPages();
  await tellTabs();
}

/** A proven server, or the reason why there is none. */
export async function check() {
  try {
    const link = await connect();
    await note(link.library);
    return link;
  } catch (error) {
    if (!(error instanceof ConnectionError)) throw error;
    await note(error.state);
    return error;
  }
}
