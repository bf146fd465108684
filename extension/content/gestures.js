// Mouse, touch and keyboard. The toolbar follows the user's own gestures and not the selection as
// such, because find-in-page and scripts select text too.

function inkgroveGestures() {
  const { layer, lifetime, noteFrame, placements, saved, selection, toast, toolbar, tools } =
    inkgrove;
  const { listen } = lifetime;

  const INTERACTIVE = "a[href], button, summary, label, input, select, textarea, [role=button]";

  let selectedAtPress = "";
  let touching = false;
  let selectingByKeys = false;

  /** @param {Event} event */
  const isOurs = (event) => layer.controls.holds(event) || layer.notes.holds(event);

  /** @param {PointerEvent} event */
  function onPress(event) {
    if (isOurs(event)) return;
    touching = event.pointerType === "touch";
    selectedAtPress = selection.text();
    tools.stopWaiting();
    tools.dismiss();
  }

  /** @param {PointerEvent} event */
  function onRelease(event) {
    if (event.button !== 0 || isOurs(event)) return;
    const path = /** @type {Node[]} */ (event.composedPath());
    const onControl = path.some((node) => node instanceof Element && node.matches(INTERACTIVE));
    // A click inside a selection clears it only after this event.
    setTimeout(() => {
      saved.followRoute();
      const text = selection.text();
      if (text) return text !== selectedAtPress && tools.offerSelection();
      if (onControl || selection.isTyping()) return;
      const id = placements.at(event.clientX, event.clientY, path[0]);
      if (id) tools.choose(id);
    });
  }

  function onSelectionChange() {
    if (touching && selection.text()) tools.offerSelection();
    else if (!tools.chosen() && getSelection()?.type !== "Range") toolbar.hide();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was ours.
   */
  function press(event) {
    const key = event.key.toLowerCase();
    const command = event.ctrlKey || event.metaKey;
    if (command || event.altKey) return command && !event.shiftKey && key === "z" && toast.undo();
    if (key === "escape") {
      const wasOpen = Boolean(tools.chosen()) || noteFrame.isOpen();
      tools.dismiss();
      return wasOpen;
    }
    if (!tools.chosen() || !["j", "k"].includes(key)) return toolbar.press(event);
    tools.step(key === "j" ? 1 : -1);
    return true;
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    // Autofill sends key events that have no key.
    if (!event.key || event.isComposing || selection.isTyping()) return;
    if (event.shiftKey && /^(Arrow|Home|End|Page)/.test(event.key)) selectingByKeys = true;
    if (!press(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {KeyboardEvent} event */
  function onKeyUp({ key }) {
    if (key !== "Shift" || !selectingByKeys) return;
    selectingByKeys = false;
    tools.offerSelection();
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
inkgrove.gestures = inkgroveGestures();
