// The PDF reader's page: `reader.html?url=...`, or with no address, a place to pick or drop a file.

import { h } from "../core/dom.js";
import { button, icon } from "../parts/icons.js";
import { highlightIn } from "./highlighting.js";
import { download, loadLibrary, openDocument, readFile, Trouble } from "./loading.js";
import { sheetsOf } from "./sheets.js";

const FINGERPRINT = "urn:x-pdf:";
/** Word processors fill in the title with these. */
const NO_TITLE = /^(untitled|microsoft word - .*|.*\.(docx?|dvi|tex|indd|qxd))?$/i;

const picker = h("input", { type: "file", accept: ".pdf,application/pdf", hidden: true });
const heading = h("h1", { class: "clip", dir: "auto" }, "PDF reader");
const controls = h("div", { class: "controls" });
const notice = h("p", { class: "notice", role: "status" });
const main = h("main");
const library = loadLibrary();

/** The address of a PDF that has not been shown yet. A file picked for it is saved under it. */
let awaited = new URLSearchParams(location.search).get("url") ?? "";
/** @type {ReturnType<typeof sheetsOf> | undefined} */
let shown;
let attempts = 0;

/** @param {string} title @param {string} advice @param {Node[]} ways */
function explain(title, advice, ...ways) {
  shown?.close();
  shown = undefined;
  notice.replaceChildren();
  controls.replaceChildren();
  const picture = h("div", { class: "empty-icon" }, icon("file"));
  const words = [h("h2", {}, title), h("p", {}, advice)];
  main.replaceChildren(h("div", { class: "empty", role: "status" }, picture, words, ways));
}

const chooseButton = () => button("Choose a PDF…", () => picker.click(), { kind: "primary" });

/** @param {boolean} wrong @returns {Promise<string>} */
function askPassword(wrong) {
  const field = h("input", { class: "input", type: "password", "aria-label": "Password" });
  const form = h("form", {}, field, h("button", { class: "button primary" }, "Open"));
  const advice = wrong ? "That password is wrong. Try again." : "Enter its password to read it.";
  explain("This PDF is encrypted", advice, form);
  field.focus();
  return new Promise((resolve) =>
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      resolve(field.value);
    }),
  );
}

/** @param {string} url */
function fileNameIn(url) {
  const last = URL.parse(url)?.pathname.split("/").findLast(Boolean) ?? url;
  return new URLSearchParams(`name=${last.replace(/[+&]/g, encodeURIComponent)}`).get("name") ?? "";
}

/** @param {import("pdfjs-dist").PDFDocumentProxy} pdf @param {string} fileName */
async function describe(pdf, fileName) {
  /** @type {{Title?: unknown, Subject?: unknown}} */
  const info = (await pdf.getMetadata().catch(() => null))?.info ?? {};
  const [title, description] = [info.Title, info.Subject].map(boundedText);
  return { title: NO_TITLE.test(title) ? fileName : title, description };
}

/** @param {unknown} value */
const boundedText = (value) =>
  typeof value === "string" ? value.trim().slice(0, 1000).toWellFormed() : "";

/**
 * A later attempt overtakes this one, whether this one then succeeds or fails.
 * @param {() => Promise<ArrayBuffer>} read @param {string} fileName
 */
function attempt(read, fileName) {
  const mine = ++attempts;
  const isLatest = () => mine === attempts;
  show(read, fileName, isLatest).catch((error) => isLatest() && fail(error));
}

/** @param {() => Promise<ArrayBuffer>} read @param {string} fileName @param {() => boolean} isLatest */
async function show(read, fileName, isLatest) {
  explain("Opening…", fileName);
  const { pdfjs, viewer } = await library;
  const { pdf, firstPage } = await openDocument(pdfjs, await read(), askPassword);
  const { title, description } = await describe(pdf, fileName);
  if (!isLatest()) return pdf.loadingTask.destroy();

  const alias = FINGERPRINT + pdf.fingerprints[0];
  const [address, fragment] = awaited.split("#");
  const url = !address || address.startsWith(FINGERPRINT) ? alias : address;
  awaited = "";
  history.replaceState(null, "", `?${new URLSearchParams({ url })}`);
  document.title = heading.textContent = title;

  const sheets = sheetsOf({ pdf, viewer, warn: (text) => (notice.textContent = text) }, firstPage);
  shown = sheets;
  main.replaceChildren(sheets.element);
  controls.replaceChildren(...sheets.controls);
  sheets.goTo(Number(new URLSearchParams(fragment).get("page")));
  await highlightIn({
    url: () => url,
    title: () => title,
    description: () => description,
    root: () => sheets.element,
    alias,
  });
  const hasText = await sheets.readText();
  inkgrove.placements.reconsider();
  if (!hasText && shown === sheets) {
    notice.textContent =
      "This PDF is scanned: its pages are pictures, with no text to highlight. Run it through " +
      "a text recognition (OCR) tool first. You can still bookmark it and write a note on it.";
  }
}

/** @param {unknown} error */
function fail(error) {
  const title = error instanceof Trouble ? error.title : "This file cannot be read";
  const { message } = /** @type {Error} */ (error);
  library.then(
    () => explain(title, message, chooseButton()),
    () => explain(title, message),
  );
}

/** @param {File | undefined} file */
function showFile(file) {
  if (file) attempt(() => readFile(file), file.name);
}

picker.addEventListener("change", () => {
  showFile(picker.files?.[0]);
  picker.value = "";
});
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  showFile(event.dataTransfer?.files[0]);
});

const logo = h("img", { class: "logo", src: "../../icons/icon.svg", alt: "" });
const another = button("Open a file…", () => picker.click(), { kind: "small quiet" });
document.body.append(h("header", {}, logo, heading, controls, another, picker), notice, main);

if (awaited) {
  const url = awaited;
  attempt(() => download(url), url.startsWith(FINGERPRINT) ? "" : fileNameIn(url));
} else {
  explain(
    "Open a PDF",
    "Drop a file here, or choose one. It stays on your computer.",
    chooseButton(),
  );
  library.catch(fail);
}
