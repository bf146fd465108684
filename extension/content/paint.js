// Painting by the CSS Custom Highlight API, which leaves the page's DOM alone.

/** @typedef {{ranges: Range[], color: string, dark: boolean, noted: boolean}} Stroke */

function inkgrovePaint() {
  const { colors, lifetime } = inkgrove;

  /** @type {Map<string, Highlight>} Firefox does not let a content script iterate the registry. */
  const registered = new Map();
  /** @type {CSSStyleSheet | undefined} */
  let sheet;

  function rules() {
    // The washes are translucent, so that overlapping highlights both show.
    const washes = Object.entries(colors.PALETTE).map(
      ([name, { light, dark }]) => `
        ::highlight(inkgrove-${name}) { background-color: ${light}; }
        ::highlight(inkgrove-${name}-dark) { background-color: ${dark}; color: #fff; }`,
    );
    return `${washes.join("")}
      ::highlight(inkgrove-noted) { text-decoration: underline dotted 2px #8a8a80; }
      ::highlight(inkgrove-chosen) { text-decoration: underline solid 2px #3f9a73; }`;
  }

  /** Each tree needs the sheet, and the page may have replaced its sheets. @param {Range} range */
  function style(range) {
    const tree = /** @type {Document | ShadowRoot} */ (range.startContainer.getRootNode());
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(rules());
    const sheets = tree.adoptedStyleSheets;
    if (sheets && !Array.prototype.includes.call(sheets, sheet)) sheets.push(sheet);
  }

  /** @param {string} name @param {Range[]} ranges */
  function set(name, ranges) {
    const key = `inkgrove-${name}`;
    registered.delete(key);
    if (!ranges.length) return void CSS.highlights.delete(key);
    const highlight = new Highlight();
    for (const range of ranges) {
      style(range);
      highlight.add(range);
    }
    registered.set(key, highlight);
    CSS.highlights.set(key, highlight);
  }

  /** Replaces all that is painted. @param {Stroke[]} strokes */
  function show(strokes) {
    /** @param {(stroke: Stroke) => boolean} belongs */
    const rangesWhere = (belongs) => strokes.filter(belongs).flatMap(({ ranges }) => ranges);
    for (const name of colors.NAMES) {
      for (const onDark of [false, true]) {
        const ranges = rangesWhere(({ color, dark }) => color === name && dark === onDark);
        set(onDark ? `${name}-dark` : name, ranges);
      }
    }
    const noted = rangesWhere((stroke) => stroke.noted);
    set("noted", noted);
  }

  /** Marks the highlight that the toolbar acts on. @param {Range[]} ranges */
  const choose = (ranges) => set("chosen", ranges);

  lifetime.onEnd(() => {
    for (const [key, highlight] of registered) {
      if (CSS.highlights.get(key) === highlight) CSS.highlights.delete(key);
    }
  });

  return { show, choose };
}
inkgrove.paint = inkgrovePaint();
