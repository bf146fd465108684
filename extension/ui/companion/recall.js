/**
 * Everything that the first drawing needs, from the browser's own storage. The popup runs this as a
 * script of its own, so that the reading overlaps with the loading of the rest.
 */

import { cacheAnswers, remembered } from "../core/data.js";
import { TREE } from "../core/folders.js";
import { lookAtTab } from "./active-page.js";

/** What was typed is not kept, nor a whole bookmark, whose kept copy may be long. */
const NOT_KEPT = /^\/api\/(search|tag-suggestions|bookmarks\/\d+$)/;

export const recalled = Promise.all([
  remembered("popup-state", { tab: "Folders", open: /** @type {string[]} */ ([]) }),
  cacheAnswers("tree", (path) => path === TREE),
  cacheAnswers("lists", (path) => path !== TREE && !NOT_KEPT.test(path)),
  lookAtTab(),
]);
