// The bar of colours and tools beside a selection or a highlight.

/**
 * @typedef {object} Tool
 * @property {keyof Inkgrove["styles"]["icons"]} icon
 * @property {string} label
 * @property {string} key As in `KeyboardEvent.key`.
 * @property {() => void} act
 */

/**
 * @typedef {object} Offer
 * @property {() => Range[]} ranges
 * @property {string} [color] The present one.
 * @property {(color: string) => void} pick
 * @property {Tool[]} tools
 */

function inkgroveToolbar() {
  const { colors, layer, styles } = inkgrove;
  const { element, button, controls } = layer;

  const SVG = "http://www.w3.org/2000/svg";

  /** @type {{panel: HTMLElement, offer: Offer, untrack: () => void} | undefined} */
  let shown;

  /** @param {Tool} tool */
  function toolButton({ icon, label, key, act }) {
    const picture = document.createElementNS(SVG, "svg");
    const path = picture.appendChild(document.createElementNS(SVG, "path"));
    picture.setAttribute("viewBox", "0 0 24 24");
    picture.setAttribute("aria-hidden", "true");
    path.setAttribute("d", styles.icons[icon]);
    return button({ class: icon, ...labelled(label, key) }, act, picture);
  }

  /** @param {string} label @param {string} key */
  const labelled = (label, key) => ({
    "aria-label": label,
    "aria-keyshortcuts": key,
    title: `${label} (${key})`,
  });

  /** @param {Offer} offer @param {string} color @param {number} at */
  function swatch(offer, color, at) {
    const attributes = { class: "swatch", "data-color": color };
    const label = labelled(`Highlight in ${color}`, String(at + 1));
    const made = button({ ...attributes, ...label }, () => offer.pick(color));
    if (offer.color) made.ariaPressed = String(color === offer.color);
    made.style.setProperty("--swatch", colors.PALETTE[color]);
    return made;
  }

  function move() {
    if (!shown) return;
    const inView = layer.place(shown.panel, shown.offer.ranges(), "above");
    shown.panel.style.visibility = inView ? "" : "hidden";
  }

  /** @param {Offer} offer */
  function show(offer) {
    hide();
    const panel = element(
      "div",
      { class: "panel toolbar", role: "toolbar", "aria-label": "Inkgrove" },
      ...colors.NAMES.map((color, at) => swatch(offer, color, at)),
      element("span", { class: "rule" }),
      ...offer.tools.map(toolButton),
    );
    panel.style.colorScheme = colors.isOnDark(offer.ranges()[0].startContainer) ? "dark" : "light";
    controls.add(panel);
    shown = { panel, offer, untrack: layer.track(move) };
    move();
  }

  function hide() {
    shown?.untrack();
    controls.remove(shown?.panel);
    shown = undefined;
  }

  /** Tab enters the bar, and then Tab and the arrows go round it. @param {KeyboardEvent} event */
  function moveFocus({ key, shiftKey }) {
    const buttons = [...(shown?.panel.querySelectorAll("button") ?? [])];
    const at = buttons.findIndex((one) => one.matches(":focus"));
    if (key !== "Tab" && (at < 0 || !["ArrowLeft", "ArrowRight"].includes(key))) return false;
    const back = key === "ArrowLeft" || (key === "Tab" && shiftKey);
    buttons.at(back ? Math.max(at, 0) - 1 : (at + 1) % buttons.length)?.focus();
    return true;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was the toolbar's.
   */
  function press(event) {
    if (!shown || shown.panel.style.visibility) return false;
    if (moveFocus(event)) return true;
    const { offer } = shown;
    // By position, because some layouts have their digits on the shifted keys.
    const color = colors.NAMES[Number(event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1]) - 1];
    const key = event.key === "Backspace" ? "delete" : event.key.toLowerCase();
    const tool = offer.tools.find((one) => one.key.toLowerCase() === key);
    if (color) offer.pick(color);
    else tool?.act();
    return Boolean(color || tool);
  }

  return { show, hide, move, press };
}
inkgrove.define("toolbar", inkgroveToolbar);
