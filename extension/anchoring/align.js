// Local alignment of token sequences (Smith-Waterman with affine gaps). A match earns the token's
// weight. A gap costs much to open and little to lengthen, because edits come in runs.

function inkgroveAlign() {
  const GAP_OPEN = 2.5;
  const GAP_EXTEND = 0.25;
  const NONE = -Infinity;

  /** @typedef {{row: number, column: number, previous: Link | null}} Link */

  /**
   * The best chain of matches between `wanted` and `given`. Only matching pairs are visited, and
   * gaps on both sides open together, so a replaced phrase counts as one edit.
   * @param {ArrayLike<number>} wanted Token hashes.
   * @param {ArrayLike<number>} weights One for each of `wanted`.
   * @param {ArrayLike<number>} given Token hashes.
   * @param {boolean} anchored Whether the chain must start where both sequences do.
   * @returns {{score: number, pairs: [number, number][]}}
   */
  function chain(wanted, weights, given, anchored) {
    /** @type {Map<number, number[]>} */
    const columns = new Map();
    for (let row = 0; row < wanted.length; row++) columns.set(wanted[row], []);
    for (let column = given.length - 1; column >= 0; column--) {
      columns.get(given[column])?.push(column);
    }

    // A Fenwick tree of the best chain that ends before each column. Scores are stored with the
    // gap cost back to the origin added, which makes chains from different rows comparable.
    const reach = new Array(given.length + 2).fill(NONE);
    /** @type {(Link | null)[]} */
    const reachLinks = new Array(given.length + 2).fill(null);
    // The latest match in each column, for chains that go on with no gap.
    const scores = new Array(given.length).fill(NONE);
    /** @type {(Link | null)[]} */
    const links = new Array(given.length).fill(null);
    let best = 0;
    /** @type {Link | null} */
    let bestLink = null;

    for (let row = 0; row < wanted.length; row++) {
      const matches = columns.get(wanted[row]) ?? [];
      for (let i = 0; i < matches.length; i++) {
        const column = matches[i];
        const distance = (row + column) * GAP_EXTEND;
        let score = anchored && distance ? -GAP_OPEN - distance : 0;
        let previous = null;
        for (let at = column; at > 0; at -= at & -at) {
          if (reach[at] - GAP_OPEN - distance <= score) continue;
          score = reach[at] - GAP_OPEN - distance;
          previous = reachLinks[at];
        }
        if (column && links[column - 1]?.row === row - 1 && scores[column - 1] >= score) {
          score = scores[column - 1];
          previous = links[column - 1];
        }
        score += weights[row];
        /** @type {Link} */
        const link = { row, column, previous };
        scores[column] = score;
        links[column] = link;
        const stored = score + distance + 2 * GAP_EXTEND;
        for (let at = column + 1; at <= given.length; at += at & -at) {
          if (stored <= reach[at]) continue;
          reach[at] = stored;
          reachLinks[at] = link;
        }
        if (score <= best) continue;
        best = score;
        bestLink = link;
      }
    }

    /** @type {[number, number][]} */
    const pairs = [];
    for (let link = bestLink; link; link = link.previous) pairs.push([link.row, link.column]);
    return { score: best, pairs: pairs.reverse() };
  }

  /** What the gaps in a chain cost. @param {[number, number][]} pairs */
  function gapCost(pairs) {
    let cost = 0;
    for (let at = 1; at < pairs.length; at++) {
      const skipped = pairs[at][0] - pairs[at - 1][0] + pairs[at][1] - pairs[at - 1][1] - 2;
      if (skipped) cost += GAP_OPEN + skipped * GAP_EXTEND;
    }
    return cost;
  }

  return { chain, gapCost };
}
inkgrove.define("align", inkgroveAlign);
