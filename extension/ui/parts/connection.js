/** Says what is wrong between this screen and the server, and offers the way to mend it. */

import { fill, h } from "../core/dom.js";
import { counted, shortened } from "../core/format.js";
import { inExtension, tell } from "../core/host.js";
import { checkNow, live } from "../core/live.js";
import { button, icon } from "./icons.js";

/** @import {Change, Connection, Part} from "../core/types.js" */

const DEFAULT_PORT = 47615;
const TITLES = {
  ok: "Changes are waiting",
  unpaired: "Connect to your library",
  down: "Working offline",
  "wrong-token": "The token does not match",
  "no-permission": "Inkgrove needs a permission",
};

/**
 * Shows the commands that a message quotes as code.
 * @param {string} message
 */
export function withCommands(message) {
  return message
    .split(/[“`](inkgrove [^”`]+)[”`]/)
    .map((part, index) => (index % 2 ? h("code", {}, part) : part));
}

export function pairingForm() {
  const token = h("input", {
    class: "input",
    type: "password",
    required: true,
    autocomplete: "off",
  });
  const range = { type: "number", min: 1, max: 65535, value: DEFAULT_PORT };
  const port = h("input", { class: "input", required: true, ...range });
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await tell({ type: "pair", token: token.value.trim(), port: Number(port.value) });
      location.reload();
    } catch (error) {
      problem.replaceChildren(...withCommands(Object(error).message));
    }
  }
  return h(
    "form",
    { class: "pairing", onsubmit },
    h("label", { class: "labelled" }, "Token", token),
    h("label", { class: "labelled" }, "Port", port),
    h("button", { class: "button primary" }, "Pair"),
    problem,
  );
}

async function askPermission() {
  await chrome.permissions.request({ origins: ["http://127.0.0.1/*"] });
  await checkNow();
}

/** @param {Connection["state"]} state */
function remedy(state) {
  if (state === "no-permission") return button("Allow", askPermission, { kind: "primary small" });
  if (state === "down" || state === "ok") return button("Try again", checkNow, { kind: "small" });
  return inExtension && pairingForm();
}

/**
 * The user's words in a change, so that they can be rescued from one that was refused.
 * @param {Change} change
 */
function wordsIn({ bookmark, ...change }) {
  const highlights = bookmark?.highlights ?? [];
  const quotes = highlights.map((/** @type {{exact: string}} */ { exact }) => exact);
  const words = [...quotes, change.exact, change.note, change.title, change.tags?.join(", ")];
  return words.filter(Boolean).join("\n") || String(bookmark?.url ?? change.page ?? change.pages);
}

/** @param {Connection["refused"][number]} refusal */
function refusedChange({ id, change, message }) {
  /** @param {string} type */
  const decide = (type) => () => tell({ type, id }).then(checkNow);
  const copy = async () => (await import("../actions/copying.js")).copy(wordsIn(change));
  return h(
    "li",
    {},
    h("blockquote", { class: "quote", dir: "auto" }, shortened(wordsIn(change), 200)),
    h("p", {}, withCommands(message)),
    h(
      "div",
      { class: "button-row" },
      button("Retry", decide("retry"), { kind: "small" }),
      button("Copy", copy, { kind: "small" }),
      button("Discard", decide("discard"), { kind: "small" }),
    ),
  );
}

/** @returns {Part} */
export function connectionNotices() {
  const [trouble, waits, refusals] = [h("div"), h("p", { class: "waiting" }), h("div")];
  /** @param {string} title */
  const heading = (title) => h("h2", {}, icon("alert"), title);
  return {
    element: h("div", { class: "notices", role: "status" }, trouble, refusals),
    draw() {
      const { state, message, waiting, refused } = live.connection;
      const verb = waiting === 1 ? "is" : "are";
      const count = waiting
        ? `${counted(waiting, "change")} ${verb} waiting, safe in this browser.`
        : "";
      fill(waits, count, () => count);
      fill(
        trouble,
        [state, message],
        () =>
          message &&
          h(
            "div",
            { class: "notice-box", "data-state": state },
            heading(TITLES[state]),
            h("p", {}, withCommands(message)),
            h("div", { class: "remedy" }, remedy(state), waits),
          ),
      );
      fill(
        refusals,
        refused,
        () =>
          refused.length > 0 &&
          h(
            "div",
            { class: "notice-box refused" },
            heading(`${counted(refused.length, "change")} could not be saved`),
            h("ul", {}, refused.map(refusedChange)),
          ),
      );
    },
  };
}
