// The background's view of the connection: when it changes, what is on screen is refreshed.

import { connect } from "./client.js";
import { ConnectionError } from "./proof.js";
import { libraries } from "./store.js";
import { tellPages, tellTabs } from "./tabs.js";

/** @param {string} state */
async function note(state) {
  const { shown } = await libraries();
  const { connection } = await chrome.storage.session.get("connection");
  const before = /** @type {{state: string, shown: string} | undefined} */ (connection);
  if (before?.state === state && before.shown === shown) return;
  await chrome.storage.session.set({ connection: { state, shown } });
  if (!before) return;
  tellPages();
  // Losing the server gives the tabs nothing new to show.
  if (state === "ok" || before.shown !== shown) await tellTabs();
}

/** A proven server, or the reason why there is none. */
export async function check() {
  try {
    const link = await connect();
    await note("ok");
    return link;
  } catch (error) {
    if (!(error instanceof ConnectionError)) throw error;
    await note(error.state);
    return error;
  }
}
