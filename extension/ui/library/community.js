/** Other people's tags, which shape the tag tree and the suggestions. */

import { download } from "../actions/exporting.js";
import { libraryChanged } from "../core/changes.js";
import { read, redraw } from "../core/data.js";
import { fill, h } from "../core/dom.js";
import { counted, withQuery } from "../core/format.js";
import { request } from "../core/host.js";
import { button, icon } from "../parts/icons.js";
import { fileButton } from "./importing.js";
import { section, sheet } from "./layout.js";

/** @typedef {{id: number, name: string, people: number, objects: number, tags: number}} Source */

/** @type {{adding: string, problems: string[]}} */
const upload = { adding: "", problems: [] };

/** @param {File[]} files */
export async function addCommunityFiles(files) {
  upload.problems = [];
  for (const file of files) {
    upload.adding = file.name;
    redraw();
    await request(withQuery("/api/community", { name: file.name }), {
      method: "POST",
      body: file,
    }).catch((error) => upload.problems.push(error.message));
  }
  upload.adding = "";
  libraryChanged();
}

/** @param {Source} source */
function sourceEntry({ id, name, people, objects, tags }) {
  const remove = () =>
    request(`/api/community/${id}`, { method: "DELETE" }).then(() => libraryChanged());
  const size = [
    counted(people, "person", "people"),
    counted(objects, "page"),
    counted(tags, "tag"),
  ];
  const control = button("Remove", remove, { kind: "small" });
  control.ariaLabel = `Remove ${name}`;
  return h(
    "li",
    {},
    icon("people"),
    h("span", {}, h("bdi", {}, name), h("small", {}, size.join(" · "))),
    control,
  );
}

/** @returns {import("./layout.js").View} */
export function communityView() {
  const [list, status] = [h("ul", { class: "entries" }), h("div", { role: "status" })];
  const element = sheet(
    "Community",
    "Other people's tags shape your tag tree and your suggestions. Their bookmarks never mix with yours.",
    section(
      "Sources",
      list,
      status,
      h(
        "div",
        { class: "drop-zone" },
        h("strong", {}, "Drop files on this page"),
        h(
          "p",
          {},
          "Bookmark exports, one person a file, or a table with the columns user, object and tag.",
        ),
        h("div", {}, fileButton("Choose files…", addCommunityFiles, "primary")),
      ),
    ),
    section(
      "Contribute",
      h(
        "p",
        {},
        "A file of your tags and the pages that they are on, with no notes or highlights.",
      ),
      h(
        "div",
        {},
        button("Export my tags", () => download("/api/community/contribution"), {
          icon: "download",
        }),
      ),
    ),
  );
  return {
    element,
    draw() {
      /** @type {Source[]} */
      const sources = read("/api/community")?.sources ?? [];
      fill(list, sources, () => sources.map(sourceEntry));
      fill(status, upload, () => [
        upload.adding &&
          h("label", { class: "organizer" }, `Reading ${upload.adding}…`, h("progress")),
        upload.problems.map((problem) => h("p", { class: "problem" }, problem)),
      ]);
    },
  };
}
