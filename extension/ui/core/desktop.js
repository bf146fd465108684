/** The desktop window's stand-in for the extension: the token arrives in the address's fragment. */

const handed = /^#token=(.+)$/.exec(location.hash);
if (handed) {
  sessionStorage.setItem("token", decodeURIComponent(handed[1]));
  history.replaceState(null, "", location.pathname);
}

/**
 * @param {string} state
 * @param {string} message
 */
function unreachable(state, message) {
  return Object.assign(new Error(message), { state });
}

/**
 * @param {string} path
 * @param {RequestInit} [init]
 */
export async function request(path, init = {}) {
  const headers = new Headers(init.headers);
  headers.set("Authorization", `Bearer ${sessionStorage.getItem("token")}`);
  const response = await fetch(path, { ...init, headers, cache: "no-store" }).catch((error) => {
    if (init.signal?.aborted) throw error;
    throw unreachable("down", "The server has stopped. Start it with “inkgrove serve”.");
  });
  if (response.status === 401) {
    throw unreachable("wrong-token", "This page has no token. Open it with “inkgrove window”.");
  }
  return response;
}

/**
 * @param {string} key
 * @returns {Promise<any>}
 */
export async function getCached(key) {
  return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export async function setCached(key, value) {
  if (value === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, JSON.stringify(value));
}

/**
 * The window hands a link that asks for a new window to the user's browser.
 * @param {string} href
 */
export function openInBrowser(href) {
  Object.assign(document.createElement("a"), { href, target: "_blank", rel: "noreferrer" }).click();
}

/**
 * Has the window ask where to save a route's file, and write it there. pywebview's shared state
 * carries the request, because its function bridge needs `eval`, which the CSP forbids.
 * @param {string} path
 * @returns {Promise<string>} What came of it, for the user.
 */
export function saveFile(path) {
  const state = Object(window).pywebview?.state;
  if (!state) return Promise.resolve("Exporting works in the extension and in “inkgrove window”.");
  const id = crypto.randomUUID();
  return new Promise((resolve) => {
    state.addEventListener("change", (/** @type {CustomEvent} */ { detail: { key, value } }) => {
      if (key === "saved" && value.id === id) resolve(value.message);
    });
    state.save = { id, path };
  });
}
