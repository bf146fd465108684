/** What the organizer is doing. */

import { fill, h, setAttributes } from "../core/dom.js";
import { counted } from "../core/format.js";
import { isOrganizing, live } from "../core/live.js";
import { withCommands } from "./connection.js";

/** @import {Part, Status} from "../core/types.js" */

/** @param {Status["organizer"]} organizer */
function activity({ state, step, pending }) {
  if (state === "downloading") return "Downloading the language model, once…";
  if (step) return `${step[0].toUpperCase()}${step.slice(1)}…`;
  return pending ? `Filing ${counted(pending, "bookmark")}…` : "Organizing…";
}

/**
 * A bar while the organizer works, and its message when it has one.
 * @returns {Part}
 */
export function organizerProgress() {
  const words = h("span");
  const bar = h("progress", { "aria-label": "Organizing" });
  const element = h("div", { class: "organizer" }, words, bar);
  return {
    element,
    draw() {
      const organizer = live.connection.state === "ok" ? live.status?.organizer : undefined;
      const busy = isOrganizing();
      const text = (organizer && (busy ? activity(organizer) : organizer.message)) ?? "";
      fill(words, text, () => withCommands(text));
      element.hidden = !text;
      // A lasting remark, as on a missing model, gets one line; a failure is told in full.
      words.classList.toggle("clip", organizer?.state === "idle");
      words.title = text;
      bar.hidden = !busy;
      setAttributes(bar, { value: organizer?.progress });
    },
  };
}
