// Requests to the server, for the background and for the extension's own pages.

import { launch, pairings } from "./pairing.js";
import { ConnectionError, prove, reach } from "./proof.js";
import { libraries, setState } from "./store.js";

/** @import {Link, Pairing} from "./types" */

export { ConnectionError };

/** @type {Promise<Link> | null} */
let connecting = null;

/** @param {Pairing[]} known */
async function findServer(known) {
  /** @type {ConnectionError | undefined} */
  let trouble;
  for (const pairing of known) {
    try {
      return await prove(pairing);
    } catch (error) {
      if (!(error instanceof ConnectionError)) throw error;
      // A server that answered says more about what is wrong than a silent port.
      if (!trouble || trouble.state === "down") trouble = error;
    }
  }
  const started = !trouble || trouble.state === "down" ? await launch(known) : null;
  if (started) return prove(started);
  throw trouble ?? new ConnectionError("unpaired");
}

/**
 * The demo is shown only while it answers, and never becomes the user's own library.
 * @param {Link | undefined} link
 * @param {Pairing[]} known
 */
async function noteLibrary(link, known) {
  const before = await libraries();
  const named = known.find((pairing) => pairing.library)?.library;
  const own = link && !link.demo ? link.library : before.own || named || "";
  const shown = link?.library ?? own;
  if (own !== before.own || shown !== before.shown) await setState("libraries", { own, shown });
}

async function attempt() {
  const known = await pairings();
  let link;
  try {
    link = await findServer(known);
    return link;
  } finally {
    await noteLibrary(link, known);
  }
}

/** Proves the server anew, since another program may have taken its port since the last request. */
export function connect() {
  connecting ??= attempt().finally(() => (connecting = null));
  return connecting;
}

/**
 * @param {Link} link
 * @param {string} path
 * @param {RequestInit} [init]
 */
export async function send(link, path, init = {}) {
  const headers = new Headers(init.headers);
  headers.set("Authorization", `Bearer ${link.token}`);
  headers.set("Inkgrove-Library", link.library);
  const response = await reach(link.port, path, { ...init, headers });
  if (response.status === 401) throw new ConnectionError("wrong-token");
  return response;
}

/**
 * @param {string} path from `/api/` on
 * @param {RequestInit} [init]
 */
export async function request(path, init) {
  return send(await connect(), path, init);
}

/**
 * The options of a POST that carries `value` as JSON.
 * @param {unknown} value
 * @returns {RequestInit}
 */
export function posting(value) {
  // A selection can end in half an emoji, which is not valid Unicode and would be refused.
  const body = JSON.stringify(value, (_, item) =>
    typeof item === "string" ? item.toWellFormed() : item,
  );
  return { method: "POST", headers: { "Content-Type": "application/json" }, body };
}

/**
 * The decoded answer; a failure is thrown with the server's message.
 * @param {Response} response
 */
export async function decode(response) {
  if (response.ok) return response.json();
  const failure = await response.json().catch(() => null);
  throw new Error(failure?.message ?? `The server answered with status ${response.status}.`);
}
