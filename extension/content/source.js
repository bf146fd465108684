// What is being read. The PDF reader replaces these members with its document's.

function inkgroveSource() {
  const LONGEST = 1000;

  /** A frame with no address of its own is part of the page that holds it. */
  function owner() {
    /** @type {Window} */
    let frame = window;
    try {
      while (frame.location.protocol === "about:" && frame.parent !== frame) frame = frame.parent;
      return frame.document;
    } catch {
      return document;
    }
  }

  /** @param {string | null | undefined} text */
  const bounded = (text) => (text ?? "").trim().slice(0, LONGEST).toWellFormed();

  /** @param {string} selector */
  const meta = (selector) => owner().querySelector(`meta[${selector}]`)?.getAttribute("content");

  return {
    url: () => owner().location.href,
    title: () => bounded(owner().title),
    description: () => bounded(meta('name="description" i') || meta('property="og:description"')),
    /** @type {() => Element} */
    root: () => document.body ?? document.documentElement,
    isFramed: () => owner() !== document,
    /** @type {string | undefined} A PDF's fingerprint. */
    alias: undefined,
  };
}
inkgrove.define("source", inkgroveSource);
