// What the user can do to a page and its highlights. Each resolves once the change is durable.

function inkgroveActions() {
  const { anchoring, excerpts, pacing, pageText, placements, saved, selection, sharing, source } =
    inkgrove;

  const LONGEST_HIGHLIGHT = 50_000;

  /** @param {object} fields */
  async function save(fields) {
    const url = saved.address();
    const bookmark = { url, title: source.title(), description: source.description(), ...fields };
    if (source.alias) Object.assign(bookmark, { aliases: [source.alias] });
    const { settings, bookmark: known } = saved.state;
    if (settings.keepCopy && !known?.has_text && !source.isFramed()) {
      Object.assign(bookmark, { text: await excerpts.whole(source.root()) });
    }
    await saved.submit(url, { op: "save", bookmark });
  }

  /** Saves the page with its text, in place of any copy that was kept before. */
  async function keepCopy() {
    const page = saved.address();
    const text = await excerpts.whole(source.root());
    if (page !== saved.address()) throw new Error("The page changed while it was being read.");
    if (!text) throw new Error("This page has no text to keep.");
    if (saved.state.bookmark?.has_text)
      await saved.submit(page, { op: "edit_bookmark", page, text });
    else await save({ text });
  }

  /** @param {string} op @param {string} highlight @param {object} [fields] */
  function change(op, highlight, fields) {
    const url = saved.address();
    return saved.submit(url, { op, page: url, highlight, ...fields });
  }

  function requireSelection() {
    const selected = selection.read();
    if (!selected) throw new Error("Select some text on the page first.");
    if (selected.span.end - selected.span.start > LONGEST_HIGHLIGHT) {
      const most = LONGEST_HIGHLIGHT.toLocaleString("en");
      throw new Error(`A highlight can hold ${most} characters. Keep a copy of the page instead.`);
    }
    return selected;
  }

  /** @param {{page: PageText, span: Span}} selected @param {(node: Node) => boolean} [keeps] */
  function passageOf({ page, span }, keeps) {
    const { before, exact, after } = excerpts.around(page, span, keeps);
    if (!exact) throw new Error("The selection holds no text.");
    const framed = source.isFramed() ? { framed: true } : {};
    const anchor = { ...anchoring.describeSpan(page, span), ...framed };
    return { exact, anchor, context: (before + exact + after).toWellFormed() };
  }

  /** `crypto.randomUUID` is missing on pages that are not served over HTTPS. */
  const newId = () =>
    "10000000-1000-4000-8000-100000000000".replace(/[01]/g, () =>
      (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16),
    );

  /** @type {Map<string, Promise<string>>} By span. A key that is held down asks again and again. */
  const making = new Map();

  /**
   * @param {ReturnType<typeof requireSelection>} selected @param {string} color
   * @returns {Promise<string>} The new highlight's id.
   */
  function make(selected, color) {
    const place = `${selected.span.start}-${selected.span.end}`;
    let saving = making.get(place);
    if (!saving) {
      const made = { id: newId(), color, ...passageOf(selected, selection.isSelectable) };
      placements.put(made, selected.page, selected.span);
      saving = save({ highlights: [made] })
        .then(() => made.id)
        .finally(() => making.delete(place));
      making.set(place, saving);
    }
    return saving;
  }

  /**
   * Highlights the selection. Highlighting the same words again changes their colour.
   * @param {string} [color]
   * @returns {Promise<string>} The highlight's id.
   */
  async function highlight(color) {
    const selected = requireSelection();
    const text = selection.text();
    let id = placements.over(selected.ranges);
    if (!id) id = await make(selected, color ?? saved.state.settings.color);
    else if (color) await change("edit_highlight", id, { color });
    // The user may be selecting the next passage by now.
    if (selection.text() === text) selection.clear();
    return id;
  }

  /** Moves a highlight to the selection, with its note, tags and colour. @param {string} id */
  async function reattach(id) {
    await change("edit_highlight", id, passageOf(requireSelection(), selection.isSelectable));
    selection.clear();
  }

  /** Where a painted range is in the page as it reads now. @param {Range} range */
  function passageAt(range) {
    const page = pacing.atOnce(pageText.read(source.root()));
    return { page, span: pageText.spanOf(page, range) };
  }

  /** @type {Set<string>} */
  const completed = new Set();

  /** Yawas kept only the ends of some highlights. The page has the rest, so it is saved too. */
  function completeCompacted() {
    for (const { id, anchor } of saved.highlights()) {
      const [range] = placements.rangesOf(id);
      if (!anchor?.compact || !range || range.collapsed || completed.has(id)) continue;
      completed.add(id);
      // One at a time: the change repaints the page, which leads here again.
      const complete = async () => change("edit_highlight", id, passageOf(passageAt(range)));
      // Nothing is lost if this fails, as in a private window. The next visit tries again.
      return void complete().catch(() => {});
    }
  }
  placements.subscribe(completeCompacted);

  /** @param {SavedHighlight} highlight */
  function linkTo({ id, exact, anchor }) {
    const url = saved.state.bookmark?.url ?? source.url();
    if (!/^(https?|file):/.test(url)) throw new Error("This file has no address to link to.");
    const [range] = placements.rangesOf(id);
    if (source.alias) {
      const sheet = range?.startContainer.parentElement?.closest("inkgrove-page");
      return sharing.pdfLink(url, sheet?.getAttribute("data-number") ?? anchor.page);
    }
    if (!range) return sharing.fragmentLink(url, { before: "", exact, after: "" }, "");
    const { page, span } = passageAt(range);
    return sharing.fragmentLink(url, excerpts.around(page, span), page.text.slice(0, span.start));
  }

  function markdown() {
    const { bookmark } = saved.state;
    if (!bookmark) throw new Error("This page has no highlights yet.");
    const { found } = placements.report();
    /** @param {SavedHighlight} highlight */
    const rank = ({ id }) => (found.includes(id) ? found.indexOf(id) : found.length);
    const inOrder = bookmark.highlights.toSorted((a, b) => rank(a) - rank(b));
    return sharing.markdown(bookmark, inOrder);
  }

  return { save, keepCopy, change, highlight, reattach, linkTo, markdown };
}
inkgrove.define("actions", inkgroveActions);
