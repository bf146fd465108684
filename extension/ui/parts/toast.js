/** Short messages at the foot of the screen: what was done, and what went wrong. */

import { h } from "../core/dom.js";
import { Problem } from "../core/host.js";
import { button, iconButton } from "./icons.js";

const SHOWN_MS = 8000;

// A live region must be in the page before it is filled, or screen readers miss the message.
const region = h("div", { class: "toasts", role: "status" });
document.body.append(region);

/**
 * @param {string} message
 * @param {{label: string, run: () => unknown}} [action]
 */
export function toast(message, action) {
  const close = () => element.remove();
  const act = () => {
    close();
    return action?.run();
  };
  /** @type {HTMLElement} */
  const element = h(
    "div",
    { class: "toast" },
    h("span", { dir: "auto" }, message),
    action && button(action.label, act, { kind: "quiet" }),
    iconButton("close", "Dismiss", { onclick: close }),
  );
  region.replaceChildren(element);
  const expire = () => (element.matches(":hover, :focus-within") ? wait() : close());
  const wait = () => void setTimeout(expire, SHOWN_MS);
  wait();
}

// Actions need no error handling of their own: a Problem that nothing caught is shown here.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Problem)) return;
  event.preventDefault();
  toast(event.reason.message);
});
