// Makes sure that whatever listens on the port knows the token, before it is sent anything.

/** @import {Link, Pairing} from "./types" */

const ANSWER_WITHIN_MS = 8000;

/** @typedef {"unpaired" | "down" | "wrong-token" | "no-permission"} Trouble */

const MESSAGES = {
  unpaired: "Inkgrove is not paired yet. Run “inkgrove serve”, or paste its token.",
  down: "The Inkgrove server is not running. Start it with “inkgrove serve”.",
  "wrong-token": "The server does not know this token. Paste the one that “inkgrove token” prints.",
  "no-permission": "The browser does not let Inkgrove reach 127.0.0.1. Give it that permission.",
};

export class ConnectionError extends Error {
  name = "ConnectionError";

  /**
   * @param {Trouble} state
   * @param {string} [message]
   */
  constructor(state, message = MESSAGES[state]) {
    super(message);
    this.state = state;
  }
}

/**
 * `fetch` from the local server, failing with the reason why it cannot be reached.
 * @param {number} port
 * @param {string} path
 * @param {RequestInit} init
 */
export async function reach(port, path, init) {
  /** @type {RequestInit} */
  const guarded = { ...init, cache: "no-store", credentials: "omit", redirect: "error" };
  try {
    return await fetch(`http://127.0.0.1:${port}${path}`, guarded);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") throw error;
    const permitted = await chrome.permissions.contains({ origins: ["http://127.0.0.1/*"] });
    throw new ConnectionError(permitted ? "down" : "no-permission");
  }
}

/**
 * @param {string} token
 * @param {string} text
 */
async function sign(token, text) {
  const encoder = new TextEncoder();
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", encoder.encode(token), algorithm, false, [
    "sign",
  ]);
  const signature = new Uint8Array(await crypto.subtle.sign("HMAC", key, encoder.encode(text)));
  return Array.from(signature, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {Pairing} pairing
 * @returns {Promise<Link>}
 */
export async function prove({ port, token }) {
  const nonce = crypto.randomUUID();
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  const response = await reach(port, `/api/hello?nonce=${nonce}`, { signal });
  const hello = await response.json().catch(() => null);
  if (typeof hello?.proof !== "string") {
    throw new ConnectionError(
      "down",
      `Port ${port} answers, but not as a working Inkgrove server. Run “inkgrove doctor”.`,
    );
  }
  // The port is signed too, so that a proof cannot be relayed from the real server elsewhere.
  if (hello.proof !== (await sign(token, `inkgrove:${port}:${hello.library}:${nonce}`))) {
    throw new ConnectionError("wrong-token");
  }
  return { port, token, library: hello.library, demo: Boolean(hello.demo) };
}
