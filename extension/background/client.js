// Requests to the server, for the background and for the extension's own pages.

import { launch, pairings } from "./pairing.js";
import { ConnectionError, prove, reach } from "./proof.js";
import { libraries, updateLibraries } from "./store.js";

/** @import {Link} from "./types" */

/** @type {Promise<Link> | null} */
let connecting = null;

async function findServer() {
  const known = await pairings();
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

/** The user's library. Until a server has answered, it is the one that the pairing file names. */
export async function ownLibrary() {
  const { own } = await libraries();
  if (own) return own;
  const named = (await pairings()).find(({ library }) => library)?.library ?? "";
  if (named) await updateLibraries((now) => ({ own: now.own || named, shown: now.shown || named }));
  return named;
}

/**
 * The demo is shown only while it answers, and never becomes the user's own library.
 * @param {Link | undefined} link
 */
async function noteLibrary(link) {
  const before = await libraries();
  const own = link && !link.demo ? link.library : await ownLibrary();
  const shown = link?.library ?? own;
  if (own !== before.own || shown !== before.shown) await updateLibraries(() => ({ own, shown }));
}

async function attempt() {
  let link;
  try {
    link = await findServer();
    return link;
  } finally {
    await noteLibrary(link);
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
