/** Modal dialogs. A failure shows inside the dialog, so that nothing typed is lost. */

import { h } from "../core/dom.js";
import { Problem } from "../core/host.js";
import { button } from "./icons.js";

/** @import {Child} from "../core/dom.js" */

/**
 * @param {object} options
 * @param {string} options.title
 * @param {Child} options.body
 * @param {string} [options.confirm] The main button's label.
 * @param {() => unknown} [options.submit]
 * @param {string} [options.kind] "danger" or "wide".
 */
export function showDialog({ title, body, confirm, submit, kind = "" }) {
  const problem = h("p", { class: "problem", role: "alert" });
  const form = h(
    "form",
    {},
    h("h2", { id: "dialog-title", dir: "auto" }, title),
    body,
    problem,
    h(
      "div",
      { class: "dialog-buttons" },
      button(submit ? "Cancel" : "Close", () => dialog.close()),
      confirm && h("button", { class: "button primary" }, confirm),
    ),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { class: kind, "aria-labelledby": "dialog-title" }, form);
  let busy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await submit?.();
      dialog.close();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      problem.textContent = error.message;
    } finally {
      busy = false;
    }
  });
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    // Left alone, the key would close the whole popup.
    event.preventDefault();
    dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return form;
}

/**
 * Asks for one line of text.
 * @param {{title: string, label: string, confirm: string, value?: string}} options
 * @param {(text: string) => unknown} submit
 */
export function askText({ title, label, confirm, value = "" }, submit) {
  const input = h("input", {
    class: "input",
    required: true,
    dir: "auto",
    autocomplete: "off",
    value,
  });
  const body = h("label", { class: "labelled" }, label, input);
  showDialog({ title, body, confirm, submit: () => submit(input.value.trim()) });
  input.select();
}
