// Gets a PDF's bytes and opens them with pdf.js. Each failure says what the reader can do about it.

/** @typedef {typeof import("pdfjs-dist")} PdfJs */

export class Trouble extends Error {
  /** @param {string} title @param {string} advice */
  constructor(title, advice) {
    super(advice);
    this.title = title;
  }
}

const LARGEST_MB = 1000;

/** @param {string} path */
const vendored = (path) => chrome.runtime.getURL(`extension/vendor/pdfjs/${path}`);

export async function loadLibrary() {
  try {
    /** @type {PdfJs} */
    const pdfjs = await import(vendored("build/pdf.min.mjs"));
    pdfjs.GlobalWorkerOptions.workerSrc = vendored("build/pdf.worker.min.mjs");
    /** @type {typeof import("pdfjs-dist/web/pdf_viewer.mjs")} */
    const viewer = await import(vendored("web/pdf_viewer.mjs"));
    return { pdfjs, viewer };
  } catch {
    throw new Trouble(
      "The PDF reader is not installed",
      "It needs pdf.js, which comes from npm. Install Node.js, run scripts/start again or " +
        "reinstall Inkgrove, and then reload the extension.",
    );
  }
}

/** @param {number} bytes */
function requireSize(bytes) {
  if (bytes <= LARGEST_MB * 1e6) return;
  throw new Trouble("This file is too large", `The reader opens PDFs of up to ${LARGEST_MB} MB.`);
}

/** @param {File} file */
export function readFile(file) {
  requireSize(file.size);
  return file.arrayBuffer();
}

/** @param {string} url */
export async function download(url) {
  const local = !/^https?:/.test(url);
  const unavailable = local
    ? new Trouble(
        "Choose this PDF on your computer",
        "The browser lets Inkgrove read a local file only when you pick it or drop it here.",
      )
    : new Trouble(
        "This PDF could not be fetched",
        "Some links work only once, or only after signing in. Download the file, then pick it " +
          "or drop it here. Its highlights are still saved under its address.",
      );
  const response = await fetch(url, { credentials: "include" }).catch(() => null);
  if (!response?.ok) throw unavailable;
  requireSize(Number(response.headers.get("Content-Length")));
  const bytes = await response.arrayBuffer().catch(() => null);
  // A link that has expired often answers with a page that says so.
  const start = new TextDecoder().decode(bytes?.slice(0, 1024));
  if (!bytes || (/^\s*</.test(start) && !start.includes("%PDF-"))) throw unavailable;
  return bytes;
}

/**
 * @param {PdfJs} pdfjs
 * @param {ArrayBuffer} data
 * @param {(wrong: boolean) => Promise<string>} askPassword
 */
export async function openDocument(pdfjs, data, askPassword) {
  const task = pdfjs.getDocument({
    data,
    cMapUrl: vendored("cmaps/"),
    iccUrl: vendored("iccs/"),
    standardFontDataUrl: vendored("standard_fonts/"),
    wasmUrl: vendored("wasm/"),
  });
  /** @type {(answer: (password: string) => void, reason: number) => void} */
  task.onPassword = (answer, reason) =>
    askPassword(reason === pdfjs.PasswordResponses.INCORRECT_PASSWORD).then(answer);
  try {
    const pdf = await task.promise;
    return { pdf, firstPage: await pdf.getPage(1) };
  } catch {
    task.destroy();
    throw new Trouble(
      "This file cannot be read",
      "It is damaged, or it is not a PDF. Try downloading it again.",
    );
  }
}
