/** Builds elements. Strings only ever become text nodes, so users' text stays text. */

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[] & {}} Children */
/**
 * @typedef {Record<string, string | number | boolean | null | undefined
 *   | ((event: any) => unknown) | Record<string, string | number>>} Attributes
 */

/**
 * Functions become listeners, and an object sets style properties (which the CSP allows).
 * @param {HTMLElement | SVGElement} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value == null || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else if (typeof value === "object") {
      for (const [key, item] of Object.entries(value)) element.style.setProperty(key, String(item));
    } else if (element.getAttribute(name) !== String(value)) {
      element.setAttribute(name, String(value));
    }
  }
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child == null || child === false || child === "") return [];
  return [typeof child === "number" ? String(child) : child];
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...nodes(children));
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...nodes(children));
  return element;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** @param {Element} element */
function controls(element) {
  return [...element.querySelectorAll("a[href], button, input, select, summary")];
}

/**
 * Rebuilds an element's content only when `data` has changed, keeping the keyboard's place in it.
 * @param {Element} element
 * @param {unknown} data Everything that `content` depends on.
 * @param {() => Child} content
 */
export function fill(element, data, content) {
  const signature = JSON.stringify(data) ?? "";
  if (shown.get(element) === signature) return;
  shown.set(element, signature);
  const active = document.activeElement;
  const place = active && element.contains(active) ? controls(element).indexOf(active) : -1;
  element.replaceChildren(...nodes(content()));
  if (place < 0) return;
  const after = /** @type {HTMLElement[]} */ (controls(element));
  (after[place] ?? after.at(-1))?.focus({ preventScroll: true });
}

/**
 * Keeps one child for each item, so that an update disturbs no focus, scrolling or typing.
 * @template T
 * @param {Element} container
 * @param {(item: T) => string} keyOf
 * @param {(item: T) => {element: Element, update: (item: T) => void}} create
 * @returns {(items: T[]) => void}
 */
export function keyed(container, keyOf, create) {
  /** @type {Map<string, ReturnType<typeof create>>} */
  const parts = new Map();
  return (items) => {
    const wanted = new Map(items.map((item) => [keyOf(item), item]));
    for (const [key, part] of parts) {
      if (wanted.has(key)) continue;
      parts.delete(key);
      part.element.remove();
    }
    let next = container.firstElementChild;
    for (const [key, item] of wanted) {
      const part = parts.get(key) ?? create(item);
      parts.set(key, part);
      part.update(item);
      if (part.element === next) next = next.nextElementSibling;
      else container.insertBefore(part.element, next);
    }
  };
}

/**
 * Whether a key press belongs to a text field or a dialog, and so is no shortcut.
 * @param {Event} event
 */
export function isTyping({ target }) {
  return target instanceof Element && !!target.closest("input, textarea, select, dialog, .menu");
}
