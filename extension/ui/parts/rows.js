/** What trees and lists share: one tab stop, arrow keys, a menu for each row, drag and drop. */

import { fill, h, keyed, setAttributes } from "../core/dom.js";
import { iconButton } from "./icons.js";

/** @import {Attributes, Child} from "../core/dom.js" */
/** @import {Action, Bookmark, Folder} from "../core/types.js" */

/** @typedef {{bookmarks?: Bookmark[], folder?: Folder, tag?: string}} Dragged */

/**
 * @typedef {object} Row
 * @property {string} key
 * @property {unknown} data Everything that `content` depends on.
 * @property {() => Child} content
 * @property {Attributes} [attributes]
 * @property {(event: MouseEvent | KeyboardEvent) => unknown} [activate] On a click, or Enter.
 * @property {() => Promise<(Action | null)[]>} [menu] Its code loads when it is first needed.
 * @property {() => Dragged} [drag]
 * @property {(dragged: Dragged) => (() => unknown) | undefined} [drop] What dropping would do.
 */

const PAGE_STEP = 8;

/** @type {Dragged | null} */
let dragged = null;

/**
 * @param {Promise<(Action | null)[]>} actions
 * @param {Element | {x: number, y: number}} at
 */
async function openMenu(actions, at) {
  (await import("./menu.js")).showMenu(await actions, at);
}

/**
 * @param {string} label
 * @param {() => Promise<(Action | null)[]>} actions
 */
export function menuButton(label, actions) {
  const onclick = () => openMenu(actions(), element);
  const element = iconButton("more", label, { "aria-haspopup": "menu", onclick });
  return element;
}

/** The pointer's way to a row's menu; the keyboard's is the menu key, or Shift+F10. */
export function rowMenuButton() {
  return iconButton("more", "Actions", { class: "icon-button row-menu", tabindex: -1 });
}

/**
 * @param {HTMLElement} element
 * @param {(dragged: Dragged) => (() => unknown) | undefined} drop
 */
export function acceptDrops(element, drop) {
  element.addEventListener("dragover", (event) => {
    if (!dragged || !drop(dragged)) return;
    event.preventDefault();
    element.dataset.dropping = "";
  });
  element.addEventListener("dragleave", () => delete element.dataset.dropping);
  element.addEventListener("drop", (event) => {
    delete element.dataset.dropping;
    if (!dragged) return;
    event.preventDefault();
    drop(dragged)?.();
  });
}

/**
 * @param {Attributes} attributes The container's role and label.
 * @param {object} hooks
 * @param {(event: KeyboardEvent, row: Row) => boolean} [hooks.onKey] True if it took the key.
 * @param {(event: KeyboardEvent, to: Row, from: Row) => void} [hooks.onMove]
 */
export function rowList(attributes, { onKey, onMove } = {}) {
  const element = h("div", attributes);
  /** @type {Row[]} */
  let rows = [];
  let stop = "";

  /** @param {string} key */
  const indexOf = (key) => rows.findIndex((row) => row.key === key);
  /** @param {number} index */
  const nodeAt = (index) => /** @type {HTMLElement | undefined} */ (element.children[index]);

  /** @param {string} key */
  function moveStop(key) {
    nodeAt(indexOf(stop))?.setAttribute("tabindex", "-1");
    stop = key;
    nodeAt(indexOf(stop))?.setAttribute("tabindex", "0");
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Row} row
   * @param {HTMLElement} node
   */
  function press(event, row, node) {
    const { key } = event;
    const here = indexOf(row.key);
    /** @type {Record<string, number>} */
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE_STEP, PageUp: -PAGE_STEP };
    const step = { ...steps, Home: -Infinity, End: Infinity }[key];
    if (step) {
      const target = Math.max(0, Math.min(rows.length - 1, here + step));
      nodeAt(target)?.focus();
      onMove?.(event, rows[target], row);
    } else if (onKey?.(event, row)) {
      // Taken by the tree or the list.
    } else if (key === "Enter") row.activate?.(event);
    else if (row.menu && (key === "ContextMenu" || (key === "F10" && event.shiftKey))) {
      openMenu(row.menu(), node.querySelector(".row-menu") ?? node);
    } else if (key === "F2" || key === "Delete") {
      row.menu?.().then((actions) => actions.find((action) => action?.key === key)?.run());
    } else return;
    event.preventDefault();
  }

  /** @param {Row} row */
  function create(row) {
    /** @type {HTMLElement} */
    const node = h("div", {
      onfocusin: () => moveStop(row.key),
      onkeydown: (event) => press(event, row, node),
      onclick(event) {
        const opener = event.target.closest(".row-menu");
        node.focus({ preventScroll: true });
        if (opener && row.menu) openMenu(row.menu(), opener);
        else if (!event.target.closest("a")) row.activate?.(event);
      },
      oncontextmenu(event) {
        if (!row.menu || event.target.closest("a")) return;
        event.preventDefault();
        // On Linux the button is still down here, and its release would dismiss the menu.
        const open = () => row.menu && openMenu(row.menu(), event);
        if (event.buttons) addEventListener("pointerup", () => setTimeout(open), { once: true });
        else open();
      },
      ondragstart(event) {
        dragged = row.drag?.() ?? null;
        event.dataTransfer.setData("application/x-inkgrove", row.key);
      },
      ondragend: () => (dragged = null),
    });
    acceptDrops(node, (what) => row.drop?.(what));
    return {
      element: node,
      /** @param {Row} latest */
      update(latest) {
        row = latest;
        const tabindex = row.key === stop ? 0 : -1;
        setAttributes(node, { ...row.attributes, tabindex, draggable: !!row.drag });
        fill(node, row.data, row.content);
      },
    };
  }
  const arrange = keyed(element, (row) => row.key, create);

  return {
    element,
    /** @param {Row[]} latest */
    show(latest) {
      const hadFocus = element.contains(document.activeElement);
      const place = indexOf(stop);
      rows = [...new Map(latest.map((row) => [row.key, row])).values()];
      // When the current row goes, its successor takes over.
      if (indexOf(stop) < 0) stop = rows[Math.max(0, Math.min(place, rows.length - 1))]?.key ?? "";
      arrange(rows);
      element.hidden = !rows.length;
      if (hadFocus && !element.contains(document.activeElement)) nodeAt(indexOf(stop))?.focus();
    },
    focus: (key = stop) => nodeAt(indexOf(key))?.focus(),
    /** @param {string} key */
    reveal: (key) => nodeAt(indexOf(key))?.scrollIntoView({ block: "nearest" }),
  };
}
