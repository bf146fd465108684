/** Quiet hues for the maps, ordered so that neighbours differ. */
const HUES = [155, 85, 240, 35, 305, 195, 60, 125, 0, 270, 105, 335];

/** @param {number} index */
export const hueAt = (index) => HUES[index % HUES.length];
