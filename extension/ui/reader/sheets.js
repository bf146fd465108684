// The column of a PDF's pages, with its page number and zoom.

import { h } from "../core/dom.js";
import { iconButton } from "../parts/icons.js";
import { setSize, Sheet } from "./sheet.js";

/** @import {Book} from "./sheet.js" */

/** PDF units are points; CSS pixels are smaller. */
const ACTUAL_SIZE = 96 / 72;
const ZOOM = { least: 0.3, most: 5, step: 1.2, opening: 1.25 };
const GUTTERS = 56;
/** Text arrives in batches, because highlights are sought again after each. */
const BATCH = 40;

/**
 * @param {Omit<Book, "goTo">} opened
 * @param {import("pdfjs-dist").PDFPageProxy} firstPage Stands in for the others until they load.
 */
export function sheetsOf(opened, firstPage) {
  const book = { ...opened, goTo };
  const sheets = Array.from({ length: book.pdf.numPages }, (_, at) => new Sheet(book, at + 1));
  const element = h("div", { class: "sheets" });
  for (const sheet of sheets) element.append(sheet.element);
  setSize(element, firstPage);
  const number = h("input", { class: "input", "aria-label": "Page", inputmode: "numeric" });
  const percent = h("output", { "aria-label": "Zoom" });
  /** @type {Set<Sheet>} */
  const near = new Set();
  const closing = new AbortController();
  let zoom = 1;

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        const sheet = sheets[Number(target.getAttribute("data-number")) - 1];
        if (isIntersecting) near.add(sheet);
        else if (near.delete(sheet)) sheet.release();
      }
      drawNear();
    },
    { rootMargin: "100%" },
  );

  function drawNear() {
    for (const sheet of near) sheet.draw(zoom * ACTUAL_SIZE);
    showNumber();
  }

  /** The page that is a third of the way down the window. */
  const current = () =>
    [...near]
      .sort((a, b) => a.number - b.number)
      .find((sheet) => sheet.element.getBoundingClientRect().bottom > innerHeight / 3);

  function showNumber() {
    if (document.activeElement !== number) number.value = String(current()?.number ?? 1);
  }

  /** @param {number} page */
  function goTo(page) {
    sheets[Math.min(page, sheets.length) - 1]?.element.scrollIntoView();
  }

  /** Keeps the line in the middle of the window there. @param {number} wanted */
  function setZoom(wanted) {
    const held = current()?.element;
    const before = held?.getBoundingClientRect();
    zoom = Math.max(ZOOM.least, Math.min(ZOOM.most, wanted));
    element.style.setProperty("--scale-factor", String(zoom * ACTUAL_SIZE));
    percent.value = `${Math.round(zoom * 100)}%`;
    if (held && before && scrollY) {
      const share = (innerHeight / 2 - before.top) / before.height;
      const after = held.getBoundingClientRect();
      scrollBy(0, after.top + share * after.height - innerHeight / 2);
    }
    drawNear();
  }

  const fitting = () =>
    (innerWidth - GUTTERS) / firstPage.getViewport({ scale: ACTUAL_SIZE }).width;

  /** @param {KeyboardEvent} event */
  function zoomByKey(event) {
    const wanted = { "+": zoom * ZOOM.step, "=": zoom * ZOOM.step, "-": zoom / ZOOM.step, 0: 1 }[
      event.key
    ];
    if (!wanted || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    setZoom(wanted);
  }

  /** @returns {Promise<boolean>} Whether any page has text. */
  async function readText() {
    let any = false;
    for (let at = 0; at < sheets.length && !closing.signal.aborted; at += BATCH) {
      const batch = sheets.slice(at, at + BATCH);
      const texts = [];
      // One at a time, so that drawing the page in view does not wait behind them all.
      for (const sheet of batch) texts.push(await sheet.readText());
      texts.forEach((text, index) => batch[index].holdText(text));
      any ||= texts.some((text) => text.trim());
    }
    return any;
  }

  function close() {
    closing.abort();
    observer.disconnect();
    book.pdf.loadingTask.destroy();
  }

  number.addEventListener("change", () => goTo(parseInt(number.value)));
  addEventListener("scroll", showNumber, { signal: closing.signal });
  addEventListener("keydown", zoomByKey, { signal: closing.signal });
  for (const sheet of sheets) observer.observe(sheet.element);
  setZoom(Math.min(ZOOM.opening, fitting()));

  const controls = [
    number,
    h("span", { class: "page-count" }, `of ${sheets.length}`),
    iconButton("minus", "Zoom out", { onclick: () => setZoom(zoom / ZOOM.step) }),
    percent,
    iconButton("plus", "Zoom in", { onclick: () => setZoom(zoom * ZOOM.step) }),
    iconButton("fit", "Fit to the width", { onclick: () => setZoom(fitting()) }),
  ];
  return { element, controls, goTo, readText, close };
}
