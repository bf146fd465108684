/** Line icons on a 20-unit grid, and the buttons made of them. */

import { h, svg } from "../core/dom.js";

/** @import {Attributes} from "../core/dom.js" */

/** @type {Record<string, string>} */
const PATHS = {
  alert: "M10 3 2.5 16.5h15zM10 8.5v3.5M10 14.3v.01",
  bookmark: "M5.5 3h9v14L10 13.5 5.5 17z",
  check: "m4.5 10.5 3.5 3.5 7.5-8",
  chevron: "m8 5.5 4.5 4.5L8 14.5",
  close: "m5.5 5.5 9 9m0-9-9 9",
  copy: "M7.5 7.5h9v9h-9zM12.5 4.5v-1h-9v9h1",
  download: "M10 3v9.5M6 9l4 4 4-4M3.5 16.5h13",
  edit: "m3.5 16.5.8-3.6 9.2-9.2 2.8 2.8-9.2 9.2zM11.5 5.7l2.8 2.8",
  external: "M8.5 4.5h-5v12h12v-5M11.5 3.5h5v5m0-5-7 7",
  file: "M5 2.5h6.5l3.5 3.5v11.5H5zM8 10h4m-4 3.5h4",
  fit: "M3.5 7.5v-4h4m5 0h4v4m0 5v4h-4m-5 0h-4v-4",
  folder: "M2.5 5.5a1 1 0 0 1 1-1h4l2 2h7a1 1 0 0 1 1 1v7.5a1 1 0 0 1-1 1h-13a1 1 0 0 1-1-1z",
  inbox: "M2.5 11 5 4h10l2.5 7v5h-15zm0 0H7l1 2h4l1-2h4.5",
  library: "M3 3.5h3.5v13H3zM6.5 5.5H10v11H6.5M11.5 5.6l3-.8 3 10.9-3 .8z",
  link: "m8 12 4-4M9 5.5l1-1a3.8 3.8 0 0 1 5.5 5.5l-1 1M11 14.5l-1 1A3.8 3.8 0 0 1 4.5 10l1-1",
  map: "M3 3.5h14v13H3zM11 3.5v13M11 11h6M3 12.5h8",
  marker: "m6 11 7.5-7.5 3 3L9 14zm0 0-1.5 4.5L9 14M11.5 17h5.5",
  menu: "M3.5 5.5h13M3.5 10h13M3.5 14.5h13",
  merge: "M5 3.5c0 6 5 4 5 9m5-9c0 6-5 4-5 9V17m-3-3 3 3 3-3",
  minus: "M4.5 10h11",
  more: "M4 10a.6.6 0 1 0 0-.01M9.4 10a.6.6 0 1 0 0-.01M14.8 10a.6.6 0 1 0 0-.01",
  move: "M3.5 4.5v4a3 3 0 0 0 3 3h10M13 8l3.5 3.5L13 15",
  network: "M2.5 8.5h4v3h-4zM13.5 3h4v3h-4zm0 11h4v3h-4zM6.5 10H10m3.5-5.5H10v11h3.5",
  note: "M3.5 4h13v9.5H9L5.5 16.5v-3h-2z",
  panel: "M2.5 4h15v12h-15zM12.5 4v12",
  people:
    "M7.5 9a2.7 2.7 0 1 0-.01 0M2.5 16.5c0-6 10-6 10 0M13 3.8c3 .7 3 4.3 0 5M15 12.3c1.7.7 2.5 2.2 2.5 4.2",
  pin: "M7 3h6M8 3v5l-3 4h10l-3-4V3M10 12v5",
  plus: "M4.5 10h11M10 4.5v11",
  search: "M8.8 14.3a5.5 5.5 0 1 0-.01 0M13 13l4 4",
  settings: "M3 6h7m4 0h3M3 14h3m4 0h7M12 8a2 2 0 1 0-.01 0M8 16a2 2 0 1 0-.01 0",
  sparkle:
    "M10 2.5c.7 4.5 3 6.8 7.5 7.5-4.5.7-6.8 3-7.5 7.5-.7-4.5-3-6.8-7.5-7.5 4.5-.7 6.8-3 7.5-7.5",
  tag: "M3 3h6.5l7.5 7.5-6.5 6.5L3 9.5zM6.7 6.7v.01",
  trash: "M3.5 5.5h13M8 5.5V3h4v2.5M5 5.5 6 17h8l1-11.5",
  undo: "M7 4 3.5 7.5 7 11M3.5 7.5H12a4.3 4.3 0 0 1 0 8.6H8",
  upload: "M10 13V3.5M6 7l4-4 4 4M3.5 16.5h13",
};

/** @param {string} name */
export function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 20 20", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}

/**
 * @param {string} name
 * @param {string} label
 * @param {Attributes} attributes
 */
export function iconButton(name, label, attributes) {
  const defaults = { type: "button", class: "icon-button", title: label, "aria-label": label };
  return h("button", { ...defaults, ...attributes }, icon(name));
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{icon?: string, kind?: string}} [options]
 */
export function button(label, onclick, { icon: name, kind = "" } = {}) {
  return h(
    "button",
    { type: "button", class: `button ${kind}`, onclick },
    name && icon(name),
    label,
  );
}
