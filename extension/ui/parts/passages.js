/** A page's highlights in full, each with its note and tags. */

import { fill, h, keyed } from "../core/dom.js";
import { colorOf } from "../core/format.js";
import { textField } from "./fields.js";
import { menuButton } from "./rows.js";
import { tagField } from "./tag-field.js";

/** @import {Commit} from "../core/changes.js" */
/** @import {Child} from "../core/dom.js" */
/** @import {Highlight} from "../core/types.js" */

/**
 * @typedef {object} Page
 * @property {string} url
 * @property {string | number} page How changes name it.
 * @property {Commit} commit
 * @property {(highlight: Highlight) => Promise<string | undefined>} [linkTo] An open page makes
 *   surer links to its passages than their words alone do.
 */

/**
 * @typedef {object} Passage
 * @property {Highlight} highlight
 * @property {boolean} [missing] It was not found on the page.
 * @property {boolean} [inContext] Show the paragraphs around it.
 */

/**
 * The text before and after a highlight. The page's line breaks may differ from the quote's.
 * @param {Highlight} highlight
 * @returns {[string, string] | null}
 */
export function surroundings({ exact, context = "" }) {
  const [first, ...words] = exact.trim().split(/\s+/);
  for (
    let start = context.indexOf(first);
    first && start >= 0;
    start = context.indexOf(first, start + 1)
  ) {
    let end = start + first.length;
    const follows = words.every((word) => {
      while (/\s/.test(context.charAt(end))) end += 1;
      end += word.length;
      return context.endsWith(word, end) && end <= context.length;
    });
    if (follows) return [context.slice(0, start), context.slice(end)];
  }
  return null;
}

/**
 * @param {Page} where
 * @param {object} options
 * @param {(highlight: Highlight) => unknown} options.goTo
 * @param {(highlight: Highlight) => Child} [options.whenMissing]
 */
export function passageList(where, { goTo, whenMissing }) {
  const { url, page, commit } = where;

  /** @param {Passage} passage */
  function create({ highlight }) {
    const { id } = highlight;
    /** @param {object} fields */
    const edit = (fields) => commit({ op: "edit_highlight", page, highlight: id, ...fields });
    const note = textField({
      label: "Note on this highlight",
      key: `note:${id}`,
      kind: "note",
      optional: true,
      save: (note) => edit({ note }),
    });
    const tags = tagField({
      label: "Tags of this highlight",
      key: `tags:${id}`,
      url,
      optional: true,
      save: (tags) => edit({ tags }),
    });
    const menu = menuButton("Highlight actions", async () =>
      (await import("../actions/highlights.js")).highlightActions(highlight, where, [
        { label: "Write a note", icon: "note", run: note.focus },
        { label: "Add tags", icon: "tag", run: tags.focus },
      ]),
    );
    const words = h("div", {
      class: "passage-words",
      role: "button",
      tabindex: 0,
      dir: "auto",
      // Selecting some of the words, to copy them, is not a wish to go there.
      onclick: () => getSelection()?.isCollapsed !== false && goTo(highlight),
      onkeydown(event) {
        if (event.key !== "Enter" && event.key !== " ") return undefined;
        event.preventDefault();
        return goTo(highlight);
      },
    });
    const remark = h("div", { class: "passage-remark" });
    const element = h("li", { class: "passage" }, words, menu, remark, note.element, tags.element);
    return {
      element,
      /** @param {Passage} latest */
      update({ highlight: latest, missing = false, inContext = false }) {
        highlight = latest;
        element.dataset.color = colorOf(highlight);
        element.classList.toggle("missing", missing);
        fill(words, [highlight.exact, inContext], () => {
          const [before, after] = (inContext && surroundings(highlight)) || [];
          return [before, h("mark", {}, highlight.exact), after];
        });
        const pdfPage = highlight.anchor?.page;
        fill(remark, [missing, pdfPage], () =>
          missing ? whenMissing?.(highlight) : pdfPage && `Page ${pdfPage}`,
        );
        note.update(highlight.note ?? "");
        tags.update(highlight.tags ?? []);
      },
    };
  }

  const element = h("ul", { class: "passages", "aria-label": "Highlights" });
  return { element, show: keyed(element, ({ highlight }) => highlight.id, create) };
}
