/** A pop-up menu that follows the ARIA menu pattern. */

import { h } from "../core/dom.js";
import { icon } from "./icons.js";

/** @import {Action} from "../core/types.js" */

const MARGIN = 6;

/**
 * @param {Action} action
 * @param {() => void} close
 */
function entry({ label, run, icon: name, key, danger, checked, color }, close) {
  const attributes = {
    type: "button",
    tabindex: -1,
    "aria-checked": checked,
    onclick() {
      close();
      return run();
    },
  };
  if (color) {
    const swatch = { class: "swatch", role: "menuitemradio", "data-color": color, title: label };
    return h("button", { ...attributes, ...swatch, "aria-label": label });
  }
  const role = checked === undefined ? "menuitem" : "menuitemcheckbox";
  return h(
    "button",
    { ...attributes, role, class: danger ? "menu-item danger" : "menu-item" },
    name ? icon(name) : h("span", { class: "icon" }),
    h("span", { class: "clip" }, label),
    checked && icon("check"),
    key && h("kbd", { "aria-hidden": true }, key === "Delete" ? "Del" : key),
  );
}

/**
 * @param {(Action | null)[]} actions A null draws a line.
 * @param {Element | {x: number, y: number}} at The button that opens it, or the pointer.
 */
export function showMenu(actions, at) {
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const close = () => {
    menu.remove();
    opener?.focus({ preventScroll: true });
  };
  const menu = h(
    "div",
    { class: "menu", role: "menu", "aria-label": "Actions", popover: "auto" },
    actions.map((action) => (action ? entry(action, close) : h("hr"))),
  );
  const items = [...menu.querySelectorAll("button")];
  menu.addEventListener("toggle", () => menu.matches(":popover-open") || menu.remove());
  menu.addEventListener("keydown", (event) => {
    const here = items.findIndex((item) => item === document.activeElement);
    const [next, previous] = [here + 1, here - 1];
    /** @type {Record<string, number>} */
    const moves = { ArrowDown: next, ArrowRight: next, ArrowUp: previous, ArrowLeft: previous };
    const target = { ...moves, Home: 0, End: -1 }[event.key];
    if (target !== undefined) items.at(target % items.length)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
    else return;
    event.preventDefault();
  });
  document.body.append(menu);
  menu.showPopover();

  const { width, height } = menu.getBoundingClientRect();
  const box = at instanceof Element ? at.getBoundingClientRect() : null;
  const { x, y } = box ? { x: box.right - width, y: box.bottom + 4 } : /** @type {DOMPoint} */ (at);
  menu.style.left = `${Math.max(MARGIN, Math.min(x, innerWidth - width - MARGIN))}px`;
  menu.style.top = `${Math.max(MARGIN, Math.min(y, innerHeight - height - MARGIN))}px`;
  items[0].focus();
}
