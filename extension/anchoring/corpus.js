// A page's text, indexed: where each token occurs, and how much finding it says.

/** @typedef {{start: number, end: number}} Span Offsets into a text. */

/**
 * @typedef {object} Corpus
 * @property {string} text
 * @property {Tokens} tokens
 * @property {Map<number, number[]>} places Token numbers by hash.
 */

/**
 * A passage to look for, with the text that stood around it.
 * @typedef {object} Pattern
 * @property {Tokens} tokens Of the passage and its surroundings together.
 * @property {Float32Array} weights The evidence that each token gives, in nats.
 * @property {string} letters Of the passage alone.
 * @property {number} first The passage's first token.
 * @property {number} last One past its last token.
 * @property {number} cutStart Letters of the first token that lie before the passage.
 * @property {number} cutEnd Letters of the last token that lie after it.
 */

function inkgroveCorpus() {
  const { Kind, tokenize, countBelow } = inkgrove.tokens;

  // Counts on a short page say little about how common a word is, so the page is taken to be a
  // little longer, and a short word is never taken to be rare.
  const UNSEEN_TOKENS = 600;
  const WEIGHT_PER_LETTER = 1.1;
  const MOST_WEIGHT = { word: 7, syllable: 3, mark: 1 };
  const LEAST_WEIGHT = 0.5;

  /**
   * @param {string} text
   * @returns {Steps<Corpus>}
   */
  function* index(text) {
    const tokens = yield* tokenize(text);
    /** @type {Corpus["places"]} */
    const places = new Map();
    for (let from = 0; from < tokens.hashes.length; from += 4096) {
      tokens.hashes.subarray(from, from + 4096).forEach((hash, at) => {
        const list = places.get(hash);
        if (list) list.push(from + at);
        else places.set(hash, [from + at]);
      });
      yield;
    }
    return { text, tokens, places };
  }

  /** @param {Corpus} corpus @param {Tokens} tokens @param {number} at */
  function weigh(corpus, { hashes, kinds, starts }, at) {
    const count = corpus.places.get(hashes[at])?.length ?? 1;
    const rarity = Math.log((corpus.tokens.hashes.length + UNSEEN_TOKENS) / count) - 1;
    let most = Math.min(MOST_WEIGHT.word, (starts[at + 1] - starts[at]) * WEIGHT_PER_LETTER);
    if (kinds[at] === Kind.SYLLABLE) most = MOST_WEIGHT.syllable;
    if (kinds[at] === Kind.MARK) most = MOST_WEIGHT.mark;
    return Math.max(LEAST_WEIGHT, Math.min(rarity, most));
  }

  /**
   * @param {Corpus} corpus
   * @param {{before: string, exact: string, after: string}} quote
   * @returns {Steps<Pattern>}
   */
  function* patternOf(corpus, { before, exact, after }) {
    const tokens = yield* tokenize(before + exact + after);
    const from = countBelow(tokens.offsets, before.length);
    const to = countBelow(tokens.offsets, before.length + exact.length);
    const { first, last } = tokensOver(tokens, from, to);
    return {
      tokens,
      weights: new Float32Array(tokens.hashes.length).map((_, at) => weigh(corpus, tokens, at)),
      letters: tokens.letters.slice(from, to),
      first,
      last,
      cutStart: from - tokens.starts[first],
      cutEnd: tokens.starts[last] - to,
    };
  }

  /**
   * The tokens that a run of letters touches.
   * @param {Tokens} tokens @param {number} from @param {number} to
   */
  function tokensOver({ starts }, from, to) {
    return { first: countBelow(starts, from + 1) - 1, last: countBelow(starts, to) };
  }

  /**
   * Every letter at which `letters` begins.
   * @param {Corpus} corpus
   * @param {string} letters
   * @returns {Steps<number[]>}
   */
  function* occurrences({ tokens }, letters) {
    const found = [];
    let at = letters ? tokens.letters.indexOf(letters) : -1;
    for (; at >= 0; at = tokens.letters.indexOf(letters, at + 1)) {
      if (found.push(at) % 1024 === 0) yield;
    }
    return found;
  }

  /** @param {Pattern} pattern @param {number} from @param {number} to */
  function weightOf({ weights }, from, to) {
    return weights.subarray(from, to).reduce((sum, weight) => sum + weight, 0);
  }

  return { index, patternOf, tokensOver, occurrences, weightOf };
}
inkgrove.define("corpus", inkgroveCorpus);
