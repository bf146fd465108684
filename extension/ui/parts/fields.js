/** Text that is edited in place. What is typed survives the popup closing, as a draft. */

import { h } from "../core/dom.js";
import { getCached, setCached } from "../core/host.js";
import { button } from "./icons.js";

/**
 * @param {string} key
 * @param {(text: string) => void} restore Called if a draft was left last time.
 */
export function draft(key, restore) {
  getCached(`draft:${key}`).then((text) => typeof text === "string" && restore(text));
  return {
    /** @param {string} text */
    keep: (text) => setCached(`draft:${key}`, text),
    drop: () => setCached(`draft:${key}`, undefined),
  };
}

/**
 * Leaving the field saves it, as does Enter (Ctrl+Enter in a note); Escape takes the typing back.
 * @param {object} options
 * @param {string} options.label
 * @param {string} options.key Names the draft.
 * @param {string} options.kind "note" may have several lines.
 * @param {(text: string) => Promise<unknown>} options.save
 * @param {string} [options.placeholder]
 * @param {boolean} [options.optional] Hidden while empty.
 */
export function textField({ label, key, kind, save, placeholder = label, optional = false }) {
  let saved = "";
  let dirty = false;
  const input = h("textarea", { rows: 1, dir: "auto", "aria-label": label, placeholder });
  input.spellcheck = kind === "note";
  const sizer = h("div", { class: "field-sizer" }, input);
  const bar = h(
    "div",
    // Keeping the focus in the text lets Discard act before leaving the field would save it.
    { class: "field-bar", onmousedown: (event) => event.preventDefault() },
    h("span", {}, "Draft"),
    button("Discard", discard, { kind: "quiet small" }),
    button("Save", commit, { kind: "primary small" }),
  );
  const element = h("div", { class: `field field-${kind}` }, sizer, bar);

  /** @param {string} text */
  function show(text) {
    if (input.value !== text) input.value = text;
    sizer.dataset.text = text || placeholder;
    dirty = text !== saved;
    bar.hidden = !dirty;
    element.hidden = optional && !text && !dirty && document.activeElement !== input;
  }
  const kept = draft(key, (text) => dirty || show(text));

  function discard() {
    kept.drop();
    show(saved);
  }

  async function commit() {
    if (!dirty) return show(saved);
    const [text, before] = [input.value, saved];
    saved = text;
    show(text);
    try {
      await save(text.trim());
    } catch (error) {
      saved = before;
      show(input.value);
      throw error;
    }
    return dirty || kept.drop();
  }

  input.addEventListener("input", () => {
    show(input.value);
    if (dirty) kept.keep(input.value);
    else kept.drop();
  });
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter" && (kind !== "note" || event.ctrlKey || event.metaKey)) commit();
    else if (event.key === "Escape" && dirty) discard();
    else return;
    event.preventDefault();
  });
  element.addEventListener("focusout", (event) => {
    if (!element.contains(/** @type {Node | null} */ (event.relatedTarget))) commit();
  });
  show("");

  let stored = "";
  return {
    element,
    /** @param {string} text The library's version, which never replaces typing. */
    update(text) {
      if (text === stored) return;
      stored = saved = text;
      show(dirty ? input.value : text);
    },
    focus() {
      element.hidden = false;
      input.focus();
    },
  };
}
