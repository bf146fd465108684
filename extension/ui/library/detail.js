/** The detail pane: one bookmark, with everything about it editable in place. */

import { bookmarkActions } from "../actions/bookmarks.js";
import { perform } from "../core/changes.js";
import { failure, read, redraw } from "../core/data.js";
import { fill, h, keyed } from "../core/dom.js";
import { colorOf, counted, day, isWeb, pathText, siteOf, titleOf } from "../core/format.js";
import { openPage } from "../core/host.js";
import { pageLink } from "../parts/card.js";
import { showDialog } from "../parts/dialog.js";
import { textField } from "../parts/fields.js";
import { button, icon, iconButton } from "../parts/icons.js";
import { noteAndTags, placeOfPage, relatedPages } from "../parts/page-parts.js";
import { passageList, surroundings } from "../parts/passages.js";
import { menuButton } from "../parts/rows.js";
import { siteMark } from "../parts/site-mark.js";
import { href, route, showDetail } from "./routes.js";

/** @import {Child} from "../core/dom.js" */
/** @import {Bookmark, Part} from "../core/types.js" */

/** Whether highlights show in their paragraphs. It holds from one bookmark to the next. */
let inContext = false;

/**
 * The kept text, with the highlights marked in it.
 * @param {Bookmark} bookmark
 */
function markedCopy({ text = "", highlights }) {
  const spans = highlights
    .flatMap((highlight) => {
      const around = surroundings({ ...highlight, context: text });
      return around
        ? [{ highlight, start: around[0].length, end: text.length - around[1].length }]
        : [];
    })
    .sort((a, b) => a.start - b.start);
  /** @type {Child[]} */
  const parts = [];
  let done = 0;
  for (const { highlight, start, end } of spans) {
    if (end <= done) continue;
    const marked = text.slice(Math.max(start, done), end);
    parts.push(text.slice(done, start), h("mark", { "data-color": colorOf(highlight) }, marked));
    done = end;
  }
  return [parts, text.slice(done)];
}

/** @param {Bookmark} bookmark */
function readCopy(bookmark) {
  const attributes = { class: "kept-copy", dir: "auto", tabindex: 0, "aria-label": "Kept copy" };
  showDialog({
    title: titleOf(bookmark),
    body: h("article", attributes, markedCopy(bookmark)),
    kind: "wide",
  });
}

/** @param {Bookmark} bookmark */
function facts({ created, imported_folder: imported, description }) {
  const lines = [
    ["About", description],
    ["Saved", day(created)],
    ["Imported from", pathText(imported ?? [])],
  ];
  return lines.map(([term, text]) => text && [h("dt", {}, term), h("dd", { dir: "auto" }, text)]);
}

/** @param {Bookmark} bookmark */
function readingTools(bookmark) {
  const { highlights, has_text: hasCopy } = bookmark;
  const toggle = button(
    "In context",
    () => {
      inContext = !inContext;
      redraw();
    },
    { kind: "quiet small" },
  );
  toggle.ariaPressed = String(inContext);
  return [
    h(
      "h3",
      { class: "eyebrow" },
      highlights.length ? counted(highlights.length, "highlight") : "No highlights",
    ),
    highlights.some(({ context }) => context) && toggle,
    hasCopy && button("Kept copy", () => readCopy(bookmark), { icon: "file", kind: "quiet small" }),
  ];
}

/** @param {string} url */
function siteLink(url) {
  const name = h("span", { class: "clip" }, siteOf(url) || url);
  const label = [siteMark(url), name, isWeb(url) && icon("external")];
  return pageLink(url, undefined, { class: "related-link", title: "Open the page" }, label);
}

/** @param {Bookmark} bookmark */
function editor(bookmark) {
  const where = { url: bookmark.url, page: bookmark.id, commit: perform };
  /** @type {(kind: "title" | "url", label: string) => ReturnType<typeof textField>} */
  const field = (kind, label) =>
    textField({
      label,
      kind,
      key: `${kind}:${where.page}`,
      save: (text) =>
        perform({ op: "edit_bookmark", page: where.page, [kind]: text }, `${label} changed`),
    });
  const [title, address] = [field("title", "Title"), field("url", "Address")];
  const passages = passageList(where, { goTo: (highlight) => openPage(bookmark.url, highlight) });
  const [place, own] = [placeOfPage(), noteAndTags(where)];
  const related = relatedPages(6, ({ id }, content) => {
    const { view, parameters } = route();
    return h(
      "a",
      { class: "related-link", href: href(view, { ...parameters, open: id }) },
      content,
    );
  });
  const [site, tools] = [h("h2", { class: "detail-site" }), h("div", { class: "reading-tools" })];
  const about = h("dl", { class: "facts" });
  const inTrash = h("p", { class: "in-trash" }, "This bookmark is in the trash.");
  const element = h(
    "div",
    {},
    h(
      "div",
      { class: "detail-bar" },
      site,
      menuButton("Bookmark actions", async () => bookmarkActions([bookmark])),
      iconButton("close", "Close the details", { onclick: close }),
    ),
    h(
      "div",
      { class: "detail-body" },
      inTrash,
      [title, address, place, own].map((part) => part.element),
      tools,
      passages.element,
      related.element,
      about,
    ),
  );
  return {
    element,
    /** @param {Bookmark} latest */
    update(latest) {
      bookmark = latest;
      const { url, highlights } = bookmark;
      inTrash.hidden = !bookmark.deleted;
      place.element.hidden = !!bookmark.deleted;
      title.update(bookmark.title);
      address.update((where.url = url));
      passages.show(highlights.map((highlight) => ({ highlight, inContext })));
      for (const part of [place, own, related]) part.update(bookmark);
      fill(tools, [highlights, bookmark.text?.length, inContext], () => readingTools(bookmark));
      fill(site, url, () => siteLink(url));
      fill(about, [bookmark.description, bookmark.imported_folder], () => facts(bookmark));
    },
  };
}

function close() {
  const row = /** @type {HTMLElement | null} */ (
    document.querySelector("main [role=row][tabindex='0']")
  );
  showDetail(null);
  requestAnimationFrame(() => row?.focus({ preventScroll: true }));
}

/** @returns {Part} */
export function detailPane() {
  const element = h("aside", {
    class: "detail",
    id: "detail",
    tabindex: -1,
    hidden: true,
    "aria-label": "Details",
    onkeydown: (event) => event.key === "Escape" && !event.defaultPrevented && close(),
  });
  const show = keyed(element, (/** @type {Bookmark} */ { id }) => String(id), editor);
  return {
    element,
    draw() {
      const { open } = route();
      const path = `/api/bookmarks/${open}`;
      const bookmark = open && read(path);
      // While the next bookmark loads, the last one stays, so that the layout holds still.
      if (open && !bookmark && !failure(path)) return;
      element.hidden = !bookmark;
      show(bookmark ? [bookmark] : []);
    },
  };
}
