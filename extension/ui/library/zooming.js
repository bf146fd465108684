/** Pans and zooms a drawing by wheel, drag, keys and buttons. */

import { h } from "../core/dom.js";
import { iconButton } from "../parts/icons.js";

const SCALES = { least: 0.25, most: 4, fitted: 1.25, step: 1.3 };
const KEY_STEP = 60;
/** A press that moves less than this many pixels is still a click. */
const SLOP = 4;

/**
 * @param {SVGSVGElement} frame
 * @param {SVGGElement} drawing
 */
export function zoomable(frame, drawing) {
  let view = { x: 0, y: 0, scale: 1 };
  let dragged = 0;

  /** @param {typeof view} next */
  function show(next) {
    view = next;
    drawing.setAttribute("transform", `translate(${view.x} ${view.y}) scale(${view.scale})`);
  }

  /** @type {(dx: number, dy: number) => void} */
  const pan = (dx, dy) => show({ ...view, x: view.x + dx, y: view.y + dy });

  /** @param {number} factor The point (x, y) of the frame stays where it is. */
  function zoom(factor, x = frame.clientWidth / 2, y = frame.clientHeight / 2) {
    const scale = Math.max(SCALES.least, Math.min(SCALES.most, view.scale * factor));
    const ratio = scale / view.scale;
    show({ scale, x: x - (x - view.x) * ratio, y: y - (y - view.y) * ratio });
  }

  function fit() {
    const { x, y, width, height } = drawing.getBBox();
    const room = frame.getBoundingClientRect();
    const snug = Math.min(room.width / (width + 48), room.height / (height + 48), SCALES.fitted);
    const scale = Math.max(SCALES.least, snug);
    show({
      scale,
      x: room.width / 2 - (x + width / 2) * scale,
      y: room.height / 2 - (y + height / 2) * scale,
    });
  }

  frame.addEventListener("wheel", (event) => {
    event.preventDefault();
    const { left, top } = frame.getBoundingClientRect();
    zoom(Math.exp(-event.deltaY / 500), event.clientX - left, event.clientY - top);
  });
  frame.addEventListener("pointerdown", () => (dragged = 0));
  frame.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
    if (buttons !== 1) return;
    dragged += Math.hypot(movementX, movementY);
    pan(movementX, movementY);
  });
  frame.addEventListener("dragstart", (event) => event.preventDefault());
  frame.addEventListener(
    "click",
    (event) => event.detail && dragged > SLOP && event.preventDefault(),
  );
  frame.addEventListener("keydown", (event) => {
    const move = {
      ArrowLeft: () => pan(KEY_STEP, 0),
      ArrowRight: () => pan(-KEY_STEP, 0),
      ArrowUp: () => pan(0, KEY_STEP),
      ArrowDown: () => pan(0, -KEY_STEP),
      "+": () => zoom(SCALES.step),
      "-": () => zoom(1 / SCALES.step),
    }[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move();
  });

  const controls = h(
    "div",
    { class: "zoom-controls" },
    iconButton("plus", "Zoom in", { onclick: () => zoom(SCALES.step) }),
    iconButton("minus", "Zoom out", { onclick: () => zoom(1 / SCALES.step) }),
    iconButton("fit", "Fit to the window", { onclick: fit }),
  );
  return { controls, fit };
}
