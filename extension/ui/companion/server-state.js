/** What the popup and the side panel show of the server: its troubles, and its work. */

import { h } from "../core/dom.js";
import { live } from "../core/live.js";
import { connectionNotices } from "../parts/connection.js";
import { organizerProgress } from "../parts/progress.js";
import { lookAtTab } from "./active-page.js";

export function serverState() {
  const [notices, progress] = [connectionNotices(), organizerProgress()];
  const demo = h(
    "p",
    { class: "organizer", hidden: true },
    "Demo: a model-written sample, apart from your library.",
  );
  let revision = 0;
  return {
    notices: notices.element,
    footer: h("footer", {}, progress.element, demo),
    draw() {
      // The organizer may have filed this page.
      if (live.status && live.status.revision !== revision) lookAtTab();
      revision = live.status?.revision ?? 0;
      demo.hidden = !live.status?.demo;
      notices.draw();
      progress.draw();
    },
  };
}
