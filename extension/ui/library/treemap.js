/** The map: each folder's area is its share of the library. A click zooms in. */

import { read, redraw } from "../core/data.js";
import { fill, h } from "../core/dom.js";
import { places, readTree } from "../core/folders.js";
import { counted, number, titleOf } from "../core/format.js";
import { emptyState } from "../parts/basics.js";
import { heading, linkButton } from "./layout.js";
import { hueAt } from "./hues.js";
import { href } from "./routes.js";
import { squarify } from "./squarify.js";

/** @import {Bookmark, Folder} from "../core/types.js" */
/** @import {Box} from "./squarify.js" */

const GAP = 3;
const CAPTION_HEIGHT = 28;
/** The least sizes in pixels at which a tile shows each thing; for subfolders, by level. */
const ROOM_FOR_SUBFOLDERS = [
  { width: 96, height: 84 },
  { width: 165, height: 150 },
];
const ROOM_FOR_QUOTE = { width: 130, height: 115 };
const ROOM_FOR_COUNT = { width: 52, height: 47 };
const ROOM_FOR_NAME = { width: 52, height: 28 };

/** @type {(box: Box, room: {width: number, height: number}) => boolean} */
const fits = (box, room) => box.width >= room.width && box.height >= room.height;

/**
 * A folder's subfolders, and its own bookmarks as one more, each with its place.
 * @param {Pick<Folder, "folders"> & Partial<Folder>} parent
 * @param {Box} box
 */
function divide({ folders, own = 0, id = 0 }, box) {
  const rest = { id, name: "Other pages", count: own, own, pinned: false, folders: [] };
  const parts = [...folders, rest]
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  const boxes = squarify(
    parts.map(({ count }) => count),
    box,
  );
  return parts.map((folder, index) => ({ folder, box: boxes[index] }));
}

/**
 * The latest words from a folder, to fill a tile that has no subfolders to show.
 * @param {number} id
 */
function latestWords(id) {
  /** @type {Bookmark | undefined} */
  const latest = read(`/api/bookmarks?folder=${id}&limit=1`)?.bookmarks[0];
  return latest && (latest.highlights[0]?.exact ?? titleOf(latest));
}

/** @typedef {{folder: Folder, box: Box, hue: number, kind: string, words?: string}} Tile */

/** @param {Tile} tile */
function tileLink({ folder: { id, name, count, folders }, box, hue, kind, words }) {
  const label = `${name}, ${counted(count, "bookmark")}`;
  const style = {
    "--hue": hue,
    "--lines": kind.includes("group")
      ? 1
      : Math.max(1, Math.min(3, Math.floor((box.height - 32) / 17))),
    left: `${box.x}px`,
    top: `${box.y}px`,
    width: `${Math.max(1, box.width - GAP)}px`,
    height: `${Math.max(1, box.height - GAP)}px`,
  };
  const target = folders.length ? href("map", { id }) : href("folder", { id });
  return h(
    "a",
    { class: `tile ${kind}`, href: target, title: label, style },
    fits(box, ROOM_FOR_NAME) &&
      h(
        "span",
        {},
        h("bdi", { class: "clamp" }, name),
        " ",
        fits(box, ROOM_FOR_COUNT) && h("small", {}, number(count)),
      ),
    words &&
      h(
        "p",
        { class: "clamp", dir: "auto", style: { "--lines": Math.floor((box.height - 72) / 20) } },
        words,
      ),
  );
}

/**
 * @param {Parameters<typeof divide>[0]} root
 * @param {Box} area
 * @param {number} [level]
 * @param {number} [inherited] Subfolders take their top folder's hue.
 * @returns {Tile[]}
 */
function layOut(root, area, level = 0, inherited = undefined) {
  return divide(root, area).flatMap(({ folder, box }, index) => {
    const hue = inherited ?? hueAt(index);
    const shade = ["", "inner pale", "inner"][level];
    const room = ROOM_FOR_SUBFOLDERS[level];
    if (!folder.folders.length || !room || !fits(box, room)) {
      const words = folder.own && fits(box, ROOM_FOR_QUOTE) ? latestWords(folder.id) : undefined;
      return { folder, box, hue, kind: shade, words };
    }
    const inner = {
      x: box.x + 4,
      y: box.y + CAPTION_HEIGHT,
      width: box.width - 8,
      height: box.height - CAPTION_HEIGHT - 4,
    };
    return [{ folder, box, hue, kind: `group ${shade}` }, ...layOut(folder, inner, level + 1, hue)];
  });
}

/**
 * @param {Record<string, string>} parameters
 * @returns {import("./layout.js").View}
 */
export function mapView({ id }) {
  const [head, canvas] = [h("div", { class: "view-head" }), h("div", { class: "treemap" })];
  new ResizeObserver(redraw).observe(canvas);
  return {
    element: h("div", { class: "view picture" }, head, canvas),
    draw() {
      const tree = readTree();
      if (!tree) return;
      const { folder, trail = [] } = places().get(Number(id)) ?? {};
      const root = folder ?? tree;
      const steps = trail
        .slice(0, -1)
        .map(({ id, name }) => ({ label: name, href: href("map", { id }) }));
      fill(head, [folder?.name, steps, root.count], () =>
        heading(folder?.name ?? "What you read about", {
          trail: folder && [{ label: "Map", href: href("map") }, ...steps],
          summary:
            root.count > 0 && `${counted(root.count, "bookmark")}. Choose a folder to zoom in.`,
          tools: folder && linkButton("Show bookmarks", href("folder", { id }), "small"),
        }),
      );
      const area = { x: 0, y: 0, width: canvas.clientWidth, height: canvas.clientHeight };
      const drawable = !!folder?.count || root.folders.some(({ count }) => count);
      const tiles = drawable && area.width && area.height ? layOut(root, area) : [];
      const shown = tiles.map(({ folder, box, words }) => [
        folder.id,
        folder.name,
        folder.count,
        box,
        words,
      ]);
      fill(canvas, [drawable, shown], () =>
        drawable
          ? tiles.map(tileLink)
          : emptyState(
              "map",
              "No map yet",
              "Once you have folders, this shows how much you read about each.",
            ),
      );
    },
  };
}
