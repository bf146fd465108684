// The places where a passage might be, each with the evidence for it. Nothing is decided here.

/**
 * @typedef {object} Candidate
 * @property {number} from Its first letter in the page.
 * @property {number} to One past its last letter.
 * @property {number} first Its first token in the page.
 * @property {number} last One past its last token.
 * @property {boolean} verbatim
 * @property {number} share How much of the passage is there, from 0 to 1.
 * @property {number} own Evidence from the passage's words.
 * @property {number[]} wide Evidence from the text before it, and from the text after it.
 * @property {number[]} close The same from its next neighbours alone.
 */

function inkgroveCandidates() {
  const { Kind } = inkgrove.tokens;
  const { tokensOver, occurrences, weightOf } = inkgrove.corpus;
  const { chain, gapCost } = inkgrove.align;

  // Bounds on the work for one passage, however long and repetitive the page is.
  const MOST_VERBATIM = 8;
  const MOST_REGIONS = 4;
  const MOST_VOTES = 3000;
  const REGION = 32;
  const PIECE = 400;
  const GLANCE = 24;
  /** How many tokens may have been inserted in or next to a passage. */
  const SLACK = 100;
  const WIDE = { reach: 200, slack: SLACK };
  const CLOSE = { reach: 6, slack: 2 };
  /** The neighbours that are aligned along with an edited passage, to settle its ends. */
  const NEAR = 12;
  /** A passage this short must not be found inside longer words: "Ann" is not in "Annual". */
  const FEW_TOKENS = 3;
  /** With less than this left of it, a passage has been replaced rather than edited. */
  const LEAST = { share: 0.5, words: 2 };
  /** What each inserted token costs the matches beyond it, at the ends of an edited passage. */
  const STRAY_COST = 0.25;

  /**
   * How well the page goes on from `place` as the pattern does from `at`.
   * @param {Corpus} corpus @param {Pattern} pattern
   * @param {number} at @param {number} place @param {boolean} backwards
   * @param {{reach: number, slack: number}} limits
   */
  function support({ tokens }, pattern, at, place, backwards, { reach, slack }) {
    /** @type {(list: Int32Array | Float32Array, from: number, most: number) => ArrayLike<number>} */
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
  function surroundings(corpus, pattern, part, place) {
    /** @param {{reach: number, slack: number}} limits */
    const within = (limits) => [
      support(corpus, pattern, part.first, place.first, true, limits),
      support(corpus, pattern, part.last, place.last, false, limits),
    ];
    return { wide: within(WIDE), close: within(CLOSE) };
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

  /**
   * Where the passage occurs letter for letter, as whole words if it was whole words.
   * @param {Corpus} corpus @param {Pattern} pattern
   * @returns {Steps<Pick<Candidate, "from" | "to" | "first" | "last">[]>}
   */
  function* verbatimPlaces(corpus, pattern) {
    const { starts } = corpus.tokens;
    const short = pattern.last - pattern.first <= FEW_TOKENS;
    const places = [];
    for (const [count, from] of (yield* occurrences(corpus, pattern.letters)).entries()) {
      if (count % 1024 === 0) yield;
      const to = from + pattern.letters.length;
      const { first, last } = tokensOver(corpus.tokens, from, to);
      const inWord =
        (!pattern.cutStart && starts[first] < from) || (!pattern.cutEnd && starts[last] > to);
      if (!(short && inWord)) places.push({ from, to, first, last });
    }
    return places;
  }

  /**
   * @param {Corpus} corpus @param {Pattern} pattern
   * @param {number} position Where the passage is expected, for choosing among equals.
   * @returns {Steps<{count: number, found: Candidate[]}>}
   */
  function* verbatim(corpus, pattern, position) {
    const places = yield* verbatimPlaces(corpus, pattern);
    /** @type {{place: typeof places[0], promise: number}[]} */
    const shortlist = [];
    const glance = glancer(corpus, pattern);
    for (const [count, place] of places.entries()) {
      if (count % 512 === 0) yield;
      const away = Math.abs(corpus.tokens.offsets[place.from] - position) / corpus.text.length;
      const promise = glance(place) - away;
      if (promise <= shortlist[MOST_VERBATIM - 1]?.promise) continue;
      shortlist.push({ place, promise });
      shortlist.sort((a, b) => b.promise - a.promise).splice(MOST_VERBATIM);
    }
    const own = weightOf(pattern, pattern.first, pattern.last);
    const found = [];
    for (const { place } of shortlist) {
      const around = surroundings(corpus, pattern, pattern, place);
      found.push({ ...place, ...around, verbatim: true, share: 1, own });
      yield;
    }
    return { count: places.length, found };
  }

  /**
   * The shifts from pattern to page on which most of the pattern's rarer tokens agree.
   * @param {Corpus} corpus @param {Pattern} pattern @param {number} from @param {number} to
   */
  function likelyShifts({ tokens, places }, { tokens: { hashes }, weights }, from, to) {
    const voters = Array.from(hashes.subarray(from, to), (hash, at) => ({
      at: from + at,
      list: places.get(hash) ?? [],
    })).sort((a, b) => a.list.length - b.list.length);
    /** @type {Map<number, number>} */
    const votes = new Map();
    let budget = MOST_VOTES;
    for (const { at, list } of voters) {
      if (budget < 0) break;
      budget -= list.length;
      for (const place of list.slice(0, MOST_VOTES)) {
        const inRun =
          hashes[at + 1] === tokens.hashes[place + 1] ||
          hashes[at - 1] === tokens.hashes[place - 1];
        if (!inRun && list.length > 3) continue;
        const region = Math.round((place - at) / REGION);
        votes.set(region, (votes.get(region) ?? 0) + weights[at]);
      }
    }
    const ranked = [...votes].sort((a, b) => b[1] - a[1]);
    /** @type {number[]} */
    const chosen = [];
    for (const [region, count] of ranked) {
      if (chosen.length === MOST_REGIONS || count < ranked[0][1] / 4) break;
      if (chosen.every((other) => Math.abs(other - region) > 1)) chosen.push(region);
    }
    return chosen.map((region) => region * REGION);
  }

  /**
   * Pairs of pattern and page tokens. A long passage is followed piece by piece.
   * @param {Corpus} corpus @param {Pattern} pattern
   * @param {number} from @param {number} to @param {number} shift
   * @returns {Steps<[number, number][]>}
   */
  function* follow({ tokens }, pattern, from, to, shift) {
    /** @type {[number, number][]} */
    const pairs = [];
    const size = Math.ceil((to - from) / Math.ceil((to - from) / PIECE));
    for (let at = from, floor = 0; at < to; at += size) {
      const end = Math.min(to, at + size);
      const slack = Math.min(SLACK, REGION + end - at) * (to - from > PIECE ? 4 : 1);
      const low = Math.max(floor, at + shift - slack);
      const given = tokens.hashes.subarray(low, Math.max(low, end + shift + slack));
      const wanted = pattern.tokens.hashes.subarray(at, end);
      const found = chain(wanted, pattern.weights.subarray(at, end), given, false).pairs;
      for (const [row, column] of found) pairs.push([at + row, low + column]);
      if (found.length > size / 4) {
        const [row, column] = pairs[pairs.length - 1];
        [shift, floor] = [column - row, column + 1];
      }
      yield;
    }
    return pairs;
  }

  /**
   * Drops matches at the end that are too slight to justify painting the new text before them, such
   * as a full stop that now follows a further sentence.
   * @param {[number, number][]} pairs @param {Float32Array} weights
   */
  function withoutStrays(pairs, weights) {
    let [keep, worst, balance] = [pairs.length, 0, 0];
    for (let at = pairs.length - 1; at >= pairs.length / 2; at--) {
      const inserted = Math.abs(pairs[at][1] - pairs[at - 1][1]) - 1;
      balance += weights[pairs[at][0]] - Math.max(0, inserted - 2) * STRAY_COST;
      if (balance < worst) [keep, worst] = [at, balance];
    }
    return pairs.slice(0, keep);
  }

  /**
   * @param {Corpus} corpus @param {Pattern} pattern
   * @param {[number, number][]} pairs The matches within the passage.
   * @returns {Candidate[]} None if too little of it is there.
   */
  function fromPairs(corpus, pattern, pairs) {
    const { starts } = corpus.tokens;
    const backwards = withoutStrays(pairs, pattern.weights).reverse();
    const [[tail, final]] = backwards;
    const [[head, first]] = withoutStrays(backwards, pattern.weights).reverse();
    /** @param {number} at */
    const size = (at) => (pattern.tokens.kinds[at] === Kind.MARK ? 0.25 : 1);
    let [own, kept, whole] = [0, 0, 0];
    for (const [at] of pairs) [own, kept] = [own + pattern.weights[at], kept + size(at)];
    for (let at = pattern.first; at < pattern.last; at++) whole += size(at);
    const share = (kept / whole + own / weightOf(pattern, pattern.first, pattern.last)) / 2;
    if (share < LEAST.share || kept < LEAST.words) return [];
    const candidate = {
      from: starts[first] + (head === pattern.first ? pattern.cutStart : 0),
      to: starts[final + 1] - (tail === pattern.last - 1 ? pattern.cutEnd : 0),
      first,
      last: final + 1,
      verbatim: false,
      share,
      own: own - gapCost(pairs.filter(([at]) => at >= head && at <= tail)),
      ...surroundings(corpus, pattern, { first: head, last: tail + 1 }, { first, last: final + 1 }),
    };
    return [candidate];
  }

  /**
   * Places that hold part of the passage, in order.
   * @param {Corpus} corpus @param {Pattern} pattern
   * @returns {Steps<Candidate[]>}
   */
  function* edited(corpus, pattern) {
    const from = Math.max(0, pattern.first - NEAR);
    const to = Math.min(pattern.weights.length, pattern.last + NEAR);
    const found = [];
    for (const shift of likelyShifts(corpus, pattern, from, to)) {
      const pairs = yield* follow(corpus, pattern, from, to, shift);
      const inside = pairs.filter(([at]) => at >= pattern.first && at < pattern.last);
      if (inside.length) found.push(...fromPairs(corpus, pattern, inside));
    }
    return found;
  }

  return { verbatimPlaces, verbatim, edited, CLOSE };
}
inkgrove.candidates = inkgroveCandidates();
