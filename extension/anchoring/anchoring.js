// From a range to JSON that finds it again, and back.

/**
 * @typedef {object} Anchor
 * @property {Record<string, any>[]} [selectors] W3C Web Annotation selectors.
 * @property {string} [before] More of the surrounding text than the selector's prefix holds.
 * @property {string} [after]
 * @property {number} [copies]
 * @property {number[][]} [rivals]
 * @property {number} [page] In a PDF, from 1.
 * @property {boolean} [framed] Made in a frame that has no address of its own.
 * @property {number} [occurrence] From Yawas.
 * @property {Compacted} [compact] From Yawas.
 * @property {string} [exact] The words, for an anchor with no selectors.
 */

function inkgroveAnchoring() {
  const { pacing, pageText, match, imported } = inkgrove;
  const { index } = inkgrove.corpus;
  const { countBelow } = inkgrove.tokens;

  const AFFIX = 32;
  const SURROUNDINGS = 200;
  /** Rivals are sought this far on each side, so that saving stays instant on a huge page. */
  const SURVEYED = 60_000;

  /**
   * A cut through an emoji would leave half a character, which is not valid in UTF-8.
   * @param {string} text @param {number} from @param {number} to
   */
  const cut = (text, from, to) => text.slice(Math.max(0, from), to).replace(/\p{Surrogate}/gu, "");

  /**
   * @param {PageText} page
   * @param {Span} span
   * @returns {Anchor}
   */
  function describeSpan({ text, pageStarts }, { start, end }) {
    const exact = cut(text, start, end);
    const before = cut(text, start - SURROUNDINGS, start);
    const after = cut(text, end, end + SURROUNDINGS);
    const from = Math.max(0, start - SURVEYED);
    const nearby = pacing.atOnce(index(text.slice(from, end + SURVEYED)));
    const prefix = cut(text, start - AFFIX, start);
    const suffix = cut(text, end, end + AFFIX);
    return {
      selectors: [
        { type: "TextQuoteSelector", exact, prefix, suffix },
        { type: "TextPositionSelector", start, end },
      ],
      before,
      after,
      ...pacing.atOnce(match.survey(nearby, { exact, before, after, position: start - from })),
      ...(pageStarts.length ? { page: countBelow(pageStarts, start + 1) } : {}),
    };
  }

  /**
   * @param {AbstractRange} range
   * @param {Node} root
   */
  function describe(range, root = document.body) {
    const page = pacing.atOnce(pageText.read(root));
    return describeSpan(page, pageText.spanOf(page, range));
  }

  /**
   * Anchors also come from imported files, so no field is taken on trust.
   * @param {Anchor} anchor
   * @param {number} pageStart
   * @returns {Quote}
   */
  function quoteOf(anchor, pageStart) {
    const selectors = Array.isArray(anchor.selectors) ? anchor.selectors : [];
    const quote = selectors.find((selector) => selector?.type === "TextQuoteSelector");
    const place = selectors.find((selector) => selector?.type === "TextPositionSelector");
    /** @type {(...values: unknown[]) => string} */
    const firstText = (...values) => values.find((value) => typeof value === "string") ?? "";
    return {
      exact: firstText(quote?.exact, anchor.exact),
      before: firstText(anchor.before, quote?.prefix),
      after: firstText(anchor.after, quote?.suffix),
      position: Number(place?.start) || pageStart,
      copies: anchor.copies,
      rivals: Array.isArray(anchor.rivals) ? anchor.rivals.filter(Array.isArray) : [],
    };
  }

  /**
   * Whether a span stands between the very words that an anchor was saved between.
   * @param {PageText} page @param {Span} span @param {Anchor} anchor
   */
  function isAtHome({ text }, { start, end }, anchor) {
    const { before, after } = quoteOf(anchor, 0);
    /** @param {string} words */
    const packed = (words) => words.replace(/\s+/g, "");
    return (
      packed(cut(text, start - 2 * SURROUNDINGS, start)).endsWith(packed(before)) &&
      packed(cut(text, end, end + 2 * SURROUNDINGS)).startsWith(packed(after))
    );
  }

  /**
   * @param {PageText} page @param {Corpus} corpus @param {Anchor} anchor
   * @returns {Steps<Span | null>}
   */
  function* findOne(page, corpus, anchor) {
    const pageStart = page.pageStarts[Number(anchor.page) - 1] ?? 0;
    const quote = quoteOf(anchor, pageStart);
    /** @param {Span} span */
    const shown = (span) =>
      pageText.isShown(page.nodes[countBelow(page.starts, span.start + 1) - 1]);
    /** @param {Span} span */
    const counts = (span) => span.start >= pageStart && shown(span);
    const { compact, occurrence } = anchor;
    if (typeof compact?.start === "string" && typeof compact.end === "string") {
      return yield* imported.findCompacted(corpus, compact, occurrence ?? 0, counts);
    }
    if (!quote.before && !quote.after && quote.position === pageStart) {
      const span = yield* imported.findText(corpus, quote.exact, occurrence, counts);
      if (span) return span;
    }
    return yield* match.find(corpus, quote, shown);
  }

  /**
   * Where each anchor is in a page that has been read.
   * @param {PageText} page
   * @param {Anchor[]} anchors
   * @returns {Steps<(Span | null)[]>}
   */
  function* findSpans(page, anchors) {
    const corpus = yield* index(page.text);
    const spans = [];
    for (const anchor of anchors) {
      spans.push(yield* findOne(page, corpus, anchor ?? {}));
      yield;
    }
    return spans;
  }

  /**
   * @param {Node} root
   * @param {Anchor[]} anchors
   * @returns {Promise<(Range | null)[]>}
   */
  async function locate(root, anchors) {
    const page = await pacing.inSlices(pageText.read(root));
    const spans = await pacing.inSlices(findSpans(page, anchors));
    return spans.map((span) => (span && pageText.rangesOf(page, span)[0]) ?? null);
  }

  return { describe, locate, describeSpan, findSpans, isAtHome };
}
inkgrove.define("anchoring", inkgroveAnchoring);
