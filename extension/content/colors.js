// The six colours, and whether a passage stands on a light or a dark ground.

function inkgroveColors() {
  /** @type {Record<string, string>} The toolbar's swatches. The washes are in paint.css. */
  const PALETTE = {
    yellow: "#eec12f",
    green: "#5fb870",
    blue: "#58a3e4",
    red: "#e9726c",
    purple: "#ab86dd",
    orange: "#f0963f",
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

  /** Text brighter than this can be read only on a dark ground, whatever the styles say. */
  const WHITISH = 215;
  /** Stands in for a ground that is a picture, or the browser's own. */
  const UNKNOWN_GROUND = 170;

  /** @type {Map<string, {brightness: number, solid: boolean}>} */
  const tones = new Map();

  /**
   * Drawing a colour is the one way to read every syntax that CSS has for it.
   * @param {string} color
   */
  function toneOf(color) {
    let tone = tones.get(color);
    if (!tone) {
      let channels = color
        .match(/^rgba?\((.*)\)$/)?.[1]
        .split(",")
        .map(Number);
      if (!channels) {
        const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
          new OffscreenCanvas(1, 1).getContext("2d")
        );
        pen.fillStyle = color;
        pen.fillRect(0, 0, 1, 1);
        const { data } = pen.getImageData(0, 0, 1, 1);
        channels = [data[0], data[1], data[2], data[3] / 255];
      }
      const [red, green, blue, alpha = 1] = channels;
      tone = { brightness: 0.3 * red + 0.59 * green + 0.11 * blue, solid: alpha > 0.5 };
      tones.set(color, tone);
    }
    return tone;
  }

  /** @param {Element | null} element */
  function groundOf(element) {
    for (; element?.parentNode; element = inkgrove.pageText.elementOf(element.parentNode)) {
      const { backgroundColor, backgroundImage } = getComputedStyle(element);
      if (backgroundImage !== "none") break;
      if (toneOf(backgroundColor).solid) return toneOf(backgroundColor).brightness;
    }
    return UNKNOWN_GROUND;
  }

  /** Whether text is lighter than what it stands on. @param {Node} node */
  function isOnDark(node) {
    const element = inkgrove.pageText.elementOf(node);
    if (!element?.isConnected) return false;
    // Links and code keywords have colours of their own that say little about the ground.
    const block = inkgrove.pageText.blockOf(element);
    return toneOf(getComputedStyle(block).color).brightness > Math.min(WHITISH, groundOf(block));
  }

  /**
   * Cuts a range wherever its ground changes, as between prose and a dark block of code.
   * @param {Range} whole
   */
  function byGround(whole) {
    const parts = [{ range: whole, dark: isOnDark(whole.startContainer) }];
    const walker = document.createTreeWalker(whole.commonAncestorContainer, NodeFilter.SHOW_TEXT);
    walker.currentNode = whole.startContainer;
    for (let node; (node = walker.nextNode()) && whole.intersectsNode(node);) {
      const last = parts[parts.length - 1];
      if (!node.nodeValue?.trim() || isOnDark(node) === last.dark) continue;
      const rest = last.range.cloneRange();
      rest.setStart(node, 0);
      (last.range = last.range.cloneRange()).setEnd(node, 0);
      parts.push({ range: rest, dark: !last.dark });
    }
    return parts;
  }

  return { PALETTE, NAMES: Object.keys(PALETTE), nearest, isOnDark, byGround };
}
inkgrove.define("colors", inkgroveColors);
