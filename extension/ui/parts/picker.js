/** A dialog that chooses one of many by typing: the ARIA combobox pattern. */

import { h, setAttributes } from "../core/dom.js";
import { Problem } from "../core/host.js";
import { showDialog } from "./dialog.js";
import { icon } from "./icons.js";

/** @typedef {{label: string, detail?: string, icon: string, run: () => unknown}} Choice */

const SHOWN = 60;

/**
 * @param {string} title
 * @param {string} prompt
 * @param {(typed: string) => Choice[] | Promise<Choice[]>} find
 */
export function pick(title, prompt, find) {
  /** @type {Choice[]} */
  let choices = [];
  let active = 0;
  const list = h("div", { class: "choices", role: "listbox", id: "choices", "aria-label": title });
  const input = h("input", {
    class: "input",
    role: "combobox",
    placeholder: prompt,
    autocomplete: "off",
    "aria-label": prompt,
    "aria-controls": "choices",
  });

  /** @param {number} index */
  function activate(index) {
    active = Math.max(0, Math.min(choices.length - 1, index));
    [...list.children].forEach((option, at) => (option.ariaSelected = String(at === active)));
    setAttributes(input, { "aria-activedescendant": list.children[active]?.id });
    list.children[active]?.scrollIntoView({ block: "nearest" });
  }

  /** @type {(choice: Choice, index: number) => HTMLElement} */
  const option = (choice, index) =>
    h(
      "div",
      {
        role: "option",
        id: `choice-${index}`,
        onclick() {
          activate(index);
          form.requestSubmit();
        },
      },
      icon(choice.icon),
      h("bdi", { class: "clip" }, choice.label),
      h("bdi", { class: "clip detail" }, choice.detail),
    );

  async function refresh() {
    const typed = input.value;
    const found = await find(typed.trim());
    if (typed !== input.value) return;
    choices = found.slice(0, SHOWN);
    list.replaceChildren(...choices.map(option));
    list.hidden = !choices.length;
    input.ariaExpanded = String(!list.hidden);
    activate(0);
  }

  let refreshed = Promise.resolve();
  input.addEventListener("input", () => (refreshed = refresh()));
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    activate(active + step);
  });
  const form = showDialog({
    title,
    body: [input, list],
    kind: "picker",
    async submit() {
      await refreshed;
      if (!choices.length) throw new Problem("Nothing matches. Try other words.");
      await choices[active].run();
    },
  });
  refreshed = refresh();
}
