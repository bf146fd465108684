"""Times the extension's background in real Chromium: `python -m tests.benchmarks.outbox`."""

import json
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from inkgrove.home import Home
from tests.benchmarks.measuring import percentile, seconds
from tests.browser.harness.chromium import Chromium
from tests.browser.harness.common import copy_extension, eventually, grant_bookmarks
from tests.browser.harness.server import Server

CHANGES = 200
MIRRORED = 5_000

TIME_EACH = """async (messages) => {
  const times = [];
  for (const message of messages) {
    const start = performance.now();
    const { error } = await chrome.runtime.sendMessage(message);
    if (error) throw new Error(error);
    times.push(performance.now() - start);
  }
  return times;
}"""


def report(chromium, what, messages):
    times = chromium.evaluate(TIME_EACH, messages)
    print(f"{what}: median {median(times):.1f} ms, 95th percentile {percentile(times):.1f} ms")


def measure(chromium, server):
    urls = [f"https://example.org/{number}" for number in range(MIRRORED)]
    records = [
        {"url": url, "title": f"Page {n}", "folder": [f"Topic {n % 20}", f"Part {n % 200}"]}
        for n, url in enumerate(urls)
    ]
    server.post("/import?name=a.jsonl&keep_folders=1", "\n".join(map(json.dumps, records)).encode())
    server.wait_until_filed()
    for what in ("Mirroring", "Checking the mirror of"):
        [took] = chromium.evaluate(TIME_EACH, [{"type": "mirror"}])
        print(f"{what} {MIRRORED:,} bookmarks: {took / 1000:.1f} s")

    lookups = [{"type": "page", "url": url} for url in urls[:CHANGES]]
    report(chromium, "A page's highlights, from the server", lookups)
    server.stop()
    saves = [
        {
            "type": "change",
            "change": {"op": "save", "bookmark": {"url": url, "highlights": [quote]}},
        }
        for url, quote in ((url, {"exact": "spring tide"}) for url in urls[:CHANGES])
    ]
    report(chromium, "Saving to the outbox", saves)
    report(chromium, "A page's highlights, with the server down", lookups)
    server.start()
    took = seconds(eventually, lambda: chromium.send("status")["waiting"], 0, 300)
    print(f"Delivering {CHANGES} waiting changes: {took:.1f} s")


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root = Path(scratch)
        server = Server(Home(root / "home")).start()
        folder = copy_extension(root / "copy", grant_bookmarks)
        try:
            with closing(Chromium(playwright, folder, root / "profile")) as chromium:
                chromium.pair(server)
                chromium.wait_for_tab("library.html").close()
                measure(chromium, server)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
