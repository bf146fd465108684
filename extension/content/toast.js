// One message at a time at the foot of the window. A failure stays until it is dismissed.

function inkgroveToast() {
  const { element, button, controls } = inkgrove.layer;

  const BRIEF_MS = 2500;
  const UNDO_MS = 10_000;

  /** @type {HTMLElement | undefined} */
  let panel;
  /** @type {(() => void) | undefined} */
  let undoing;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function hide() {
    clearTimeout(timer);
    controls.remove(panel);
    panel = undoing = undefined;
  }

  /** @returns {boolean} Whether there was anything to undo. */
  function undo() {
    const act = undoing;
    if (!act) return false;
    hide();
    act();
    return true;
  }

  /** @param {string} message @param {() => void} [onUndo] */
  function show(message, onUndo) {
    hide();
    undoing = onUndo;
    panel = element("div", { class: "panel toast", role: "status" }, element("span", {}, message));
    if (onUndo) panel.append(button({ title: "Undo (Ctrl+Z)" }, undo, "Undo"));
    controls.add(panel);
    timer = setTimeout(hide, onUndo ? UNDO_MS : BRIEF_MS);
  }

  /** @param {string} message */
  function fail(message) {
    hide();
    const parts = [element("span", {}, message), button({}, hide, "Dismiss")];
    panel = element("div", { class: "panel toast failed", role: "alert" }, ...parts);
    controls.add(panel);
  }

  return { show, fail, undo };
}
inkgrove.define("toast", inkgroveToast);
