// Links to a passage, Markdown, and the clipboard.

function inkgroveSharing() {
  const LONGEST_WHOLE = 80;
  const END_WORDS = 4;

  /** @param {string} text */
  const segments = (text) => [...new Intl.Segmenter("en", { granularity: "word" }).segment(text)];

  /**
   * The first words of a text, within its first block.
   * @param {string} text
   * @param {number} count
   */
  function head(text, count) {
    const line = text.trimStart().split("\n")[0];
    const last = segments(line).filter((part) => part.isWordLike)[count - 1];
    return (last ? line.slice(0, last.index + last.segment.length) : line).trim();
  }

  /** The last words of a text, within its last block. @param {string} text @param {number} count */
  function tail(text, count) {
    const line = text.trimEnd().split("\n").at(-1) ?? "";
    const words = segments(line).filter((part) => part.isWordLike);
    return line.slice(words.at(-count)?.index ?? 0).trim();
  }

  /**
   * Browsers match a text fragment only from one word boundary to another.
   * @param {{before: string, exact: string, after: string}} passage
   */
  function toWholeWords({ before, exact, after }) {
    const text = before + exact + after;
    const bounds = [...segments(text).map(({ index }) => index), text.length];
    const start = bounds.findLast((at) => at <= before.length) ?? 0;
    const end = bounds.find((at) => at >= before.length + exact.length);
    return { before: text.slice(0, start), exact: text.slice(start, end), after: text.slice(end) };
  }

  /**
   * An address that opens at the passage, with or without Inkgrove.
   * @param {string} url
   * @param {{before: string, exact: string, after: string}} passage
   * @param {string} earlier All of the page's text before the passage.
   */
  function fragmentLink(url, passage, earlier) {
    const { before, exact, after } = toWholeWords(passage);
    /** @param {string} text */
    const encode = (text) => encodeURIComponent(text.toWellFormed()).replaceAll("-", "%2D");
    let terms = [exact];
    if (exact.length > LONGEST_WHOLE || exact.includes("\n")) {
      const start = head(exact, END_WORDS);
      const rest = exact.slice(start.length).trim();
      // The browser stops at the first occurrence of the end, so that must be the only one.
      let end = tail(rest, END_WORDS);
      if (rest.indexOf(end) < rest.length - end.length) end = tail(rest, 4 * END_WORDS);
      terms = [start, end].filter(Boolean);
    }
    const repeated = earlier.replace(/\s+/g, " ").toLowerCase().includes(terms[0].toLowerCase());
    const [prefix, suffix] = repeated ? [tail(before, 3), head(after, 3)] : [];
    const parts = [
      prefix && `${encode(prefix)}-`,
      ...terms.map(encode),
      suffix && `-${encode(suffix)}`,
    ];
    const address = url.split(":~:")[0];
    return `${address}${address.includes("#") ? "" : "#"}:~:text=${parts.filter(Boolean).join(",")}`;
  }

  /** @param {string} url @param {unknown} page From 1. */
  const pdfLink = (url, page) => `${url.split("#")[0]}#page=${Number(page) || 1}`;

  /** Users' text stays text. @param {string} text */
  const escaped = (text) =>
    text
      .replace(/[\\`*_[\]<>|~]|&(?=#?\w+;)/g, "\\$&")
      .replace(/^(\s*)([#+=-])/gm, "$1\\$2")
      .replace(/^(\s*\d+)([.)])/gm, "$1\\$2");

  /** @typedef {{note?: string, tags?: string[]}} Noted */

  /** @param {Noted} noted */
  const remarks = ({ note = "", tags = [] }) => [
    escaped(note),
    tags.map((tag) => `#${escaped(tag.replaceAll(" ", "-"))}`).join(" "),
  ];

  /**
   * @param {Noted & {url: string, title: string}} bookmark
   * @param {(Noted & {exact: string})[]} highlights In order.
   */
  function markdown(bookmark, highlights) {
    const title = escaped((bookmark.title || bookmark.url).replace(/\s+/g, " "));
    const address = bookmark.url.replace(/[\s<>\\]/g, encodeURIComponent);
    const blocks = [
      /^(https?|file):/.test(address) ? `# [${title}](<${address}>)` : `# ${title}`,
      ...remarks(bookmark),
      ...highlights.flatMap((one) => [escaped(one.exact).replace(/^/gm, "> "), ...remarks(one)]),
    ];
    return `${blocks.filter(Boolean).join("\n\n")}\n`;
  }

  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Pages on plain HTTP and most frames have only the old command.
      /** @param {ClipboardEvent} event */
      const fill = (event) => {
        event.stopImmediatePropagation();
        event.preventDefault();
        event.clipboardData?.setData("text/plain", text);
      };
      addEventListener("copy", fill, true);
      const copied = document.execCommand("copy");
      removeEventListener("copy", fill, true);
      if (!copied) throw new Error("The browser did not allow copying.");
    }
  }

  return { fragmentLink, pdfLink, markdown, copy };
}
inkgrove.define("sharing", inkgroveSharing);
