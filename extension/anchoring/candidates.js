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
 * @property {number[]} close Evidence from its neighbours before it, and from those after it.
 * @property {() => number[]} wide The same from all of the context: costly, and seldom needed.
 */

function inkgroveCandidates() {
  const { Kind } = inkgrove.tokens;
  const { tokensOver, occurrences, weightOf } = inkgrove.corpus;
  const { chain, gapCost } = inkgrove.align;
  const { measure, glancer } = inkgrove.surroundings;

  // Bounds on the work for one passage, however long and repetitive the page is.
  const MOST_VERBATIM = 8;
  const MOST_REGIONS = 4;
  const MOST_VOTES = 1000;
  /** A token that occurs more often than this votes only together with a neighbour. */
  const RARE = 3;
  const REGION = 32;
  const PIECE = 400;
  /** How many tokens may have been inserted in or next to a passage. */
  const SLACK = 100;
  /** The neighbours that are aligned along with an edited passage, to settle its ends. */
  const NEAR = 12;
  /** A passage this short must not be found inside longer words: "Ann" is not in "Annual". */
  const FEW_TOKENS = 3;
  /** With less than this left of it, a passage has been replaced rather than edited. */
  const LEAST = { share: 0.5, words: 2 };
  /** What each inserted token costs the matches beyond it, at the ends of an edited passage. */
  const STRAY_COST = 0.25;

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
    const glance = places.length > MOST_VERBATIM ? glancer(corpus, pattern) : () => 0;
    for (const [count, place] of places.entries()) {
      if (count % 512 === 0) yield;
      const away = Math.abs(corpus.tokens.offsets[place.from] - position) / corpus.text.length;
      const promise = glance(place) - away;
      if (promise <= shortlist[MOST_VERBATIM - 1]?.promise) continue;
      shortlist.push({ place, promise });
      shortlist.sort((a, b) => b.promise - a.promise).splice(MOST_VERBATIM);
    }
    // Of a word that the passage begins or ends in, only part has been matched.
    const covered =
      pattern.letters.length / (pattern.letters.length + pattern.cutStart + pattern.cutEnd);
    const own = weightOf(pattern, pattern.first, pattern.last) * covered;
    const found = [];
    for (const { place } of shortlist) {
      const around = measure(corpus, pattern, pattern, place);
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
    /** @type {{at: number, list: number[]}[]} */
    const voters = [];
    for (let at = from; at < to; at++) {
      const list = places.get(hashes[at]);
      if (list) voters.push({ at, list });
    }
    voters.sort((a, b) => a.list.length - b.list.length);
    /** @type {Map<number, number>} */
    const votes = new Map();
    const page = tokens.hashes;
    let budget = MOST_VOTES;
    for (const { at, list } of voters) {
      const count = Math.min(list.length, budget);
      budget -= count;
      for (let i = 0; i < count; i++) {
        const place = list[i];
        const inRun = hashes[at + 1] === page[place + 1] || hashes[at - 1] === page[place - 1];
        if (!inRun && list.length > RARE) continue;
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
    for (const pair of pairs) {
      own += pattern.weights[pair[0]];
      kept += size(pair[0]);
    }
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
      ...measure(corpus, pattern, { first: head, last: tail + 1 }, { first, last: final + 1 }),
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
    /** @type {Candidate[]} */
    const found = [];
    for (const shift of likelyShifts(corpus, pattern, from, to)) {
      const pairs = yield* follow(corpus, pattern, from, to, shift);
      const inside = pairs.filter(([at]) => at >= pattern.first && at < pattern.last);
      if (!inside.length) continue;
      // Neighbouring regions often lead to the same place.
      const fresh = (/** @type {Candidate} */ one) =>
        found.every(({ from, to }) => from !== one.from || to !== one.to);
      found.push(...fromPairs(corpus, pattern, inside).filter(fresh));
    }
    return found;
  }

  return { verbatimPlaces, verbatim, edited };
}
inkgrove.define("candidates", inkgroveCandidates);
