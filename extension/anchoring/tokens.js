// Text as the matcher sees it: no white space, case, accents or typographic variants, and cut into
// tokens. A token is a word, a punctuation mark, or one character of a script without spaces.

/**
 * @typedef {object} Tokens
 * @property {string} letters The folded text.
 * @property {Int32Array} offsets Where each letter stands in the original text.
 * @property {Int32Array} starts The first letter of each token, then the number of letters.
 * @property {Int32Array} hashes Equal tokens have equal hashes.
 * @property {Uint8Array} kinds
 */

function inkgroveTokens() {
  const Kind = { SPACE: 1, SILENT: 2, WORD: 3, SYLLABLE: 4, MARK: 5, TRAIL: 6 };
  const CHUNK = 8192;
  const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff\uf900-\ufaff]/;
  // Soft hyphens, joiners, direction marks, variation selectors, and optional accents and vowels.
  const SILENT = /[\p{Cf}\u0300-\u036f\u0591-\u05c7\u064b-\u065f\ufe00-\ufe0f]/gu;

  // Filled as characters are met. Typed tables are quick even before the code has been optimized.
  const kindOf = new Uint8Array(0x10000);
  /** A character's letter, if it folds to exactly one. */
  const letterOf = new Uint16Array(0x10000);
  /** @type {Map<number, string>} */
  const foldedOf = new Map();

  /** @param {number} code One UTF-16 unit. */
  function classify(code) {
    const character = String.fromCharCode(code);
    if (code >= 0xdc00 && code < 0xe000) return { kind: Kind.TRAIL, folded: character };
    if (code >= 0xd800 && code < 0xdc00) return { kind: Kind.SYLLABLE, folded: character };
    if (/[\s\0]/.test(character)) return { kind: Kind.SPACE, folded: "" };
    const folded = character
      .normalize("NFKD")
      .toLowerCase()
      .replace(SILENT, "")
      .normalize("NFC")
      .replace(/["`‘-‟«»‹›′]/g, "'")
      .replace(/[‐-―−]/g, "-")
      .replace("ς", "σ")
      .replaceAll(" ", "");
    if (!folded) return { kind: Kind.SILENT, folded };
    if (!/[\p{L}\p{N}\p{M}\p{So}]/u.test(folded)) return { kind: Kind.MARK, folded };
    const alone = UNSPACED.test(folded) || /\p{So}/u.test(folded);
    return { kind: alone ? Kind.SYLLABLE : Kind.WORD, folded };
  }

  /** Enters a character in the tables, and gives its kind. @param {number} code */
  function learn(code) {
    const { kind, folded } = classify(code);
    if (folded.length === 1) letterOf[code] = folded.charCodeAt(0);
    else foldedOf.set(code, folded);
    return (kindOf[code] = kind);
  }

  class Builder {
    /** @param {string} text */
    constructor(text) {
      this.text = text;
      this.offsets = new Int32Array(text.length + 64);
      this.codes = new Uint16Array(text.length + 64);
      this.starts = new Int32Array(text.length + 1);
      this.hashes = new Int32Array(text.length);
      this.kinds = new Uint8Array(text.length);
      this.letterCount = 0;
      this.tokenCount = 0;
      this.inWord = false;
    }

    /** Reads part of the text. @param {number} from @param {number} to */
    add(from, to) {
      const { text, starts, hashes, kinds } = this;
      const { SPACE, SILENT, WORD, TRAIL } = Kind;
      let { offsets, codes, letterCount, tokenCount, inWord } = this;
      for (let at = from; at < to; at++) {
        const character = text.charCodeAt(at);
        const kind = kindOf[character] || learn(character);
        if (kind === SPACE) inWord = false;
        if (kind === SPACE || kind === SILENT) continue;
        if (!(kind === WORD && inWord) && !(kind === TRAIL && tokenCount)) {
          kinds[tokenCount] = kind;
          starts[tokenCount++] = letterCount;
        }
        inWord = kind === WORD;
        const letter = letterOf[character];
        const several = letter ? "" : (foldedOf.get(character) ?? "");
        const count = letter ? 1 : several.length;
        if (!letter) ({ offsets, codes } = this.withRoom(letterCount + count + text.length - at));
        for (let i = 0; i < count; i++) {
          const code = letter || several.charCodeAt(i);
          codes[letterCount] = code;
          offsets[letterCount++] = at;
          hashes[tokenCount - 1] = Math.imul(hashes[tokenCount - 1] ^ code, 0x9e3779b1) >> 1;
        }
      }
      starts[tokenCount] = letterCount;
      this.letterCount = letterCount;
      this.tokenCount = tokenCount;
      this.inWord = inWord;
    }

    /**
     * Ligatures fold to several letters, so there can be more letters than characters.
     * @param {number} size
     */
    withRoom(size) {
      if (size > this.offsets.length) {
        const { offsets, codes } = this;
        (this.offsets = new Int32Array(2 * size)).set(offsets);
        (this.codes = new Uint16Array(2 * size)).set(codes);
      }
      return this;
    }
  }

  /**
   * @param {string} text
   * @returns {Steps<Tokens>}
   */
  function* tokenize(text) {
    const built = new Builder(text);
    for (let at = 0; at < text.length; at += CHUNK) {
      built.add(at, Math.min(at + CHUNK, text.length));
      yield;
    }
    let letters = "";
    for (let at = 0; at < built.letterCount; at += CHUNK) {
      const codes = built.codes.subarray(at, Math.min(at + CHUNK, built.letterCount));
      letters += Reflect.apply(String.fromCharCode, null, codes);
      yield;
    }
    return {
      letters,
      offsets: built.offsets.subarray(0, built.letterCount),
      starts: built.starts.subarray(0, built.tokenCount + 1),
      hashes: built.hashes.subarray(0, built.tokenCount),
      kinds: built.kinds.subarray(0, built.tokenCount),
    };
  }

  /**
   * The number of items below `value`, which is also the index of the first that is not.
   * @param {ArrayLike<number>} sorted
   * @param {number} value
   */
  function countBelow(sorted, value) {
    let low = 0;
    let high = sorted.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sorted[middle] < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /**
   * Where a run of letters stands in the original text, with the accents of its last letter.
   * @param {string} text
   * @param {Tokens} tokens
   * @param {number} from
   * @param {number} to
   * @returns {Span}
   */
  function spanOf(text, { offsets }, from, to) {
    let end = offsets[to - 1] + 1;
    // The text has been tokenized, so its characters are in the tables.
    while (end < text.length && kindOf[text.charCodeAt(end)] === Kind.SILENT) end++;
    return { start: offsets[from], end };
  }

  return { Kind, tokenize, countBelow, spanOf };
}
inkgrove.define("tokens", inkgroveTokens);
