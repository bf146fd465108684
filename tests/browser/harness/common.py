"""What the two browsers' harnesses share."""

import json
import shutil
import time

from inkgrove.extension import source

# The two ends of a passage in the viewport, after scrolling it into view.
ENDS_OF = """([text, occurrence]) => {
  const nodes = [];
  (function collect(parent) {
    for (const node of parent.childNodes) {
      if (node.nodeType === Node.TEXT_NODE) nodes.push(node);
      else if (!["SCRIPT", "STYLE"].includes(node.nodeName)) collect(node.shadowRoot ?? node);
    }
  })(document.body);
  const all = nodes.map((node) => node.data).join("");
  let start = -1;
  for (let seen = 0; seen <= occurrence; seen++) {
    start = all.indexOf(text, start + 1);
    if (start < 0) throw new Error(`The page does not hold: ${text}`);
  }
  const letter = (at) => {
    const node = nodes.find(({ length }) => (at -= length) < 0);
    const range = new Range();
    range.setStart(node, at + node.length);
    range.setEnd(node, at + node.length + 1);
    return range;
  };
  const [first, last] = [letter(start), letter(start + text.length - 1)];
  const parent = first.startContainer.parentElement ?? first.startContainer.parentNode.host;
  parent.scrollIntoView({ block: "center", behavior: "instant" });
  const rtl = getComputedStyle(parent).direction === "rtl";
  const [a, b] = [first.getBoundingClientRect(), last.getBoundingClientRect()];
  return [
    [rtl ? a.right - 1 : a.left + 1, a.top + a.height / 2],
    [rtl ? b.left + 1 : b.right - 1, b.top + b.height / 2],
  ];
}"""

PAINTED = """() => [...CSS.highlights]
  .filter(([name]) => /^inkgrove-(yellow|green|blue|red|purple|orange)/.test(name))
  .flatMap(([, ranges]) => [...ranges].map(String))"""


def eventually(read, expected=..., seconds=30):
    """Polls until `read()` equals `expected` or, given none, is true; fails with what it was."""
    deadline = time.monotonic() + seconds
    while True:
        value = read()
        if value if expected is ... else value == expected:
            return value
        wanted = "true" if expected is ... else repr(expected)
        assert time.monotonic() < deadline, f"{value!r} never became {wanted}"
        time.sleep(0.05)


def copy_extension(folder, edit_manifest=None):
    """An unpaired copy, so that no test disturbs a real pairing."""
    for name in source.files():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source.source_root() / name, folder / name)
    if edit_manifest:
        manifest = source.manifest()
        edit_manifest(manifest)
        (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


def grant_bookmarks(manifest):
    """A headless browser cannot show the prompt for an optional permission."""
    manifest["permissions"] += manifest.pop("optional_permissions")


class Browser:
    """A browser with the extension. `folder` is the extension's and `base` its address."""

    def pair(self, server):
        """Gives this copy the pairing file that the server wrote."""
        written = server.home.root / "extension" / source.PAIRING
        (self.folder / source.PAIRING).write_bytes(written.read_bytes())

    def unpair(self):
        (self.folder / source.PAIRING).unlink(missing_ok=True)

    def url(self, path):
        """The address of an extension page: `url("ui/library.html#/settings")`."""
        return f"{self.base}extension/{path}"

    def send(self, type, **fields):
        """Sends the background a message, as one of the extension's own pages does."""
        return self.evaluate(
            """(message) => new Promise((resolve, reject) => {
              chrome.runtime.sendMessage(message).then(resolve, reject);
              setTimeout(reject, 60000, new Error("The background does not answer."));
            })""",
            {"type": type, **fields},
        )

    def wipe(self):
        """Clears all that the extension has stored."""
        self.evaluate(
            """async () => {
              await new Promise((done) => (indexedDB.deleteDatabase("inkgrove").onsuccess = done));
              localStorage.clear();
              await chrome.storage.local.clear();
              await chrome.storage.session.clear();
              await chrome.alarms.clearAll();
            }"""
        )
