// Decides where a passage is now, from strings and numbers alone. Painting the wrong words is worse
// than painting none, so a candidate is taken only if the evidence for it is enough.

/**
 * @typedef {object} Quote
 * @property {string} exact
 * @property {string} before
 * @property {string} after
 * @property {number} position Its offset when it was saved.
 * @property {number} [copies] How often the page held these words then.
 * @property {number[][]} [rivals] Marks of the places that resembled it then.
 */

function inkgroveMatch() {
  const { spanOf } = inkgrove.tokens;
  const { patternOf, weightOf } = inkgrove.corpus;
  const { verbatim, edited } = inkgrove.candidates;
  const { CLOSE } = inkgrove.surroundings;

  // Evidence is in nats: a rare word gives about 7, and a common one about 2.
  const ENOUGH = { verbatim: 18, edited: 22 };
  /** In a page longer than this many tokens, chance matches are likelier, and more is needed. */
  const USUAL_PAGE = 10_000;
  /** Words that the page held once then, and holds once now, are likely the same words. */
  const SOLE_COPY = 7;
  // Distant context says only that the place is roughly right, which is as true of the same word
  // in a paragraph that was rewritten. So it counts for little, and only if both sides have it.
  const BRACKET = { rate: 0.15, most: 7 };
  /** With none of its old surroundings, most of an edited passage has to be there. */
  const STRANDED = { context: 10, share: 0.7 };
  /**
   * A passage among small words can never give enough, so this share of what it can give will do.
   */
  const NEARLY_ALL = 0.8;
  const MOST_RIVALS = 6;
  const NEIGHBOURS = 6;
  const LIKENESS = { slight: 4, strong: 10 };

  /** @param {number[]} sides */
  const sum = ([left, right]) => left + right;

  /** For choosing between candidates, all context counts. @param {Candidate} candidate */
  const evidence = ({ own, share, wide, close }) => own * share + sum(wide()) + sum(close);

  /** @param {Candidate} candidate */
  const bracketOf = ({ wide }) => Math.min(BRACKET.most, Math.min(...wide()) * BRACKET.rate);

  /**
   * What tells a place from others like it, and gives none of its words away: one byte for each
   * of its neighbours.
   * @param {Tokens} tokens @param {{first: number, last: number}} place
   */
  function markOf({ hashes }, { first, last }) {
    const steps = Array.from({ length: NEIGHBOURS }, (_, step) => step);
    const around = [...steps.map((step) => first - 1 - step), ...steps.map((step) => last + step)];
    return around.map((at) => (hashes[at] >> 16) & 255);
  }

  /**
   * Whether a candidate is one of the look-alikes that the page already had.
   * @param {Corpus} corpus @param {Pattern} pattern @param {Quote} quote @param {Candidate} candidate
   */
  function isRival(corpus, pattern, { rivals = [] }, candidate) {
    const mark = markOf(corpus.tokens, candidate);
    /** @param {number[]} other */
    const likeness = (other) => mark.filter((byte, at) => byte === other[at]).length;
    const most = Math.max(0, ...rivals.map(likeness));
    if (most < LIKENESS.slight || most < likeness(markOf(pattern.tokens, pattern)) + 2)
      return false;
    // Between the passage's old surroundings, a slight likeness to a rival is chance.
    return most >= LIKENESS.strong || bracketOf(candidate) < BRACKET.most;
  }

  /**
   * @param {Corpus} corpus @param {Pattern} pattern @param {Candidate} candidate
   * @param {boolean} sole
   */
  function isConvincing({ tokens }, pattern, candidate, sole) {
    const { verbatim, own, share, wide, close } = candidate;
    const { first, last } = pattern;
    if (verbatim) {
      const before = weightOf(pattern, Math.max(0, first - CLOSE.reach), first);
      const neighbours = before + weightOf(pattern, last, last + CLOSE.reach);
      if (neighbours > 0 && sum(close) >= neighbours * NEARLY_ALL) return true;
    } else if (share < STRANDED.share && sum(wide()) < STRANDED.context) return false;
    const chance = Math.max(0, Math.log(tokens.hashes.length / USUAL_PAGE));
    const needed = (verbatim ? ENOUGH.verbatim : ENOUGH.edited) + chance;
    const lacking = needed - own * share - sum(close);
    // Being the only copy and being bracketed both say that the place is plausible: one counts.
    if (lacking <= (verbatim && sole ? SOLE_COPY : 0)) return true;
    return lacking <= BRACKET.most && lacking <= bracketOf(candidate);
  }

  /**
   * What else on the page resembles a passage that is being saved. If the passage is removed
   * later, these places are known not to be it.
   * @param {Corpus} corpus @param {Quote} quote
   * @returns {Steps<Pick<Quote, "copies" | "rivals">>}
   */
  function* survey(corpus, quote) {
    const pattern = yield* patternOf(corpus, quote);
    const { count, found } = yield* verbatim(corpus, pattern, quote.position);
    /** @param {Candidate} candidate */
    function isElsewhere({ from, to }) {
      const { start, end } = spanOf(corpus.text, corpus.tokens, from, to);
      return end <= quote.position || start >= quote.position + quote.exact.length;
    }
    const rivals = [...found, ...(yield* edited(corpus, pattern))]
      .filter(isElsewhere)
      .sort((a, b) => evidence(b) - evidence(a))
      .map((rival) => markOf(corpus.tokens, rival));
    return { copies: count, rivals: rivals.slice(0, MOST_RIVALS) };
  }

  /**
   * @param {Corpus} corpus @param {Quote} quote @param {Candidate[]} candidates
   * @param {(span: Span) => boolean} isShown
   */
  function best({ text, tokens }, { position }, candidates, isShown) {
    /** @param {Candidate} candidate */
    const spanFor = ({ from, to }) => spanOf(text, tokens, from, to);
    /** Nearness to the old position only breaks ties. @param {Candidate} one */
    const score = (one) => evidence(one) - Math.abs(spanFor(one).start - position) / text.length;
    /** @param {Candidate} candidate */
    const local = ({ own, share, close }) => own * share + sum(close);
    const ranked = candidates.toSorted((a, b) => score(b) - score(a));
    const equals = ranked.filter((one) => local(one) >= local(ranked[0])).map(spanFor);
    return (equals.length > 1 && equals.find(isShown)) || equals[0];
  }

  /**
   * @param {Corpus} corpus
   * @param {Quote} quote
   * @param {(span: Span) => boolean} isShown Pages often hold a hidden copy for another layout.
   * @returns {Steps<Span | null>}
   */
  function* find(corpus, quote, isShown) {
    const pattern = yield* patternOf(corpus, quote);
    if (!pattern.letters) return null;
    const { count, found } = yield* verbatim(corpus, pattern, quote.position);
    const sole = count === 1 && quote.copies === 1;
    /** @param {Candidate} one */
    const passes = (one) =>
      isConvincing(corpus, pattern, one, sole) && !isRival(corpus, pattern, quote, one);
    const passed = found.filter(passes);
    const whole = weightOf(pattern, 0, pattern.weights.length) * NEARLY_ALL;
    // An edited passage can be a better match than a verbatim one somewhere else.
    if (
      !passed.some(
        ({ own, wide }) => (sole && own >= ENOUGH.verbatim) || own + sum(wide()) >= whole,
      )
    ) {
      /** @param {Candidate} candidate */
      const isNew = ({ from, to }) => !found.some((one) => one.from <= from && to <= one.to);
      passed.push(...(yield* edited(corpus, pattern)).filter(isNew).filter(passes));
    }
    return passed.length ? best(corpus, quote, passed, isShown) : null;
  }

  return { survey, find };
}
inkgrove.define("match", inkgroveMatch);
