"""What highlighting costs a page, in Chromium with the real extension and server.

Each figure is given by the clock and as the page's own processor time, which a busy machine
disturbs less.
"""

import json
import statistics
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from inkgrove.home import Home
from tests.browser.anchoring.support import DESCRIBE, anchoring_source, markup, prose
from tests.browser.harness.chromium import Chromium
from tests.browser.harness.common import copy_extension, eventually
from tests.browser.harness.server import Server
from tests.browser.harness.site import Site
from tests.browser.highlighting.support import ask

PARAGRAPHS = 3000
HIGHLIGHTS, PRESENT = 350, 50
SCRIPT = {"EvaluateScript", "FunctionCall", "RunMicrotasks", "v8.compile"}


@contextmanager
def tracing(browser, page):
    """Gives a list that, after the block, holds the timed events of the page's main thread."""
    events = []
    categories = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8", "v8.execute"]
    browser.context.browser.start_tracing(page=page, categories=categories)
    yield events
    page.evaluate("console.timeStamp('here')")
    trace = json.loads(browser.context.browser.stop_tracing())["traceEvents"]
    [thread] = {(one["pid"], one["tid"]) for one in trace if one["name"] == "TimeStamp"}
    events += [one for one in trace if (one["pid"], one["tid"]) == thread and "dur" in one]


def milliseconds(events, combine):
    return [combine(one.get(clock, 0) for one in events) / 1000 for clock in ("dur", "tdur")]


def report(name, figures):
    print(f"{name}: {figures[0]:.1f} ms ({figures[1]:.1f} ms of processor time)")


def outermost(events):
    kept = []
    for event in sorted(events, key=lambda one: (one["ts"], -one["dur"])):
        if not kept or event["ts"] >= kept[-1]["ts"] + kept[-1]["dur"]:
            kept.append(event)
    return kept


def page_without_highlights(browser, site):
    url = site.add("/plain", markup(prose(1, 30)))
    loads = []
    for _ in range(9):
        # A new tab has a new process, which has to compile the scripts.
        page = browser.context.new_page()
        with tracing(browser, page) as events:
            page.goto(url)
            page.wait_for_timeout(1000)
        page.close()
        scripts = outermost(one for one in events if one["name"] in SCRIPT)
        # The last scripts are the benchmark's own.
        end = max(one["ts"] for one in scripts if "-extension:" in str(one["args"]))
        loads.append(milliseconds([one for one in scripts if one["ts"] <= end], sum))
    report(
        "Script on a page with no highlights",
        list(map(statistics.median, zip(*loads, strict=True))),
    )


def highlights_on(browser, url, paragraphs, count):
    page = browser.open(url)
    page.add_script_tag(content=anchoring_source())
    step = sum(map(len, paragraphs)) // count
    spans = [[at * step, at * step + (8, 90, 400)[at % 3]] for at in range(count)]
    anchors = page.evaluate(DESCRIBE, spans)
    page.close()
    return [{"exact": anchor["selectors"][0]["exact"], "anchor": anchor} for anchor in anchors]


def long_page(browser, site, server, name, paragraphs):
    gone = prose(3, HIGHLIGHTS)
    url = site.add(f"/{name}", markup(paragraphs))
    marks = highlights_on(browser, url, paragraphs, PRESENT)
    marks += highlights_on(browser, site.add("/gone", markup(gone)), gone, HIGHLIGHTS - PRESENT)
    page = browser.open(url)
    page.screenshot()
    server.save(url, highlights=marks)
    # The organizer would compete with the page for the processor.
    server.wait_until_filed()
    with tracing(browser, page) as events:
        browser.send("changed")
        eventually(lambda: browser.badge(page), str(len(marks)))
        state = ask(browser, page, "state")
        page.screenshot()
    size = len(markup(paragraphs)) / 1e6
    found, missing = len(state["found"]), len(state["missing"])
    print(f"A {name} page of {size:.1f} MB: {found} found, {missing} missing")
    tasks = outermost(one for one in events if one["name"] == "RunTask")
    report("  longest task", milliseconds(tasks, max))
    report("  all tasks", milliseconds(tasks, sum))
    with tracing(browser, page) as events:
        browser.highlight(page, paragraphs[1500][:40])
    scripts = [one for one in events if "-extension:" in str(one["args"])]
    report("  longest script while adding one more", milliseconds(scripts, max))


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        root = Path(folder)
        server = Server(Home(root / "home")).start()
        browser = Chromium(playwright, copy_extension(root / "copy"), root / "profile")
        try:
            browser.pair(server)
            with closing(Site()) as site:
                page_without_highlights(browser, site)
                long_page(browser, site, server, "varied", prose(2, PARAGRAPHS))
                long_page(browser, site, server, "repetitive", prose(2, 1) * PARAGRAPHS)
        finally:
            browser.close()
            server.stop()


if __name__ == "__main__":
    main()
