// A place to draw over the page. Its element is in the document only while it holds something.

function inkgroveLayer() {
  const { lifetime, pageText, styles } = inkgrove;

  const MARGIN = 8;
  const HTML = "http://www.w3.org/1999/xhtml";

  /**
   * @template {keyof HTMLElementTagNameMap} Name
   * @param {Name} name
   * @param {Record<string, string>} attributes
   * @param {(Node | string)[]} children
   */
  function element(name, attributes, ...children) {
    const made = /** @type {HTMLElementTagNameMap[Name]} */ (document.createElementNS(HTML, name));
    for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
    made.append(...children);
    return made;
  }

  /**
   * @param {Record<string, string>} attributes
   * @param {() => void} act
   * @param {(Node | string)[]} children
   */
  function button(attributes, act, ...children) {
    const made = element("button", { type: "button", ...attributes }, ...children);
    // A press must not take away the selection that the button is about to act on.
    lifetime.listen(made, "mousedown", (event) => event.preventDefault());
    lifetime.listen(made, "click", (event) => {
      event.stopPropagation();
      act();
    });
    return made;
  }

  /** @param {string} name @param {ShadowRootMode} mode */
  function create(name, mode) {
    /** @type {ShadowRoot | undefined} */
    let root;

    /** @param {HTMLElement} panel */
    function add(panel) {
      if (!root) {
        root = document.createElementNS(HTML, name).attachShadow({ mode });
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(styles.sheet);
        root.adoptedStyleSheets.push(sheet);
        root.host.setAttribute("popover", "manual");
      }
      const host = /** @type {HTMLElement} */ (root.host);
      // While a modal dialog is open, nothing outside it can be clicked.
      const parent = [...document.querySelectorAll(":modal")].at(-1) ?? document.documentElement;
      if (host.parentNode !== parent) parent.append(host);
      // The top layer is above every z-index, and out of reach of transforms and clipping.
      if (!host.matches(":popover-open")) host.showPopover();
      root.append(panel);
    }

    /** @param {HTMLElement | undefined} panel */
    function remove(panel) {
      panel?.remove();
      if (!root?.firstChild) root?.host.remove();
    }

    lifetime.onEnd(() => root?.host.remove());

    /** @param {Event} event */
    const holds = (event) => Boolean(root && event.composedPath().includes(root.host));

    return { add, remove, holds };
  }

  /** The part of the window in which a node can be seen. @param {Node} node */
  function viewOf(node) {
    let [top, bottom] = [0, innerHeight];
    let pane = pageText.elementOf(node);
    for (; pane && pane !== document.body; pane = pane.parentElement) {
      if (!/auto|scroll/.test(getComputedStyle(pane).overflowY)) continue;
      const box = pane.getBoundingClientRect();
      [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
    }
    return { top, bottom };
  }

  /**
   * Puts a panel next to the lines of a passage that are in view.
   * @param {HTMLElement} panel @param {Range[]} ranges @param {"above" | "below"} side
   * @returns {boolean} Whether any line is in view.
   */
  function place(panel, ranges, side) {
    if (!ranges.length) return false;
    const view = viewOf(ranges[0].commonAncestorContainer);
    const lines = ranges
      .flatMap((range) => [...range.getClientRects()])
      .filter((box) => box.width && box.bottom > view.top && box.top < view.bottom);
    if (!lines.length) return false;
    const [first, last] = [lines[0], lines[lines.length - 1]];
    const { offsetWidth: width, offsetHeight: height } = panel;
    const [above, below] = [first.top - height - MARGIN, last.bottom + MARGIN];
    const fits = { above: above >= MARGIN, below: below + height <= innerHeight - MARGIN };
    const onTop = side === "above" ? fits.above || !fits.below : fits.above && !fits.below;
    const edge = onTop ? first : last;
    const row = lines.filter((box) => box.top < edge.bottom - 2 && box.bottom > edge.top + 2);
    const left = Math.min(...row.map((box) => box.left));
    const right = Math.max(...row.map((box) => box.right));
    /** @type {(value: number, room: number) => string} */
    const within = (value, room) =>
      `${Math.round(Math.max(MARGIN, Math.min(value, room - MARGIN)))}px`;
    panel.style.left = within((left + right - width) / 2, innerWidth - 2 * MARGIN - width);
    panel.style.top = within(onTop ? above : below, innerHeight - height);
    return true;
  }

  /** Calls back whenever something may have moved. @param {() => void} move */
  function track(move) {
    const stops = [
      lifetime.listen(window, "scroll", move),
      lifetime.listen(window, "resize", move),
    ];
    return () => stops.forEach((stop) => stop());
  }

  return {
    element,
    button,
    viewOf,
    place,
    track,
    // The toolbar and messages hold nothing private. The note's frame is out of the page's reach.
    controls: create("inkgrove-ui", "open"),
    notes: create("inkgrove-note", "closed"),
  };
}
inkgrove.define("layer", inkgroveLayer);
