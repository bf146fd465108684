// How well the text around a place in the page agrees with the text that stood around a passage.

function inkgroveSurroundings() {
  const { chain } = inkgrove.align;

  // `reach` tokens of the old text are sought, past at most `slack` inserted ones.
  const WIDE = { reach: 200, slack: 100 };
  const CLOSE = { reach: 6, slack: 2 };
  const GLANCE = 24;

  /**
   * How well the page goes on from `place` as the pattern does from `at`.
   * @param {Corpus} corpus @param {Pattern} pattern
   * @param {number} at @param {number} place @param {boolean} backwards
   * @param {{reach: number, slack: number}} limits
   */
  function support({ tokens }, pattern, at, place, backwards, { reach, slack }) {
    /**
     * @type {(list: Int32Array | Float32Array, from: number, most: number) => ArrayLike<number>}
     */
    const outwards = (list, from, most) =>
      backwards
        ? list.slice(Math.max(0, from - most), from).reverse()
        : list.subarray(from, from + most);
    const wanted = outwards(pattern.tokens.hashes, at, reach);
    const given = outwards(tokens.hashes, place, wanted.length + slack);
    return chain(wanted, outwards(pattern.weights, at, reach), given, true).score;
  }

  /**
   * @param {Corpus} corpus @param {Pattern} pattern
   * @param {{first: number, last: number}} part Tokens of the pattern.
   * @param {{first: number, last: number}} place The tokens of the page that they are matched to.
   */
  function measure(corpus, pattern, part, place) {
    /** @param {{reach: number, slack: number}} limits */
    const within = (limits) => [
      support(corpus, pattern, part.first, place.first, true, limits),
      support(corpus, pattern, part.last, place.last, false, limits),
    ];
    /** @type {number[] | undefined} */
    let wide;
    return { close: within(CLOSE), wide: () => (wide ??= within(WIDE)) };
  }

  /**
   * A cheap guess at the support for an occurrence: the pairs of tokens near it that were near the
   * passage, on the same side, and the next neighbours that are still in place.
   * @param {Corpus} corpus @param {Pattern} pattern
   * @returns {(place: {first: number, last: number}) => number}
   */
  function glancer({ tokens }, { tokens: { hashes }, weights, first, last }) {
    /** @type {(list: Int32Array, at: number) => number} */
    const pairAt = (list, at) => list[at] ^ (list[at + 1] >> 1);
    /** @type {Map<number, number>[]} */
    const [before, after] = [new Map(), new Map()];
    for (let step = 0; step < GLANCE; step++) {
      before.set(pairAt(hashes, first - 2 - step), weights[first - 2 - step]);
      after.set(pairAt(hashes, last + step), weights[last + step]);
    }
    return (place) => {
      let sum = 0;
      for (let step = 0; step < GLANCE; step++) {
        sum += before.get(pairAt(tokens.hashes, place.first - 2 - step)) ?? 0;
        sum += after.get(pairAt(tokens.hashes, place.last + step)) ?? 0;
        if (step >= CLOSE.reach) continue;
        const [left, right] = [first - 1 - step, last + step];
        if (hashes[left] === tokens.hashes[place.first - 1 - step]) sum += 2 * (weights[left] ?? 0);
        if (hashes[right] === tokens.hashes[place.last + step]) sum += 2 * (weights[right] ?? 0);
      }
      return sum;
    };
  }

  return { measure, glancer, CLOSE };
}
inkgrove.define("surroundings", inkgroveSurroundings);
