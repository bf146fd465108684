// Painting by the CSS Custom Highlight API, which leaves the page's DOM alone.

/** @typedef {{range: Range, color: string, dark: boolean, noted: boolean}} Stroke */

function inkgrovePaint() {
  const { colors, lifetime, pageText } = inkgrove;

  /**
   * Firefox does not let a content script iterate the registry.
   * @type {Map<string, {highlight: Highlight, ranges: Range[]}>}
   */
  const registered = new Map();
  /** @type {CSSStyleSheet | undefined} */
  let sheet;

  /** @param {Element} element @param {string} name */
  const styleOf = (element, name) => getComputedStyle(element, `::highlight(inkgrove-${name})`);

  /** The rules of paint.css, read back from the root and made to hold for every element. */
  function rulesForAll() {
    /** @type {(name: string, ...properties: string[]) => string} */
    const rule = (name, ...properties) => {
      const style = styleOf(document.documentElement, name);
      const declarations = properties.map((key) => `${key}: ${style.getPropertyValue(key)}`);
      return `::highlight(inkgrove-${name}) { ${declarations.join(";")} }`;
    };
    return [
      ...colors.NAMES.map((name) => rule(name, "background-color")),
      ...colors.NAMES.map((name) => rule(`${name}-dark`, "background-color", "color")),
      ...["noted", "chosen"].map((name) => rule(name, "text-decoration")),
    ].join("");
  }

  /**
   * In Firefox the root's paint is not inherited, so each tree needs a sheet.
   * @param {Range} range
   */
  function style({ startContainer }) {
    const element = pageText.elementOf(startContainer);
    /** @param {Element} one */
    const wash = (one) => styleOf(one, colors.NAMES[0]).backgroundColor;
    if (!element?.isConnected || wash(element) === wash(document.documentElement)) return;
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(rulesForAll());
    const tree = /** @type {Document | ShadowRoot} */ (startContainer.getRootNode());
    const sheets = tree.adoptedStyleSheets;
    if (!Array.prototype.includes.call(sheets, sheet)) sheets.push(sheet);
  }

  /** @param {string} name @param {Range[]} ranges */
  function set(name, ranges) {
    const key = `inkgrove-${name}`;
    const now = registered.get(key);
    const same =
      now?.ranges.length === ranges.length && now.ranges.every((range, at) => range === ranges[at]);
    if (same && CSS.highlights.get(key) === now.highlight) return;
    registered.delete(key);
    if (!ranges.length) return void CSS.highlights.delete(key);
    const highlight = new Highlight();
    for (const range of ranges) highlight.add(range);
    registered.set(key, { highlight, ranges });
    CSS.highlights.set(key, highlight);
  }

  /** Replaces all that is painted. @param {Stroke[]} strokes */
  function show(strokes) {
    new Map(strokes.map(({ range }) => [range.startContainer.getRootNode(), range])).forEach(style);
    /** @param {(stroke: Stroke) => boolean} belongs */
    const rangesWhere = (belongs) => strokes.filter(belongs).map(({ range }) => range);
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
    for (const [key, { highlight }] of registered) {
      if (CSS.highlights.get(key) === highlight) CSS.highlights.delete(key);
    }
  });

  return { show, choose };
}
inkgrove.define("paint", inkgrovePaint);
