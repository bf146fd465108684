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
 * @property {number} left Evidence from the text before it.
 * @property {number} right Evidence from the text after it.
 */

function inkgroveCandidates() {
  const { Kind } = inkgrove.tokens;
  const { tokensOver, occurrences, weightOf } = inkgrove.corpus;
  const { chain } = inkgrove.align;

  // Bounds on the work for one passage, however long and repetitive the page is.
  const MOST_VERBATIM = 24;
  const MOST_REGIONS = 4;
  const MOST_VOTES = 3000;
  const REGION = 32;
  const PIECE = 400;
  /** How many tokens may have been inserted in or next to a passage. */
  const SLACK = 100;
  /** The neighbours that are aligned along with an edited passage, to settle its ends. */
  const NEAR = 12;
  /** A passage this short must not be found inside longer words: "Ann" is not in "Annual". */
  const FEW_TOKENS = 3;

  /**
   * How well the page goes on from `place` as the pattern does from `at`.
   * @param {Corpus} corpus @param {Pattern} pattern
   * @param {number} at @param {number} place @param {boolean} backwards
   */
  function support({ tokens }, pattern, at, place, backwards) {
    /** @type {(list: Int32Array | Float32Array, from: number, most: number) => ArrayLike<number>} */
    const outwards = (list, from, most) =>
      backwards
        ? list.slice(Math.max(0, from - most), from).reverse()
        : list.subarray(from, from + most);
    const wanted = outwards(pattern.tokens.hashes, at, PIECE);
    const given = outwards(tokens.hashes, place, wanted.length + SLACK);
    return chain(wanted, outwards(pattern.weights, at, PIECE), given, true).score;
  }

  /**
   * A cheap guess at the support for an occurrence: the neighbours that are still in place.
   * @param {Corpus} corpus @param {Pattern} pattern @param {{first: number, last: number}} place
   */
  function glance({ tokens }, { tokens: { hashes }, weights, first, last }, place) {
    let sum = 0;
    for (let step = 0; step < 2 * NEAR; step++) {
      const [before, after] = [first - 1 - step, last + step];
      if (before >= 0 && hashes[before] === tokens.hashes[place.first - 1 - step]) {
        sum += weights[before];
      }
      if (after < hashes.length && hashes[after] === tokens.hashes[place.last + step]) {
        sum += weights[after];
      }
    }
    return sum;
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
    for (const [count, place] of places.entries()) {
      if (count % 512 === 0) yield;
      const away = Math.abs(corpus.tokens.offsets[place.from] - position) / corpus.text.length;
      const promise = glance(corpus, pattern, place) - away;
      if (promise <= shortlist[MOST_VERBATIM - 1]?.promise) continue;
      shortlist.push({ place, promise });
      shortlist.sort((a, b) => b.promise - a.promise).splice(MOST_VERBATIM);
    }
    const own = weightOf(pattern, pattern.first, pattern.last);
    const found = [];
    for (const { place } of shortlist) {
      const left = support(corpus, pattern, pattern.first, place.first, true);
      const right = support(corpus, pattern, pattern.last, place.last, false);
      found.push({ ...place, verbatim: true, share: 1, own, left, right });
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
   * @param {Corpus} corpus @param {Pattern} pattern
   * @param {[number, number][]} pairs The matches within the passage.
   * @returns {Candidate}
   */
  function fromPairs(corpus, pattern, pairs) {
    const { starts } = corpus.tokens;
    const [[head, first], [tail, final]] = [pairs[0], pairs[pairs.length - 1]];
    /** @param {number} at */
    const size = (at) => (pattern.tokens.kinds[at] === Kind.MARK ? 0.25 : 1);
    let [own, kept, whole] = [0, 0, 0];
    for (const [at] of pairs) [own, kept] = [own + pattern.weights[at], kept + size(at)];
    for (let at = pattern.first; at < pattern.last; at++) whole += size(at);
    return {
      from: starts[first] + (head === pattern.first ? pattern.cutStart : 0),
      to: starts[final + 1] - (tail === pattern.last - 1 ? pattern.cutEnd : 0),
      first,
      last: final + 1,
      verbatim: false,
      share: (kept / whole + own / weightOf(pattern, pattern.first, pattern.last)) / 2,
      own,
      left: support(corpus, pattern, head, first, true),
      right: support(corpus, pattern, tail + 1, final + 1, false),
    };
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
      if (inside.length) found.push(fromPairs(corpus, pattern, inside));
    }
    return found;
  }

  return { verbatimPlaces, verbatim, edited };
}
inkgrove.candidates = inkgroveCandidates();
