// Decides where a passage is now, from strings and numbers alone. Painting the wrong words is worse
// than painting none, so the best candidate is taken only if its evidence is enough.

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

  const P = Object.assign(
    { ENOUGH: 30, SOLE: 9, SUP: 12, SH0: 0.72, SH1: 0.45, FZ: 20 },
    globalThis.P,
  );
  const MOST_RIVALS = 6;
  const NEIGHBOURS = 6;

  /** @param {Candidate} candidate */
  const evidence = ({ own, left, right, share }) => own * share + left + right;

  /**
   * What tells a place from others like it, and gives none of its words away: one byte for each
   * of its neighbours, nearest first.
   * @param {Tokens} tokens @param {{first: number, last: number}} place
   */
  function markOf({ hashes }, { first, last }) {
    const steps = Array.from({ length: NEIGHBOURS }, (_, step) => step);
    const around = [...steps.map((step) => first - 1 - step), ...steps.map((step) => last + step)];
    return around.map((at) => (hashes[at] >> 16) & 255);
  }

  /** @param {number[]} mark @param {number[]} other */
  const likeness = (mark, other) => mark.filter((byte, at) => byte === other[at]).length;

  function* survey(corpus, quote) {
    const pattern = yield* patternOf(corpus, quote);
    const { count, found } = yield* verbatim(corpus, pattern, quote.position);
    const all = [
      ...found,
      ...(yield* edited(corpus, pattern)).filter((c) => c.share < 1 && c.share >= P.SH1),
    ];
    const rivals = all
      .filter((c) => {
        const s = spanOf(corpus.text, corpus.tokens, c.from, c.to);
        return s.end <= quote.position || s.start >= quote.position + quote.exact.length;
      })
      .sort((a, b) => evidence(b) - evidence(a))
      .slice(0, MOST_RIVALS)
      .map((c) => markOf(corpus.tokens, c));
    return { copies: count, rivals };
  }

  function* find(corpus, quote, shown) {
    const pattern = yield* patternOf(corpus, quote);
    if (!pattern.letters) return null;
    const { count, found } = yield* verbatim(corpus, pattern, quote.position);
    const around = weightOf(pattern, 0, pattern.first) + weightOf(pattern, pattern.last, Infinity);
    const all = [
      ...found,
      ...(yield* edited(corpus, pattern)).filter(
        (c) => c.share < 1 || !found.some((f) => f.first === c.first && f.last === c.last),
      ),
    ];
    const own = markOf(pattern.tokens, pattern);
    for (const c of all) {
      const mark = markOf(corpus.tokens, c);
      c.self = likeness(mark, own);
      c.rival = Math.max(0, ...(quote.rivals ?? []).map((r) => likeness(mark, r)));
      const sup = c.left + c.right;
      const need = Math.min(P.SUP, around * 0.6);
      if (c.rival >= 4 && c.rival > c.self + 1) c.ok = false;
      else if (c.verbatim)
        c.ok =
          sup >= need ||
          c.own + sup >= P.ENOUGH ||
          (count === 1 && quote.copies === 1 && c.own + sup >= P.SOLE);
      else
        c.ok =
          (c.share >= P.SH0 && c.own + sup >= P.ENOUGH) ||
          (c.share >= P.SH1 && sup >= Math.min(P.FZ, around * 0.6) && around > 0);
      c.span = spanOf(corpus.text, corpus.tokens, c.from, c.to);
      c.e = evidence(c) - Math.abs(c.span.start - quote.position) / corpus.text.length;
    }
    all.sort((a, b) => b.e - a.e);
    globalThis.DEBUG = { all, count, around };
    return all.find((c) => c.ok)?.span ?? null;
  }

  return { survey, find };
}
inkgrove.match = inkgroveMatch();
