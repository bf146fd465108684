// The note editor. Any site can embed this page, so it can do only what the ticket that the content
// script hands it allows: edit one note.

import { h } from "./core/dom.js";

/** @typedef {{note: string, tags: string[]}} Writing */

const OFFERED = 6;
const COMMA = /[,，、]/;

/** @param {string} ticket @param {string} action @param {object} [fields] */
async function ask(ticket, action, fields) {
  const answer = await chrome.runtime.sendMessage({ type: "editor", ticket, action, ...fields });
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/**
 * Tags with commas between them. Below are completions of the last, or suggestions for the page.
 * @param {string} ticket
 * @param {string[]} initial
 */
function tagsField(ticket, initial) {
  const input = h("input", {
    class: "input",
    dir: "auto",
    autocomplete: "off",
    "aria-label": "Tags",
    placeholder: "Tags, with commas between them",
  });
  const offers = h("div", { class: "chips", role: "group", "aria-label": "Suggested tags" });
  const untouched = (input.value = initial.map((tag) => `${tag}, `).join(""));
  const parts = () => input.value.split(COMMA).map((tag) => tag.trim());
  // An imported tag may itself hold a comma.
  const tags = () => (input.value === untouched ? initial : parts().filter(Boolean));

  /** @param {string} tag */
  function accept(tag) {
    input.value = `${[...parts().slice(0, -1), tag].filter(Boolean).join(", ")}, `;
    input.focus();
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  async function offer() {
    const prefix = parts().at(-1);
    const { completions, suggestions } = await ask(ticket, "suggest", { prefix });
    if (prefix !== parts().at(-1)) return;
    /** @type {string[]} */
    const names = prefix ? completions : suggestions;
    const fresh = names.filter((tag) => !parts().includes(tag)).slice(0, OFFERED);
    offers.replaceChildren(
      ...fresh.map((tag) => h("button", { class: "chip offer", onclick: () => accept(tag) }, tag)),
    );
  }

  input.addEventListener("input", offer);
  input.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowDown") offers.querySelector("button")?.focus();
  });
  offer();
  return { input, offers, tags };
}

/** @param {{ticket: string, focus: boolean}} greeting @param {MessagePort} port */
async function open({ ticket, focus }, port) {
  const main = document.body.appendChild(h("main"));
  const problem = h("p", { class: "problem", role: "alert" });
  let unsaved = false;
  const report = (done = false) => port.postMessage({ done, unsaved, height: main.offsetHeight });
  /** @param {Error} error */
  const fail = (error) => void (problem.textContent = error.message);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.isComposing) report(true);
  });

  const loaded = await ask(ticket, "load").catch(fail);
  if (!loaded) {
    main.append(problem);
    return report();
  }
  /** @type {Writing} */
  const start = loaded.draft ?? loaded;
  const note = h("textarea", { class: "input", dir: "auto", "aria-label": "Note" }, start.note);
  note.placeholder = loaded.exact ? "A note on this passage" : "A note on this page";
  const { input, offers, tags } = tagsField(ticket, start.tags);
  const hint = h("span", {}, loaded.draft ? "Draft, not saved yet" : "Ctrl+Enter saves");
  const over = { note: loaded.note, tags: loaded.tags };
  const writing = () => ({ note: note.value, tags: tags(), over });

  /** @param {string} action @param {object} fields */
  async function finish(action, fields) {
    if (!(await ask(ticket, action, fields).catch(fail))) return;
    unsaved = false;
    report(true);
  }
  const save = () => finish("save", writing());
  const discard = () => finish("draft", { draft: null });

  main.append(
    h(
      "h1",
      { class: "clamp", dir: "auto", "data-color": loaded.color },
      loaded.exact ?? loaded.title,
    ),
    note,
    input,
    offers,
    problem,
    h(
      "footer",
      {},
      hint,
      h("button", { class: "button small quiet", onclick: discard }, "Cancel"),
      h("button", { class: "button small primary", onclick: save }, "Save"),
    ),
  );
  // At every key, because the frame can be taken away at any moment.
  main.addEventListener("input", () => {
    unsaved = true;
    report();
    ask(ticket, "draft", { draft: writing() }).catch(fail);
  });
  main.addEventListener("keydown", (event) => {
    const submits = event.ctrlKey || event.metaKey || event.target === input;
    if (event.key !== "Enter" || event.isComposing || !submits) return;
    event.preventDefault();
    save();
  });
  // The frame is not shown until it has reported, and a hidden frame observes no sizes.
  report();
  new ResizeObserver(() => report()).observe(main);
  if (!focus) return;
  note.setSelectionRange(note.value.length, note.value.length);
  note.focus();
  addEventListener("focus", () => main.matches(":focus-within") || note.focus(), { once: true });
}

addEventListener("message", function greeted({ data, ports: [port] }) {
  if (!port || typeof data?.ticket !== "string") return;
  removeEventListener("message", greeted);
  open(data, port);
});
