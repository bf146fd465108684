// One page of a PDF. It is drawn only near the window; elsewhere it holds just its text.

import { h } from "../core/dom.js";

/** @import {PDFDocumentProxy, PDFPageProxy, RenderTask} from "pdfjs-dist" */

/**
 * @typedef {object} Book
 * @property {PDFDocumentProxy} pdf
 * @property {typeof import("pdfjs-dist/web/pdf_viewer.mjs")} viewer
 * @property {(number: number) => void} goTo
 * @property {(message: string) => void} warn
 */

/** A larger canvas would fail or exhaust memory; at a high zoom the page is then a little soft. */
const MOST_PIXELS = 2 ** 24;

export class Sheet {
  /** @type {RenderTask | undefined} */
  #drawing;
  /** The scale that it is drawn or being drawn at. */
  #scale = 0;
  #hasLayer = false;

  /** @param {Book} book @param {number} number From 1. */
  constructor(book, number) {
    this.book = book;
    this.number = number;
    this.element = document.createElement("inkgrove-page");
    this.element.dataset.number = String(number);
  }

  async #page() {
    const page = await this.book.pdf.getPage(this.number);
    setSize(this.element, page);
    return page;
  }

  /** @returns {Promise<string>} Empty for a page that is a picture, or is damaged. */
  async readText() {
    try {
      const { items } = await (await this.#page()).getTextContent();
      return items
        .map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : ""))
        .join("");
    } catch {
      return "";
    }
  }

  /** @param {string} text */
  holdText(text) {
    if (!this.element.querySelector(".textLayer")) {
      this.element.append(h("div", { class: "undrawn" }, text));
    }
  }

  /** @param {number} scale */
  async draw(scale) {
    if (scale === this.#scale) return;
    this.#scale = scale;
    this.#drawing?.cancel();
    try {
      const page = await this.#page();
      if (scale !== this.#scale) return;
      await Promise.all([this.#drawPicture(page, scale), this.#addLayer(page, scale)]);
    } catch (error) {
      if (/** @type {Error} */ (error).name === "RenderingCancelledException") return;
      if (this.element.isConnected) this.book.warn(`Page ${this.number} is damaged.`);
    }
  }

  /** @param {PDFPageProxy} page @param {number} scale */
  async #drawPicture(page, scale) {
    const { width, height } = page.getViewport({ scale });
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const viewport = page.getViewport({ scale: scale * density });
    const size = { width: Math.floor(viewport.width), height: Math.floor(viewport.height) };
    const canvas = h("canvas", { ...size, "aria-hidden": true });
    this.#drawing = page.render({ canvas, viewport });
    await this.#drawing.promise;
    this.element.querySelector("canvas")?.remove();
    this.element.prepend(canvas);
  }

  /**
   * The selectable text and the links. They follow the zoom through CSS, so they are made once.
   * @param {PDFPageProxy} pdfPage @param {number} scale
   */
  async #addLayer(pdfPage, scale) {
    if (this.#hasLayer) return;
    this.#hasLayer = true;
    const layer = new this.book.viewer.TextLayerBuilder({ pdfPage });
    await layer.render(/** @type {any} */ ({ viewport: pdfPage.getViewport({ scale }) }));
    this.element.querySelector(".undrawn")?.remove();
    this.element.append(layer.div);
    for (const annotation of await pdfPage.getAnnotations()) {
      if (annotation.subtype === "Link") this.#addLink(pdfPage, annotation);
    }
  }

  /** @param {PDFPageProxy} page @param {{rect: number[], url?: string, dest?: any}} link */
  #addLink(page, { rect, url, dest }) {
    if (!dest && !/^(https?|mailto):/.test(url ?? "")) return;
    const view = page.getViewport({ scale: 1 });
    const [x1, y1] = view.convertToViewportPoint(rect[0], rect[1]);
    const [x2, y2] = view.convertToViewportPoint(rect[2], rect[3]);
    const style = {
      left: `${(100 * Math.min(x1, x2)) / view.width}%`,
      top: `${(100 * Math.min(y1, y2)) / view.height}%`,
      width: `${(100 * Math.abs(x2 - x1)) / view.width}%`,
      height: `${(100 * Math.abs(y2 - y1)) / view.height}%`,
    };
    /** @param {MouseEvent} event */
    const onclick = async (event) => {
      event.preventDefault();
      const { pdf, goTo } = this.book;
      const [target] = (typeof dest === "string" ? await pdf.getDestination(dest) : dest) ?? [];
      if (target == null) return;
      goTo(1 + (typeof target === "number" ? target : await pdf.getPageIndex(target)));
    };
    const link = dest
      ? h("a", { style, href: "#", title: "Go to this place in the document", onclick })
      : h("a", { style, href: url, title: url, target: "_blank", rel: "noreferrer" });
    this.element.append(link);
  }

  /** Frees the picture. The text stays, so that highlights and selections on it do. */
  release() {
    this.#scale = 0;
    this.#drawing?.cancel();
    this.element.querySelector("canvas")?.remove();
  }
}

/** @param {HTMLElement} element @param {PDFPageProxy} page */
export function setSize({ style }, page) {
  const { width, height } = page.getViewport({ scale: 1 });
  style.setProperty("--width", String(width));
  style.setProperty("--height", String(height));
  style.setProperty("--user-unit", String(page.userUnit));
}
