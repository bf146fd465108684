// Which selection or highlight the toolbar is on, and what its buttons do.

function inkgroveTools() {
  const { actions, colors, layer, lifetime, noteFrame, pageText, paint, placements } = inkgrove;
  const { saved, selection, sharing, toast, toolbar } = inkgrove;

  /** @type {string | undefined} The highlight that is being worked on. */
  let chosen;
  /** @type {string | undefined} A highlight to scroll to once it is painted. */
  let awaited;
  /** @type {string | undefined} Where "next" and "previous" go on from. */
  let visited;

  /**
   * Runs something that the user asked for, and shows why if it fails.
   * @param {() => unknown} act
   * @param {string} [failure]
   */
  async function attempt(act, failure = "Not saved.") {
    try {
      await act();
      return { ok: true };
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      toast.fail(`${failure} ${message}`.trim());
      return { error: message };
    }
  }

  /** @param {() => string} text @param {string} done */
  const copy = (text, done) =>
    attempt(() => sharing.copy(text()).then(() => toast.show(done)), "Not copied.");

  function dismiss() {
    toolbar.hide();
    noteFrame.close();
    if (chosen) paint.choose([]);
    chosen = undefined;
  }

  /** @param {string | undefined} id None for the page. @param {boolean} focus */
  function openNote(id, focus) {
    const ranges = () => (id ? placements.rangesOf(id) : []);
    return noteFrame.open({ highlight: id, ranges, focus, onDone: dismiss });
  }

  /** @param {string} [color] */
  function highlight(color) {
    dismiss();
    // No failure: a shortcut that is held down asks again after the selection has been saved.
    const hint = () => toast.show("Select some text on the page to highlight it.");
    return attempt(() => (selection.text() ? actions.highlight(color) : hint()));
  }

  /** Writes a note on the selection, else on the chosen highlight, else on the page. */
  function annotate() {
    const id = chosen;
    if (!id) dismiss();
    return attempt(async () => {
      if (id) return openNote(id, true);
      if (selection.text()) return openNote(await actions.highlight(), true);
      if (!saved.state.bookmark) await actions.save({});
      return openNote(undefined, true);
    });
  }

  function offerSelection() {
    const { settings } = saved.state;
    const selected = settings.toolbar && settings.allowed && selection.read();
    if (!selected) return;
    dismiss();
    /** @type {Tool} */
    const note = { icon: "note", label: "Add a note", key: "N", act: annotate };
    toolbar.show({ ranges: () => selected.ranges, pick: highlight, tools: [note] });
    lifetime.tell({ type: "warm" });
  }

  /** @param {string} id */
  function remove(id) {
    dismiss();
    const page = saved.address();
    const restore = () => saved.submit(page, { op: "restore_highlight", page, highlight: id });
    return attempt(async () => {
      await actions.change("delete_highlight", id);
      toast.show("Highlight deleted.", () => attempt(restore, "Not restored."));
    }, "Not deleted.");
  }

  /** This replaces the highlight's words, so it can be undone. @param {SavedHighlight} mark */
  async function reattach({ id, exact, anchor, context = "" }) {
    const page = saved.address();
    const back = { op: "edit_highlight", page, highlight: id, exact, anchor, context };
    await actions.reattach(id);
    dismiss();
    toast.show("Highlight attached.", () => attempt(() => saved.submit(page, back), "Not undone."));
    return { ok: true };
  }

  /** @param {string} id @param {string} color */
  function recolor(id, color) {
    dismiss();
    return attempt(() => actions.change("edit_highlight", id, { color }));
  }

  /** Shows a highlight's tools, and its note if it has one. @param {string} id */
  function choose(id) {
    const mark = saved.highlight(id);
    if (!mark) return;
    dismiss();
    chosen = visited = id;
    paint.choose(placements.rangesOf(id));
    const copyText = () => copy(() => mark.exact, "Text copied.");
    const copyLink = () => copy(() => actions.linkTo(mark), "Link copied.");
    toolbar.show({
      ranges: () => placements.rangesOf(id),
      color: colors.nearest(mark.color),
      pick: (color) => recolor(id, color),
      tools: [
        {
          icon: "note",
          label: mark.note ? "Edit the note" : "Add a note",
          key: "N",
          act: annotate,
        },
        { icon: "copy", label: "Copy text", key: "C", act: copyText },
        { icon: "link", label: "Copy link", key: "L", act: copyLink },
        { icon: "delete", label: "Delete highlight", key: "Delete", act: () => remove(id) },
      ],
    });
    const noted = mark.note || mark.tags.length;
    if (noted && saved.state.settings.allowed) attempt(() => openNote(id, false), "");
  }

  /** @param {Range} range */
  function scrollTo(range) {
    let element = pageText.elementOf(range.startContainer);
    let folded;
    while ((folded = element?.closest("details:not([open])"))) folded.setAttribute("open", "");
    element?.scrollIntoView({ block: "center", behavior: "instant" });
    // The element may be taller than the window.
    for (; element; element = element.parentElement) {
      const { top } = range.getBoundingClientRect();
      const view = layer.viewOf(range.startContainer);
      if (top >= view.top && top < view.bottom - 40) break;
      element.scrollBy({ top: top - (view.top + view.bottom) / 2, behavior: "instant" });
    }
  }

  /**
   * Scrolls to a highlight, now or when it turns up.
   * @param {string} id
   * @returns {boolean} Whether it is here now.
   */
  function reveal(id) {
    awaited = id;
    if (!placements.report().found.includes(id)) return false;
    const [range] = placements.rangesOf(id);
    scrollTo(range);
    // A PDF page that has not been drawn has its text, but not yet in the right place.
    if (range.startContainer.parentElement?.matches("inkgrove-page > .undrawn")) return true;
    awaited = undefined;
    choose(id);
    return true;
  }

  /** @param {1 | -1} direction */
  function step(direction) {
    const { found } = placements.report();
    if (!found.length) return toast.show("No highlights on this page.");
    const at = found.indexOf(visited ?? "");
    const next = at < 0 && direction < 0 ? -1 : (at + direction) % found.length;
    selection.clear();
    reveal(found.at(next) ?? "");
  }

  placements.subscribe(() => {
    if (awaited) reveal(awaited);
    if (!chosen) return;
    if (!saved.highlight(chosen)) return dismiss();
    paint.choose(placements.rangesOf(chosen));
    toolbar.move();
  });

  return {
    /** Brings the paint and the toolbar in line with the bookmark. */
    update: placements.update,
    attempt,
    copy,
    dismiss,
    highlight,
    annotate,
    reattach,
    offerSelection,
    choose,
    reveal,
    step,
    chosen: () => chosen,
    /** The user has moved on, and would not want the page to jump later. */
    stopWaiting: () => void (awaited = undefined),
  };
}
inkgrove.define("tools", inkgroveTools);
