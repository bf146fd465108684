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
    const span = { start: spans[0].start, end: spans[spans.length - 1].end };
    return span.end > span.start ? { page, span, ranges: pageText.rangesOf(page, span) } : null;
  }

  const clear = () => getSelection()?.removeAllRanges();

  return { isTyping, text, read, clear };
}
inkgrove.define("selection", inkgroveSelection);
