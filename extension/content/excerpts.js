// Text as the reader saw it: nothing hidden, and a break wherever the layout has one. This is all
// of a page that is sent, apart from its title, its description and a highlight's anchor.

function inkgroveExcerpts() {
  const { pacing, pageText } = inkgrove;

  /** How far the paragraphs around a highlight are followed, on each side. */
  const CONTEXT = 500;
  const LONGEST_COPY = 2_000_000;

  /** A PDF's line ends are where the paper ended, not the paragraph. @param {string} text */
  const reflow = (text) =>
    text
      .replace(/(?<=\p{Ll})-\n(?=\p{Ll})|(?<=[\u3000-\u9fff])\n(?=[\u3000-\u9fff])/gu, "")
      .replace(/[\s\0]+/g, " ");

  /**
   * @param {PageText} page @param {Span} span
   * @param {(node: Node) => boolean} keeps
   * @returns {Steps<string>}
   */
  function* shown(page, span, keeps = () => true) {
    if (page.pageStarts.length) return reflow(page.text.slice(span.start, span.end)).toWellFormed();
    let text = "";
    let block = null;
    let broken = false;
    for (const { node, from, to, base } of pageText.partsOf(page, span)) {
      yield;
      const element = pageText.elementOf(node);
      broken ||= page.breaks.has(base);
      if (!element || element.closest("rt, rp") || !pageText.isShown(node) || !keeps(node))
        continue;
      let part = node.data.slice(from, to);
      const collapses = getComputedStyle(element).whiteSpaceCollapse === "collapse";
      if (collapses) part = part.replace(/[ \t\r\n]+/g, " ");
      const own = pageText.blockOf(element);
      if (block && (broken || own !== block) && !text.endsWith("\n")) text += "\n";
      block = own;
      broken = false;
      text += collapses && /[ \n]/.test(text.at(-1) ?? "") ? part.replace(/^ /, "") : part;
    }
    return text.replace(/ \n/g, "\n").toWellFormed();
  }

  /**
   * A passage, with the rest of its paragraph and one more on each side.
   * @param {PageText} page @param {Span} span
   * @param {(node: Node) => boolean} [keeps] Which of the passage's own text counts.
   */
  function around(page, { start, end }, keeps) {
    /** @type {(start: number, end: number) => string} */
    const between = (start, end) => pacing.atOnce(shown(page, { start, end }));
    // One character of the passage goes along, so that a break next to it is seen.
    const before = between(Math.max(0, start - CONTEXT), start + 1).slice(0, -1);
    const after = between(end - 1, end + CONTEXT).slice(1);
    return {
      before: before.split("\n").slice(-2).join("\n").trimStart(),
      exact: pacing.atOnce(shown(page, { start, end }, keeps)).trim(),
      after: after.split("\n").slice(0, 2).join("\n").trimEnd(),
    };
  }

  /** The whole text, for a copy that the user has asked for. @param {Element} root */
  async function whole(root) {
    const page = await pacing.inSlices(pageText.read(root));
    return (await pacing.inSlices(shown(page, { start: 0, end: LONGEST_COPY }))).trim();
  }

  return { around, whole };
}
inkgrove.define("excerpts", inkgroveExcerpts);
