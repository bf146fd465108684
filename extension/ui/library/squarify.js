/** The squarified treemap of Bruls, Huizing and van Wijk: tiles as near to squares as can be. */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * How far from square the worst tile is, when these areas lie in one row along `side`.
 * @param {number[]} row Largest first.
 * @param {number} side
 */
function worstRatio(row, side) {
  const thickness = row.reduce((sum, area) => sum + area) / side;
  return Math.max(row[0] / thickness ** 2, thickness ** 2 / row[row.length - 1]);
}

/**
 * @param {number[]} weights Positive, largest first.
 * @param {Box} box
 * @returns {Box[]} One for each weight, together filling the box.
 */
export function squarify(weights, box) {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const areas = weights.map((weight) => (weight / total) * box.width * box.height);
  const free = { ...box };
  /** @type {Box[]} */
  const tiles = [];
  while (areas.length) {
    const side = Math.min(free.width, free.height);
    const row = areas.splice(0, 1);
    while (areas.length && worstRatio([...row, areas[0]], side) <= worstRatio(row, side)) {
      row.push(...areas.splice(0, 1));
    }
    const thickness = row.reduce((sum, area) => sum + area) / side;
    const upright = free.width >= free.height;
    let along = upright ? free.y : free.x;
    for (const area of row) {
      const length = area / thickness;
      tiles.push(
        upright
          ? { x: free.x, y: along, width: thickness, height: length }
          : { x: along, y: free.y, width: length, height: thickness },
      );
      along += length;
    }
    free[upright ? "x" : "y"] += thickness;
    free[upright ? "width" : "height"] -= thickness;
  }
  return tiles;
}
