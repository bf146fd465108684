"""Times the popup and the library page in real Chromium.

`python -m tests.benchmarks.screens` measures the library in INKGROVE_HOME, whose server must be
running. Each figure is a median, in milliseconds, up to the frame that shows the result.
"""

import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from inkgrove.home import Home
from inkgrove.library.database import connect
from tests.browser.harness.chromium import Chromium
from tests.browser.harness.common import copy_extension, eventually
from tests.browser.harness.server import Server

RUNS = 7

# The pages hold nothing until their first drawing, which has the cached tree in it.
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"

POPUP = "chrome.extension.getViews({type: 'popup'})[0]"

TIME_UNTIL_SHOWN = """async ([selector, typed, awaited]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const shown = () => document.querySelector(awaited);
  const before = shown();
  const start = performance.now();
  const control = document.querySelector(selector);
  if (typed) {
    control.value = typed;
    control.dispatchEvent(new Event("input"));
  } else control.click();
  while (!shown() || shown() === before) {
    if (performance.now() - start > 30000) throw new Error(`Nothing came of ${selector}`);
    await frame();
  }
  await new Promise((done) => setTimeout(done));
  return performance.now() - start;
}"""


def first_paint(page):
    page.get_by_role("treeitem").first.wait_for()
    return eventually(lambda: page.evaluate(FIRST_PAINT))


def common_words(home):
    """The library's own, so that each finds something: the more pages, the more there is to do."""
    with closing(connect(home.database)) as db:
        query = "SELECT term FROM search_words WHERE term GLOB '[a-z]???*' ORDER BY doc DESC"
        return [word for (word,) in db.execute(query).fetchmany(RUNS)]


def searching(page, result, queries):
    asks = (["[type=search]", query, result] for query in queries)
    return median(page.evaluate(TIME_UNTIL_SHOWN, ask) for ask in asks)


def popup_paint(browser):
    """Read from another page afterwards, since attaching to the popup would slow its loading."""
    browser.evaluate("chrome.action.openPopup()")
    time.sleep(1)
    eventually(lambda: browser.evaluate(f"!!{POPUP}.document.querySelector('[role=treeitem]')"))
    painted = eventually(lambda: browser.evaluate(f"{POPUP}.{FIRST_PAINT}"))
    browser.evaluate(f"{POPUP}.close()")
    time.sleep(0.5)
    return painted


def time_popup(browser, queries):
    # The first opening fills the cache.
    _, *paints = (popup_paint(browser) for _ in range(RUNS + 1))
    popup = browser.popup()
    popup.locator(".results").wait_for(state="attached")
    return {
        "Popup: first paint from cache": median(paints),
        "Popup: search as you type": searching(popup, ".results .card", queries),
    }


def time_library(browser, queries):
    page = browser.open(browser.url("ui/library.html"))
    page.get_by_role("row").first.wait_for()
    paints = []
    for _ in range(RUNS):
        page.reload()
        paints.append(first_paint(page))
    folders = min(RUNS, page.locator("[role=treeitem][aria-level='1']").count())
    clicks = (
        [f"[role=treeitem][aria-level='1'][aria-posinset='{place + 1}']", "", "[role=row]"]
        for place in range(folders)
    )
    page.get_by_role("row").first.wait_for()
    return {
        "Library page: first paint": median(paints),
        "Library page: opening a folder": median(
            page.evaluate(TIME_UNTIL_SHOWN, c) for c in clicks
        ),
        "Library page: search as you type": searching(page, ".card", queries),
    }


def time_screens(home):
    """Needs a server that runs on `home`, with a library that has folders."""
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        extension, profile = copy_extension(Path(scratch, "copy")), Path(scratch, "profile")
        with closing(Chromium(playwright, extension, profile)) as browser:
            browser.wait_for_tab("library.html")
            browser.reset()
            browser.pair(Server(home, home.port()))
            browser.send("status")
            queries = common_words(home)
            return time_popup(browser, queries) | time_library(browser, queries)


if __name__ == "__main__":
    for name, milliseconds in time_screens(Home.default()).items():
        print(f"{name}: {milliseconds:.0f} ms")
