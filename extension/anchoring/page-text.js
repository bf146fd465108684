// The edge between the DOM and the matcher: a page as one string, and the way back to ranges.

/**
 * @typedef {object} PageText
 * @property {string} text
 * @property {Text[]} nodes
 * @property {number[]} starts Where each node begins in `text`.
 * @property {Set<number>} breaks Those of `starts` that come after a line break of our own.
 * @property {ShadowRoot[]} shadowRoots
 * @property {number[]} pageStarts In the PDF reader, where each page begins.
 */

function inkgrovePageText() {
  const { countBelow } = inkgrove.tokens;

  // Besides what is never shown, this leaves out form fields: what the user types is not the page.
  const UNREAD = new Set(
    "script style noscript template textarea select datalist iframe title inkgrove-ui".split(" "),
  );
  // Going by name is many times faster than asking for each element's style.
  const BREAKS = new Set(
    `address article aside blockquote br button caption dd details dialog div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section
    summary table td text th tr ul`.split(/\s+/),
  );

  /** @param {Element} element */
  function isUnread(element) {
    const editable = element.getAttribute("contenteditable");
    return UNREAD.has(element.localName) || (editable !== null && editable !== "false");
  }

  /** A text editor may be the whole of its document. @param {Node} root */
  const isEdited = (root) => root instanceof HTMLElement && root.isContentEditable;

  /**
   * Reads the text under `root`, open shadow trees included, with a line break between blocks.
   * @param {Node} root
   * @returns {Steps<PageText>}
   */
  function* read(root) {
    /** @type {PageText} */
    const page = {
      text: "",
      nodes: [],
      starts: [],
      breaks: new Set(),
      shadowRoots: [],
      pageStarts: [],
    };
    /** @type {(Node | null)[]} What is left to visit; null stands for the end of a block. */
    const stack = root.firstChild && !isEdited(root) ? [root.firstChild] : [];
    let broken = false;
    for (let visits = 1; stack.length; visits++) {
      if (visits % 256 === 0) yield;
      const node = stack.pop();
      if (!node) {
        broken = true;
        continue;
      }
      const { nextSibling, nodeType } = node;
      if (nextSibling) stack.push(nextSibling);
      if (nodeType === Node.TEXT_NODE) {
        const text = /** @type {Text} */ (node);
        if (broken && page.text) page.breaks.add((page.text += "\n").length);
        broken = false;
        page.nodes.push(text);
        page.starts.push(page.text.length);
        page.text += text.data;
      } else if (nodeType === Node.ELEMENT_NODE) {
        const element = /** @type {Element} */ (node);
        if (isUnread(element)) continue;
        const { firstChild, shadowRoot, localName } = element;
        if (localName === "inkgrove-page") page.pageStarts.push(page.text.length);
        if (BREAKS.has(localName)) {
          broken = true;
          stack.push(null);
        }
        if (firstChild) stack.push(firstChild);
        if (shadowRoot) page.shadowRoots.push(shadowRoot);
        if (shadowRoot?.firstChild) stack.push(shadowRoot.firstChild);
      }
    }
    return page;
  }

  /**
   * The offset in the page's text of a point in the DOM.
   * @param {PageText} page @param {Node} container @param {number} offset
   */
  function offsetOf({ nodes, starts }, container, offset) {
    const own = nodes.indexOf(/** @type {Text} */ (container));
    if (own >= 0) return starts[own] + offset;
    const tree = container.getRootNode();
    const peers = nodes.filter((node) => node.getRootNode() === tree);
    const point = new Range();
    point.setStart(container, offset);
    let [low, high] = [0, peers.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (point.comparePoint(peers[middle], 0) < 0) low = middle + 1;
      else high = middle;
    }
    if (low < peers.length) return starts[nodes.indexOf(peers[low])];
    return low ? starts[nodes.indexOf(peers[low - 1])] + peers[low - 1].length : 0;
  }

  /**
   * The text that a range covers, without white space at its ends.
   * @param {PageText} page @param {AbstractRange} range
   * @returns {Span}
   */
  function spanOf(page, range) {
    const from = offsetOf(page, range.startContainer, range.startOffset);
    const covered = page.text.slice(from, offsetOf(page, range.endContainer, range.endOffset));
    const start = from + covered.length - covered.trimStart().length;
    return { start, end: start + covered.trim().length };
  }

  /**
   * The parts of text nodes that make up a span.
   * @param {PageText} page @param {Span} span
   */
  function partsOf({ nodes, starts }, { start, end }) {
    const first = Math.max(0, countBelow(starts, start + 1) - 1);
    return nodes.slice(first, countBelow(starts, end)).map((node, at) => {
      const base = starts[first + at];
      const within = (/** @type {number} */ offset) => Math.min(Math.max(offset, 0), node.length);
      return { node, base, from: within(start - base), to: within(end - base) };
    });
  }

  /**
   * A range cannot leave its tree, so a span has one for each tree that it touches. It has none if
   * the page has changed there since it was read.
   * @param {PageText} page @param {Span} span
   */
  function rangesOf(page, span) {
    /** @type {Map<Node, Range>} */
    const ranges = new Map();
    for (const { node, base, from, to } of partsOf(page, span)) {
      if (!node.isConnected || !page.text.startsWith(node.data, base)) return [];
      const tree = node.getRootNode();
      const range = ranges.get(tree) ?? new Range();
      if (!ranges.has(tree)) range.setStart(node, from);
      range.setEnd(node, to);
      ranges.set(tree, range);
    }
    return [...ranges.values()];
  }

  /** The element whose style a node has. @param {Node} node */
  function elementOf(node) {
    if (node instanceof Element) return node;
    return node.parentElement ?? /** @type {ShadowRoot | null} */ (node.parentNode)?.host ?? null;
  }

  /**
   * The nearest element, from this one up, that is not laid out within a line.
   * @param {Element} element
   * @returns {Element}
   */
  function blockOf(element) {
    const inline = /^(inline$|contents|ruby)/.test(getComputedStyle(element).display);
    const parent = inline && element.parentNode && elementOf(element.parentNode);
    return parent ? blockOf(parent) : element;
  }

  /** @param {Node} node */
  function isShown(node) {
    let element = elementOf(node);
    // Such an element has no box of its own, although its text is shown.
    while (element?.parentNode && getComputedStyle(element).display === "contents") {
      element = elementOf(element.parentNode);
    }
    return element?.checkVisibility({ visibilityProperty: true }) ?? false;
  }

  return { read, spanOf, partsOf, rangesOf, elementOf, blockOf, isShown };
}
inkgrove.define("pageText", inkgrovePageText);
