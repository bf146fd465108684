// Keeps each saved highlight on its passage while the page and the bookmark change.

/**
 * @typedef {object} Placement
 * @property {string} key The anchor that it was found by.
 * @property {Range[]} ranges
 * @property {string} text What the ranges held then.
 * @property {number} start Its offset in the page then.
 * @property {boolean} sure Whether it stands between the words that it was saved between. If not,
 *   it may be in a preview of an article that is yet to come.
 */

function inkgrovePlacements() {
  const { anchoring, colors, lifetime, pacing, pageText, paint, saved, source, watch } = inkgrove;

  /** @type {Map<string, Placement>} By highlight id. */
  const placed = new Map();
  /** Searches hold for as long as the text is the same, even if every node has been replaced. */
  let searched = { text: "", spans: /** @type {Map<string, Span | null>} */ (new Map()) };
  /** @type {(() => void)[]} */
  const subscribers = [];
  /** @type {Promise<void> | undefined} */
  let running;
  let again = false;
  let doubted = false;
  let reported = "";
  // An earlier copy of this script may have left its paint behind.
  let blank = false;

  /** @param {Pick<SavedHighlight, "exact" | "anchor">} highlight */
  const keyOf = ({ exact, anchor }) => exact + JSON.stringify(anchor);

  /** @param {Range} range */
  const treeOf = (range) => range.startContainer.getRootNode();

  /** The page and its frames without addresses share a bookmark; each takes its own part. */
  const own = () =>
    saved.highlights().filter(({ anchor }) => Boolean(anchor?.framed) === source.isFramed());

  /** @param {SavedHighlight} highlight */
  function holds(highlight) {
    const placement = placed.get(highlight.id);
    if (placement?.key !== keyOf(highlight)) return false;
    // A range in a shadow tree keeps its text when the host is removed.
    const { ranges, text } = placement;
    return ranges.every((range) => range.startContainer.isConnected) && ranges.join("") === text;
  }

  /**
   * @param {Pick<SavedHighlight, "id" | "exact" | "anchor">} highlight
   * @param {PageText} page
   * @param {Span | null | undefined} span
   */
  function put(highlight, page, span) {
    const ranges = span ? pageText.rangesOf(page, span) : [];
    if (!span || !ranges.length) return void placed.delete(highlight.id);
    const [{ start }, sure] = [span, anchoring.isAtHome(page, span, highlight.anchor ?? {})];
    placed.set(highlight.id, { key: keyOf(highlight), ranges, text: ranges.join(""), start, sure });
  }

  /**
   * @param {SavedHighlight[]} highlights
   * @returns {Steps<void>}
   */
  function* search(highlights) {
    const page = yield* pageText.read(source.root());
    watch.include(page.shadowRoots);
    if (page.text !== searched.text) searched = { text: page.text, spans: new Map() };
    const { spans } = searched;
    const fresh = highlights.filter((highlight) => !spans.has(keyOf(highlight)));
    if (fresh.length) {
      const anchors = fresh.map(({ exact, anchor }) => ({ ...anchor, exact }));
      const found = yield* anchoring.findSpans(page, anchors);
      fresh.forEach((highlight, at) => spans.set(keyOf(highlight), found[at]));
    }
    for (const highlight of highlights) {
      const span = spans.get(keyOf(highlight));
      if (span || !holds(highlight)) put(highlight, page, span);
      yield;
    }
  }

  /**
   * Offsets go stale when text arrives above, so they decide only between different trees.
   * @param {string} first @param {string} second
   */
  function byPlace(first, second) {
    const [a, b] = [first, second].map((id) => /** @type {Placement} */ (placed.get(id)));
    const [[one], [other]] = [a.ranges, b.ranges];
    if (treeOf(one) !== treeOf(other)) return a.start - b.start;
    return one.compareBoundaryPoints(Range.START_TO_START, other);
  }

  /** The highlights that are painted, in the page's order, and those that were not found. */
  function report() {
    const all = own();
    const found = all.filter(holds).map(({ id }) => id);
    const painted = new Set(found);
    const missing = all.map(({ id }) => id).filter((id) => !painted.has(id));
    return { found: found.sort(byPlace), missing };
  }

  function repaint() {
    const strokes = own()
      .filter(holds)
      .flatMap(({ id, color, note, tags }) => {
        const look = { color: colors.nearest(color), noted: Boolean(note || tags.length) };
        const parts = rangesOf(id).flatMap(colors.byGround);
        return parts.map((part) => ({ ...part, ...look }));
      });
    if (strokes.length || !blank) paint.show(strokes);
    blank = !strokes.length;
    for (const subscriber of subscribers) subscriber();
  }

  async function placeAll() {
    saved.followRoute();
    // Until the new route's bookmark has come, the old one's passages must not be sought in it.
    if (saved.state.url !== source.url()) return;
    const highlights = own();
    if (highlights.length) watch.start(update);
    else {
      watch.stop();
      searched = { text: "", spans: new Map() };
    }
    // A highlight that has just been made was never sought, so no search has had its tree watched.
    const trees = highlights.flatMap(({ id }) => rangesOf(id).map(treeOf));
    watch.include(trees.filter((tree) => tree instanceof ShadowRoot));
    const sought = highlights.filter((one) => doubted || !holds(one) || !placed.get(one.id)?.sure);
    doubted = false;
    if (sought.length) {
      repaint();
      await pacing.inSlices(search(sought));
    }
    if (!lifetime.isAlive()) return;
    repaint();
    const now = report();
    const summary = now.found.length + now.missing.length ? JSON.stringify(now) : "";
    if (summary !== reported) lifetime.tell({ type: "painted", ...now });
    reported = summary;
  }

  /** Resolves once the paint agrees with the bookmark and the page. */
  function update() {
    again = true;
    running ??= (async () => {
      try {
        while (again) {
          again = false;
          await placeAll();
        }
      } finally {
        running = undefined;
      }
    })();
    return running;
  }

  /** For when more of the document has come, which may hold better places than those found. */
  function reconsider() {
    doubted = true;
    return update();
  }

  /** @param {string} id */
  const rangesOf = (id) => placed.get(id)?.ranges ?? [];

  /**
   * The highlight under a point; of overlapping ones the shortest, so that each can be reached.
   * @param {number} x @param {number} y @param {Node} target What was clicked.
   */
  function at(x, y, target) {
    /** @param {DOMRect} box */
    const under = (box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    /** @param {Range} range */
    const hit = (range) => range.intersectsNode(target) && [...range.getClientRects()].some(under);
    /** @param {string} id */
    const length = (id) => placed.get(id)?.text.length ?? 0;
    const hits = own().filter(({ id }) => rangesOf(id).some(hit));
    return hits.map(({ id }) => id).sort((a, b) => length(a) - length(b))[0];
  }

  /** The highlight that covers exactly these ranges. @param {Range[]} ranges */
  function over([range]) {
    /** @param {Range} other */
    const same = (other) =>
      other.startContainer === range?.startContainer &&
      other.startOffset === range.startOffset &&
      other.endContainer === range.endContainer &&
      other.endOffset === range.endOffset;
    return own().find(({ id }) => rangesOf(id).some(same))?.id;
  }

  return {
    update,
    put,
    reconsider,
    report,
    rangesOf,
    at,
    over,
    settled: () => running,
    /** @param {() => void} subscriber Called after each painting. */
    subscribe: (subscriber) => void subscribers.push(subscriber),
  };
}
inkgrove.define("placements", inkgrovePlacements);
