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

  /** @param {ParentNode | null} root */
  function describedIn(root) {
    /** @param {string} selector */
    const meta = (selector) => root?.querySelector(`meta[${selector}]`)?.getAttribute("content");
    return bounded(meta('name="description" i') || meta('property="og:description"'));
  }

  // This runs on every page, so it looks no further than the head.
  const opened = { path: owner().location.pathname, description: describedIn(owner().head) };

  /** Many single-page apps leave the first page's description in place on every other route. */
  function description() {
    const now = describedIn(owner());
    return now === opened.description && owner().location.pathname !== opened.path ? "" : now;
  }

  return {
    url: () => owner().location.href,
    title: () => bounded(owner().title),
    description,
    /** @type {() => Element} */
    root: () => document.body ?? document.documentElement,
    isFramed: () => owner() !== document,
    /** @type {string | undefined} A PDF's fingerprint. */
    alias: undefined,
  };
}
inkgrove.define("source", inkgroveSource);
