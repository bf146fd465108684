// Highlights from other tools that come with no surrounding text: the words alone, perhaps with
// Yawas's occurrence number, or with only their length and both ends.

/** @typedef {{length: number, start: string, end: string}} Compacted */

function inkgroveImported() {
  const { tokenize, spanOf, countBelow } = inkgrove.tokens;
  const { patternOf, occurrences } = inkgrove.corpus;
  const { verbatimPlaces } = inkgrove.candidates;

  /** Line breaks were counted as the browser gave them, which cannot be repeated exactly. */
  const LENGTH_TOLERANCE = 0.03;

  /** @param {string} text */
  const collapse = (text) => text.replace(/\s+/g, " ").trim();

  /**
   * The nth of the spans that pass a test.
   * @param {Span[]} spans @param {number} nth @param {(span: Span) => boolean} passes
   * @returns {Steps<Span | null>}
   */
  function* pick(spans, nth, passes) {
    for (const span of spans) {
      if (passes(span) && nth-- === 0) return span;
      yield;
    }
    return null;
  }

  /**
   * @param {Corpus} corpus
   * @param {string} exact
   * @param {number | undefined} occurrence From 0, as the browser's own search counts: in shown
   *   text, in the same case, and inside words too.
   * @param {(span: Span) => boolean} counts
   * @returns {Steps<Span | null>}
   */
  function* findText(corpus, exact, occurrence, counts) {
    const { text, tokens } = corpus;
    const pattern = yield* patternOf(corpus, { before: "", exact, after: "" });
    const starts =
      occurrence === undefined
        ? (yield* verbatimPlaces(corpus, pattern)).map(({ from }) => from)
        : yield* occurrences(corpus, pattern.letters);
    const spans = starts.map((from) => spanOf(text, tokens, from, from + pattern.letters.length));
    const wanted = collapse(exact);
    /** @param {Span} span */
    const same = (span) => collapse(text.slice(span.start, span.end)) === wanted && counts(span);
    const nth = occurrence ?? 0;
    return (yield* pick(spans, nth, same)) ?? (yield* pick(spans, nth, counts));
  }

  /**
   * @param {Corpus} corpus
   * @param {Compacted} compact
   * @param {number} occurrence
   * @param {(span: Span) => boolean} counts
   * @returns {Steps<Span | null>}
   */
  function* findCompacted(corpus, compact, occurrence, counts) {
    const head = (yield* tokenize(compact.start)).letters;
    const tail = (yield* tokenize(compact.end)).letters;
    const tails = yield* occurrences(corpus, tail);
    const spans = [];
    for (const from of yield* occurrences(corpus, head)) {
      let best = null;
      let least = 2 + compact.length * LENGTH_TOLERANCE;
      const near = tails.slice(countBelow(tails, from), countBelow(tails, from + compact.length));
      for (const at of near) {
        const span = spanOf(corpus.text, corpus.tokens, from, at + tail.length);
        const { length } = collapse(corpus.text.slice(span.start, span.end));
        const error = Math.abs(length - compact.length);
        if (error <= least) [best, least] = [span, error];
      }
      if (best) spans.push(best);
      yield;
    }
    return yield* pick(spans, occurrence, counts);
  }

  return { findText, findCompacted };
}
inkgrove.define("imported", inkgroveImported);
