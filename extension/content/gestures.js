// Mouse, touch and keyboard. The toolbar follows the user's own gestures and not the selection as
// such, because find-in-page and scripts select text too.

function inkgroveGestures() {
  // This runs on every page, so the other members are left unmade until they are needed.
  const { lifetime, saved } = inkgrove;
  const { listen } = lifetime;

  const INTERACTIVE = "a[href], button, summary, label, input, select, textarea, [role=button]";

  let selectedAtPress = "";
  let touching = false;
  let selectingByKeys = false;

  /** @param {Event} event */
  const isOurs = (event) =>
    inkgrove.layer.controls.holds(event) || inkgrove.layer.notes.holds(event);

  /** @param {PointerEvent} event */
  function onPress(event) {
    if (isOurs(event)) return;
    touching = event.pointerType === "touch";
    selectedAtPress = inkgrove.selection.text();
    inkgrove.tools.stopWaiting();
    inkgrove.tools.dismiss();
  }

  /** @param {PointerEvent} event */
  function onRelease(event) {
    if (event.button !== 0 || isOurs(event)) return;
    const path = /** @type {Node[]} */ (event.composedPath());
    const onControl = path.some((node) => node instanceof Element && node.matches(INTERACTIVE));
    // What a script selects between now and the timer is none of the user's doing.
    const selected = Boolean(inkgrove.selection.text());
    // A click inside a selection clears it only after this event.
    setTimeout(() => {
      saved.followRoute();
      const text = inkgrove.selection.text();
      if (text) return selected && text !== selectedAtPress && inkgrove.tools.offerSelection();
      if (onControl || inkgrove.selection.isTyping()) return;
      const id = inkgrove.placements.at(event.clientX, event.clientY, path[0]);
      if (id) inkgrove.tools.choose(id);
    });
  }

  function onSelectionChange() {
    if (touching && inkgrove.selection.text()) inkgrove.tools.offerSelection();
    else if (!inkgrove.tools.chosen() && getSelection()?.type !== "Range") inkgrove.toolbar.hide();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was ours.
   */
  function press(event) {
    const key = event.key.toLowerCase();
    const command = event.ctrlKey || event.metaKey;
    if (command || event.altKey)
      return command && !event.shiftKey && key === "z" && inkgrove.toast.undo();
    if (key === "escape") {
      const wasOpen = Boolean(inkgrove.tools.chosen()) || inkgrove.noteFrame.isOpen();
      inkgrove.tools.dismiss();
      return wasOpen;
    }
    if (!inkgrove.tools.chosen() || !["j", "k"].includes(key)) return inkgrove.toolbar.press(event);
    inkgrove.tools.step(key === "j" ? 1 : -1);
    return true;
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    // Autofill sends key events that have no key.
    if (!event.key || event.isComposing || inkgrove.selection.isTyping()) return;
    if (event.shiftKey && /^(Arrow|Home|End|Page)/.test(event.key)) selectingByKeys = true;
    if (!press(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {KeyboardEvent} event */
  function onKeyUp({ key }) {
    if (key !== "Shift" || !selectingByKeys) return;
    selectingByKeys = false;
    inkgrove.tools.offerSelection();
  }

  function start() {
    listen(window, "pointerdown", onPress);
    listen(window, "pointerup", onRelease);
    listen(window, "keydown", onKeyDown);
    listen(window, "keyup", onKeyUp);
    listen(document, "selectionchange", onSelectionChange);
  }

  return { start };
}
inkgrove.define("gestures", inkgroveGestures);
