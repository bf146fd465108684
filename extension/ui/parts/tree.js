/** The ARIA tree pattern. Only the rows of open branches exist, so a large tree costs little. */

import { redraw } from "../core/data.js";
import { h } from "../core/dom.js";
import { number } from "../core/format.js";
import { icon } from "./icons.js";
import { rowList, rowMenuButton } from "./rows.js";

/** @import {Child} from "../core/dom.js" */
/** @import {Row} from "./rows.js" */

/**
 * A branch without `activate` opens and closes on a click. `label` is what typing finds.
 * @typedef {Row & {label?: string, children?: () => Item[], current?: boolean}} Item
 */

const SIBLINGS_AT_ONCE = 100;
const TYPING_MS = 700;

/**
 * The content of a folder's or a tag's row.
 * @param {string} iconName
 * @param {string} name
 * @param {number} count
 * @param {{mark?: Child, menu?: boolean}} [options]
 */
export function branchContent(iconName, name, count, { mark, menu = true } = {}) {
  return [
    h("span", { class: "twisty" }, icon("chevron")),
    icon(iconName),
    h("bdi", { class: "name clip", title: name }, name),
    mark,
    h("span", { class: "count" }, number(count)),
    menu && rowMenuButton(),
  ];
}

/**
 * A row of plain words, such as "Show more".
 * @param {string} key
 * @param {string} text
 * @param {() => unknown} [activate]
 * @returns {Item}
 */
export function noticeItem(key, text, activate) {
  const attributes = { class: activate ? "notice action" : "notice" };
  return { key, data: text, content: () => text, attributes, activate };
}

/**
 * @param {string} label
 * @param {{get: () => string[], set: (keys: string[]) => void}} open The open branches.
 */
export function tree(label, open) {
  /** @type {Map<string, {item: Item, parent: string}>} */
  let visible = new Map();
  /** @type {Map<string, number>} How many children are shown, where the user asked for more. */
  const limits = new Map();
  let typed = { text: "", at: 0 };

  /** @param {string} key */
  const isOpen = (key) => open.get().includes(key);
  /** @param {string} key */
  function toggle(key) {
    open.set(isOpen(key) ? open.get().filter((other) => other !== key) : [...open.get(), key]);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {string} from
   */
  function typeAhead(event, from) {
    const earlier = event.timeStamp - typed.at < TYPING_MS ? typed.text : "";
    typed = { text: earlier + event.key.toLowerCase(), at: event.timeStamp };
    const items = [...visible.values()].map(({ item }) => item);
    const start = items.findIndex(({ key }) => key === from) + (earlier ? 0 : 1);
    const match = [...items.slice(start), ...items.slice(0, start)].find((item) =>
      item.label?.toLowerCase().startsWith(typed.text),
    );
    if (match) list.focus(match.key);
  }

  /** @type {(event: KeyboardEvent, row: Row) => boolean} */
  function onKey(event, { key }) {
    const place = visible.get(key);
    if (!place || event.ctrlKey || event.metaKey || event.altKey) return false;
    const expanded = !!place.item.children && isOpen(key);
    if (event.key === "ArrowRight") {
      if (expanded) list.focus([...visible].find(([, { parent }]) => parent === key)?.[0]);
      else if (place.item.children) toggle(key);
    } else if (event.key === "ArrowLeft") {
      if (expanded) toggle(key);
      else list.focus(place.parent);
    } else if (/^[\p{L}\p{N}]$/u.test(event.key)) typeAhead(event, key);
    else return false;
    return true;
  }

  const list = rowList({ class: "tree", role: "tree", "aria-label": label }, { onKey });

  /**
   * @param {Item[]} items
   * @param {string} parent
   */
  function capped(items, parent) {
    const limit = limits.get(parent) ?? SIBLINGS_AT_ONCE;
    const branches = items.filter((item) => item.label !== undefined).length;
    if (branches <= limit) return items;
    const more = noticeItem(`${parent}/siblings`, `Show more (${number(branches - limit)})`, () => {
      limits.set(parent, limit + SIBLINGS_AT_ONCE);
      redraw();
    });
    return [...items.slice(0, limit), more, ...items.slice(branches)];
  }

  /** @type {(items: Item[], parent: string, level: number) => Row[]} */
  function flatten(items, parent, level) {
    return capped(items, parent).flatMap((item, index, siblings) => {
      // A tag with several parents shows under the first that is open.
      if (visible.has(item.key)) return [];
      visible.set(item.key, { item, parent });
      const expanded = item.children && isOpen(item.key);
      /** @type {Row} */
      const row = {
        ...item,
        attributes: {
          class: "branch",
          ...item.attributes,
          role: "treeitem",
          style: { "--level": level - 1 },
          "aria-level": level,
          "aria-posinset": index + 1,
          "aria-setsize": siblings.length,
          "aria-expanded": expanded,
          "aria-selected": item.current,
        },
        activate(event) {
          const onTwisty = event.target instanceof Element && event.target.closest(".twisty");
          if (item.children && (onTwisty || !item.activate)) return toggle(item.key);
          return item.activate?.(event);
        },
      };
      return expanded ? [row, ...flatten(item.children?.() ?? [], item.key, level + 1)] : [row];
    });
  }

  return {
    ...list,
    /** @param {Item[]} items */
    show(items) {
      visible = new Map();
      list.show(flatten(items, "", 1));
    },
  };
}
