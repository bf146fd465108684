/** The tag tree as a picture: two levels at a time, spread to both sides of the chosen tag. */

import { download } from "../actions/exporting.js";
import { read } from "../core/data.js";
import { fill, h, svg } from "../core/dom.js";
import { counted, number, shortened, withQuery } from "../core/format.js";
import { noTags } from "../parts/basics.js";
import { readTags } from "../parts/branches.js";
import { menuButton } from "../parts/rows.js";
import { hueAt } from "./hues.js";
import { heading, linkButton } from "./layout.js";
import { href } from "./routes.js";
import { zoomable } from "./zooming.js";

/** @import {Tag} from "../core/types.js" */
/** @typedef {{x: number, y: number}} Point */

const BRANCHES = 40;
const LINE = 24;
/** About this many lines fit a window at a readable size; branches share them out. */
const LINES = 64;
const COLUMNS = [130, 340];
const FORMATS = { text: "Text", jsonl: "JSON Lines", skos: "SKOS (Turtle)", dot: "Graphviz DOT" };

/** @type {(from: Point, to: Point) => SVGElement} */
function curve(from, to) {
  const middle = (from.x + to.x) / 2;
  return svg("path", {
    d: `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`,
  });
}

/**
 * A tag with narrower tags zooms in; any other lists its pages.
 * @param {Tag} tag
 * @param {Point} at
 * @param {number} hidden How many of its narrower tags are left out.
 */
function node({ tag: name, count, subtags, suggested }, { x, y }, hidden) {
  const side = Math.sign(x);
  const radius = Math.min(10, 3 + Math.log2(1 + count));
  const label = `${name}, ${counted(count, "page")}${suggested ? ", suggested" : ""}`;
  return svg(
    "a",
    {
      href: href(subtags ? "tag-map" : "tag", { name }),
      class: suggested ? "phrase" : null,
    },
    svg("title", {}, label),
    svg("circle", { cx: x, cy: y, r: radius }),
    svg(
      "text",
      { x: x + side * (radius + 5), y, "text-anchor": side > 0 ? "start" : "end" },
      shortened(name, 22),
      svg("tspan", { dx: 5 }, hidden ? `${number(count)} +${number(hidden)}` : number(count)),
    ),
  );
}

/**
 * @param {Tag[]} tags
 * @param {string} centre
 */
function picture(tags, centre) {
  const shown = tags.slice(0, BRANCHES);
  /** @param {number} twigs */
  const linesWith = (twigs) =>
    shown.reduce((sum, tag) => sum + Math.max(1, Math.min(twigs, tag.tags.length)), 0);
  let twigs = 12;
  while (twigs > 2 && linesWith(twigs) > LINES) twigs -= 1;

  const sides = [1, -1].map((sign) => ({ sign, height: 0 }));
  const placed = shown.map((tag) => {
    const side = sides[0].height <= sides[1].height ? sides[0] : sides[1];
    const below = tag.tags.slice(0, twigs);
    const top = side.height;
    side.height += (Math.max(1, below.length) + (below.length ? 0.4 : 0)) * LINE;
    return { tag, below, side, top };
  });
  const branches = placed.map(({ tag, below, side, top }, index) => {
    const first = top - side.height / 2 + LINE / 2;
    const at = { x: side.sign * COLUMNS[0], y: first + (Math.max(0, below.length - 1) * LINE) / 2 };
    const fork = { x: side.sign * (COLUMNS[1] - 50), y: at.y };
    const ends = below.map((_, line) => ({ x: side.sign * COLUMNS[1], y: first + line * LINE }));
    return svg(
      "g",
      { style: { "--hue": hueAt(index) } },
      curve({ x: 0, y: 0 }, at),
      below.length > 0 && curve(at, fork),
      ends.map((end) => curve(fork, end)),
      svg("g", { class: "limb" }, node(tag, at, tag.subtags - below.length)),
      below.map((twig, line) => node(twig, ends[line], twig.subtags)),
    );
  });
  const name = svg("text", { class: "centre", "text-anchor": "middle" }, shortened(centre, 18));
  return [branches, name];
}

async function formats() {
  return Object.entries(FORMATS).map(([format, label]) => ({
    label: `Export as ${label}`,
    icon: "download",
    run: () => download(withQuery("/api/taxonomy", { format })),
  }));
}

/**
 * @param {Record<string, string>} parameters
 * @returns {import("./layout.js").View}
 */
export function tagMapView({ name }) {
  const drawing = svg("g");
  const frame = svg("svg", { role: "group", "aria-label": "Tag tree", tabindex: 0 }, drawing);
  const { controls, fit } = zoomable(frame, drawing);
  const canvas = h("div", { class: "tag-map" }, frame, controls);
  const [head, empty] = [h("div", { class: "view-head" }), h("div")];
  new ResizeObserver(fit).observe(canvas);
  return {
    element: h("div", { class: "view picture" }, head, empty, canvas),
    draw() {
      const tags = readTags(name, 2);
      /** @type {string[]} */
      const broader = (name && read(withQuery("/api/tag", { name }))?.broader.slice(0, 1)) || [];
      const size =
        tags && tags.length > BRANCHES
          ? `The largest ${BRANCHES} of ${number(tags.length)} tags. `
          : "";
      fill(head, [broader, size, !tags?.length], () =>
        heading(name ?? "Tag map", {
          trail: name
            ? [
                { label: "Tag map", href: href("tag-map") },
                ...broader.map((label) => ({ label, href: href("tag-map", { name: label }) })),
              ]
            : [],
          summary:
            !!tags?.length &&
            `${size}Choose a tag to go in; + counts the narrower tags inside. Hollow dots are suggestions.`,
          tools: [
            name && linkButton("Show pages", href("tag", { name }), "small"),
            menuButton("Export the tag tree", formats),
          ],
        }),
      );
      canvas.hidden = !tags?.length;
      fill(empty, tags?.length, () => tags?.length === 0 && !name && noTags());
      fill(drawing, tags, () => tags && picture(tags, name ?? "Tags"));
    },
  };
}
