// Where the port and the token come from: pasted, written into our folder, or the native host.

import { prove } from "./proof.js";
import { getState, setState } from "./store.js";

/** @import {Pairing} from "./types" */

const DEFAULT_PORT = 47615;
const NATIVE_HOST = "inkgrove.launcher";
const LAUNCH_PAUSE_MS = 10_000;

let lastLaunch = -Infinity;

/**
 * The pairings to try, in order. The file is read every time, as the server may rewrite it.
 * @returns {Promise<Pairing[]>}
 */
export async function pairings() {
  const written = fetch(chrome.runtime.getURL("extension/pairing.json"), { cache: "no-store" })
    .then((response) => response.json())
    .catch(() => null);
  return (await Promise.all([getState("pairing"), written])).filter((found) => found?.token);
}

/**
 * Keeps a pasted token, if the server proves to know it.
 * @param {string} token
 * @param {number | string} [port]
 */
export async function pair(token, port) {
  const pairing = { token: String(token ?? "").trim(), port: Number(port || DEFAULT_PORT) };
  if (!pairing.token) throw new Error("Paste the token that “inkgrove token” prints.");
  if (!Number.isInteger(pairing.port) || pairing.port < 1 || pairing.port > 65535) {
    throw new Error("The port is a whole number from 1 to 65535.");
  }
  await prove(pairing);
  await setState("pairing", pairing);
}

/**
 * Has the native host start the server, where the user has run `inkgrove autostart on`. It pairs
 * an unpaired extension too, but never moves a paired one to another data folder.
 * @param {Pairing[]} known
 * @returns {Promise<Pairing | null>}
 */
export async function launch(known) {
  if (performance.now() - lastLaunch < LAUNCH_PAUSE_MS) return null;
  const answer = await chrome.runtime.sendNativeMessage(NATIVE_HOST, {}).catch(() => null);
  // Asking a missing host costs nothing, but one that is there starts a process each time.
  if (answer) lastLaunch = performance.now();
  if (!answer?.token) return null;
  if (known.length && !known.some(({ token }) => token === answer.token)) return null;
  const pairing = { port: answer.port, token: answer.token };
  if (!known.some(({ port }) => port === pairing.port)) await setState("pairing", pairing);
  return pairing;
}
