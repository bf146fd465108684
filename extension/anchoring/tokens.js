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

  /** @type {{kind: number, folded: string}[]} Filled as characters are met. */
  const known = [];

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

  /** @param {string} text @param {number} at */
  function characterAt(text, at) {
    const code = text.charCodeAt(at);
    return (known[code] ??= classify(code));
  }

  class Builder {
    /** @param {string} text */
    constructor(text) {
      this.text = text;
      this.offsets = new Int32Array(text.length + 64);
      this.starts = new Int32Array(text.length + 1);
      this.hashes = new Int32Array(text.length);
      this.kinds = new Uint8Array(text.length);
      this.letterCount = 0;
      this.tokenCount = 0;
      this.inWord = false;
    }

    /** Reads part of the text and returns its letters. @param {number} from @param {number} to */
    add(from, to) {
      const { text, starts, hashes, kinds } = this;
      let { letterCount, tokenCount, inWord } = this;
      /** @type {number[]} */
      const codes = [];
      for (let at = from; at < to; at++) {
        const { kind, folded } = known[text.charCodeAt(at)] ?? characterAt(text, at);
        if (kind === Kind.SPACE) inWord = false;
        if (!folded) continue;
        if (!(kind === Kind.WORD && inWord) && !(kind === Kind.TRAIL && tokenCount)) {
          kinds[tokenCount] = kind;
          starts[tokenCount++] = letterCount;
        }
        inWord = kind === Kind.WORD;
        if (letterCount + folded.length > this.offsets.length) this.grow();
        for (let i = 0; i < folded.length; i++) {
          const code = folded.charCodeAt(i);
          codes.push(code);
          this.offsets[letterCount++] = at;
          hashes[tokenCount - 1] = Math.imul(hashes[tokenCount - 1] ^ code, 0x9e3779b1) >> 1;
        }
      }
      starts[tokenCount] = letterCount;
      Object.assign(this, { letterCount, tokenCount, inWord });
      let letters = "";
      for (let at = 0; at < codes.length; at += CHUNK) {
        letters += String.fromCharCode.apply(null, codes.slice(at, at + CHUNK));
      }
      return letters;
    }

    /** Ligatures fold to several letters, so there can be more letters than characters. */
    grow() {
      const larger = new Int32Array(this.offsets.length * 2);
      larger.set(this.offsets);
      this.offsets = larger;
    }
  }

  /**
   * @param {string} text
   * @returns {Steps<Tokens>}
   */
  function* tokenize(text) {
    const built = new Builder(text);
    const parts = [];
    for (let at = 0; at < text.length; at += CHUNK) {
      parts.push(built.add(at, Math.min(at + CHUNK, text.length)));
      yield;
    }
    return {
      letters: parts.join(""),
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
    while (end < text.length && characterAt(text, end).kind === Kind.SILENT) end++;
    return { start: offsets[from], end };
  }

  return { Kind, tokenize, countBelow, spanOf };
}
inkgrove.define("tokens", inkgroveTokens);
