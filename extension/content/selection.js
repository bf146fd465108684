// What the user has selected, unless it is in a field.

function inkgroveSelection() {
  const { pacing, pageText, source } = inkgrove;

  function isTyping() {
    let element = document.activeElement;
    while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    if (element instanceof HTMLInputElement) {
      return !["checkbox", "radio", "button", "submit", "file"].includes(element.type);
    }
    return (
      element instanceof HTMLTextAreaElement ||
      (element instanceof HTMLElement && element.isContentEditable)
    );
  }

  /** Cheap enough to ask at every click. */
  const text = () => (isTyping() ? "" : String(getSelection() ?? "").trim());

  /** Line numbers and buttons are often kept out of selections. @param {Node} node */
  function isSelectable(node) {
    const element = pageText.elementOf(node);
    return Boolean(element && getComputedStyle(element).userSelect !== "none");
  }

  /**
   * A triple click, or a drag past the end of a line, reaches over whatever is hidden there.
   * @param {PageText} page @param {Span} span
   * @returns {Span | null}
   */
  function trimmed(page, span) {
    /** @param {{node: Text, from: number, to: number}} part */
    const words = ({ node, from, to }) => node.data.slice(from, to);
    /** @param {{node: Text, from: number, to: number}} part */
    const isSeen = (part) =>
      words(part).trim() && pageText.isShown(part.node) && isSelectable(part.node);
    const parts = pageText.partsOf(page, span);
    const [first, last] = [parts.find(isSeen), parts.findLast(isSeen)];
    if (!first || !last) return null;
    return {
      start: first.base + first.to - words(first).trimStart().length,
      end: last.base + last.from + words(last).trimEnd().length,
    };
  }

  /** @returns {{page: PageText, span: Span, ranges: Range[]} | null} */
  function read() {
    const selection = getSelection();
    if (!selection || !text()) return null;
    const root = source.root();
    const page = pacing.atOnce(pageText.read(root));
    const parts =
      selection.rangeCount === 1 && page.shadowRoots.length && selection.getComposedRanges
        ? selection.getComposedRanges({ shadowRoots: page.shadowRoots })
        : // Firefox has a range for each selected cell of a table.
          Array.from({ length: selection.rangeCount }, (_, at) => selection.getRangeAt(at));
    const spans = parts.map((part) => pageText.spanOf(page, part));
    const span = trimmed(page, { start: spans[0].start, end: spans[spans.length - 1].end });
    return span && { page, span, ranges: pageText.rangesOf(page, span) };
  }

  const clear = () => getSelection()?.removeAllRanges();

  return { isTyping, isSelectable, text, read, clear };
}
inkgrove.define("selection", inkgroveSelection);
