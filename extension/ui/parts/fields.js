/** Text that is edited in place. What is typed survives the popup closing, as a draft. */

import { mergedNote } from "../../background/notes.js";
import { h } from "../core/dom.js";
import { getCached, setCached } from "../core/host.js";
import { button } from "./icons.js";

/**
 * A draft is its text or, where that was typed over something, a pair of the two.
 * @param {string} key
 * @param {(text: string, over: string) => void} restore Called if a draft was left last time.
 */
export function draft(key, restore) {
  getCached(`draft:${key}`).then((kept) => {
    const [text, over = ""] = [kept].flat();
    if (typeof text === "string") restore(text, over);
  });
  return {
    /** @param {string} text */
    keep: (text, over = "") => setCached(`draft:${key}`, over ? [text, over] : text),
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
  const kept = draft(key, (text, over) => dirty || resume(text, over));

  /** @param {string} text */
  function type(text) {
    show(text);
    if (dirty) kept.keep(text, saved);
    else kept.drop();
  }

  /** Goes on with typing that began on an earlier version. @type {Parameters<typeof draft>[1]} */
  const resume = (text, over) => type(kind === "note" ? mergedNote(text, over, saved) : text);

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

  input.addEventListener("input", () => type(input.value));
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
      const over = saved;
      stored = saved = text;
      if (dirty) resume(input.value, over);
      else show(text);
    },
    focus() {
      element.hidden = false;
      input.focus();
    },
  };
}
