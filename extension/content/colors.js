// The six colours, and whether a passage stands on a light or a dark ground.

function inkgroveColors() {
  const { elementOf } = inkgrove.pageText;

  /** @type {Record<string, {swatch: string, light: string, dark: string}>} */
  const PALETTE = {
    yellow: { swatch: "#eec12f", light: "#ffd83d85", dark: "#d9ab0070" },
    green: { swatch: "#5fb870", light: "#6fdc8570", dark: "#2fb35670" },
    blue: { swatch: "#58a3e4", light: "#6dbcff6b", dark: "#2f8fec80" },
    red: { swatch: "#e9726c", light: "#ff7f7f66", dark: "#f0484880" },
    purple: { swatch: "#ab86dd", light: "#bd8fff66", dark: "#a066f580" },
    orange: { swatch: "#f0963f", light: "#ffa24275", dark: "#f57c1478" },
  };
  /** @type {Record<string, string>} Other tools' names. */
  const NEAREST = {
    chartreuse: "green",
    aqua: "blue",
    teal: "blue",
    grey: "blue",
    gray: "blue",
    pink: "red",
    scarlet: "red",
    lilac: "purple",
    magenta: "purple",
    gold: "orange",
  };

  /** @param {string} name */
  function nearest(name) {
    if (Object.hasOwn(PALETTE, name)) return name;
    return Object.hasOwn(NEAREST, name) ? NEAREST[name] : "yellow";
  }

  /** @type {Map<string, boolean>} */
  const lightness = new Map();

  /** Drawing a colour is the one way to read every syntax that CSS has for it. @param {string} color */
  function isLight(color) {
    if (!lightness.has(color)) {
      let channels = color
        .match(/^rgba?\((\d+), (\d+), (\d+)/)
        ?.slice(1)
        .map(Number);
      if (!channels) {
        const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
          new OffscreenCanvas(1, 1).getContext("2d")
        );
        pen.fillStyle = color;
        pen.fillRect(0, 0, 1, 1);
        const { data } = pen.getImageData(0, 0, 1, 1);
        channels = [data[0], data[1], data[2]];
      }
      lightness.set(color, 0.3 * channels[0] + 0.59 * channels[1] + 0.11 * channels[2] > 140);
    }
    return Boolean(lightness.get(color));
  }

  /**
   * Judged by the text, since the ground may be an image or belong to any ancestor.
   * @param {Node} node
   */
  function isOnDark(node) {
    const element = elementOf(node);
    // Links and code keywords have colours of their own that say little about the ground.
    const block = element?.closest("p, li, td, pre, blockquote") ?? element;
    return block ? isLight(getComputedStyle(block).color) : false;
  }

  return { PALETTE, NAMES: Object.keys(PALETTE), nearest, isOnDark };
}
inkgrove.colors = inkgroveColors();
