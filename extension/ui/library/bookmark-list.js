/** A list of bookmarks, of which one is open in the detail pane and several may be selected. */

import { bookmarkActions } from "../actions/bookmarks.js";
import { redraw } from "../core/data.js";
import { fill, h } from "../core/dom.js";
import { day, number, titleOf } from "../core/format.js";
import { openPage } from "../core/host.js";
import { card, foundPassage } from "../parts/card.js";
import { button, iconButton } from "../parts/icons.js";
import { menuButton, rowList } from "../parts/rows.js";
import { route, showDetail } from "./routes.js";

/** @import {Bookmark} from "../core/types.js" */
/** @import {Row} from "../parts/rows.js" */

/** The actions that get a button of their own beside the selection's menu. */
const PROMINENT = ["move", "tag", "merge", "undo", "trash"];

/** @param {number} [folder] The folder that is listed, which its cards need not name. */
export function bookmarkList(folder) {
  /** @type {Bookmark[]} */
  let items = [];
  /** @type {Set<number>} */
  let selected = new Set();
  /** @type {number | null} Where a range starts. */
  let anchor = null;

  const selection = () => items.filter(({ id }) => selected.has(id));
  /** @param {Bookmark} bookmark */
  const targets = (bookmark) => (selected.has(bookmark.id) ? selection() : [bookmark]);

  /** @param {number[]} ids */
  function select(ids) {
    selected = new Set(ids);
    redraw();
  }

  /** @param {number} id */
  function toggle(id) {
    anchor = id;
    select(selected.has(id) ? [...selected].filter((other) => other !== id) : [...selected, id]);
  }

  /** @param {number} id */
  function extendTo(id) {
    const ids = items.map((bookmark) => bookmark.id);
    if (anchor === null || !ids.includes(anchor)) anchor = id;
    const [from, to] = [ids.indexOf(anchor), ids.indexOf(id)].sort((a, b) => a - b);
    select(ids.slice(from, to + 1));
  }

  /** @param {number} id */
  function open(id) {
    anchor = id;
    selected.clear();
    showDetail(id);
  }

  /**
   * @param {Bookmark} bookmark
   * @param {MouseEvent | KeyboardEvent} event
   */
  function activate(bookmark, event) {
    const modified = event.ctrlKey || event.metaKey;
    const onBox = event.target instanceof HTMLInputElement;
    // The box shows the selection, which a Shift+click on it may leave as it is.
    if (onBox) event.preventDefault();
    if (event instanceof KeyboardEvent && modified)
      return openPage(bookmark.url, foundPassage(bookmark));
    if (event.shiftKey) return extendTo(bookmark.id);
    if (modified && !selected.size && anchor === route().open && anchor) selected.add(anchor);
    if (modified || onBox) return toggle(bookmark.id);
    open(bookmark.id);
    if (event instanceof KeyboardEvent)
      requestAnimationFrame(() => document.getElementById("detail")?.focus());
    return undefined;
  }

  const list = rowList(
    { class: "bookmarks", role: "grid", "aria-label": "Bookmarks", "aria-multiselectable": true },
    {
      onKey(event, { key }) {
        if (event.key === " ") toggle(Number(key));
        else if (event.key === "a" && (event.ctrlKey || event.metaKey))
          select(items.map(({ id }) => id));
        else if (event.key === "Escape" && selected.size) select([]);
        else return false;
        return true;
      },
      onMove(event, { key }, from) {
        if (event.shiftKey && !selected.size) anchor = Number(from.key);
        if (event.shiftKey) extendTo(Number(key));
        else if (route().open && !selected.size) open(Number(key));
      },
    },
  );

  /**
   * @param {Bookmark} bookmark
   * @returns {Row}
   */
  function row(bookmark) {
    const { id } = bookmark;
    const box = { type: "checkbox", tabindex: -1, "aria-label": `Select ${titleOf(bookmark)}` };
    const date = () =>
      bookmark.deleted ? `deleted ${day(bookmark.deleted)}` : day(bookmark.created);
    return {
      key: String(id),
      data: [bookmark, selected.has(id)],
      attributes: {
        role: "row",
        "aria-selected": selected.has(id),
        "aria-current": route().open === id,
      },
      content: () =>
        h(
          "div",
          { role: "gridcell" },
          h("input", { ...box, checked: selected.has(id) }),
          card(bookmark, { folder: bookmark.folder_id !== folder, date: date() }),
        ),
      activate: (event) => activate(bookmark, event),
      menu: async () => bookmarkActions(targets(bookmark)),
      drag: () => ({ bookmarks: targets(bookmark) }),
    };
  }

  function selectionTools() {
    const actions = () => bookmarkActions(selection());
    /** @param {string} label */
    const run = (label) => () =>
      actions()
        .find((action) => action?.label === label)
        ?.run();
    return [
      iconButton("close", "Clear the selection", { onclick: () => select([]) }),
      h("strong", {}, `${number(selected.size)} selected`),
      actions().map(
        (action) =>
          action?.icon &&
          PROMINENT.includes(action.icon) &&
          button(action.label, run(action.label), { icon: action.icon, kind: "quiet small" }),
      ),
      menuButton("More actions", async () => actions()),
    ];
  }

  const bar = h("div", { class: "selection-bar", role: "group", "aria-label": "Selection" });
  return {
    element: h("div", {}, list.element, bar),
    focus: list.focus,
    /** @param {Bookmark[]} latest */
    show(latest) {
      items = latest;
      selected = new Set(selection().map(({ id }) => id));
      list.show(items.map(row));
      list.element.classList.toggle("selecting", selected.size > 0);
      bar.hidden = !selected.size;
      fill(bar, selected.size, () => selected.size > 0 && selectionTools());
    },
  };
}
