"""Takes the screenshots in docs/images from the real extension, with the demo's pages.

Run it from the repository's root, after scripts/test has installed the tools:
`.venv/bin/python -m scripts.screenshots`.
"""

import io
import tempfile
from contextlib import ExitStack, closing
from html import escape
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from inkgrove.demo import PAGES
from inkgrove.home import Home
from tests.browser.harness import chromium
from tests.browser.harness.common import copy_extension, eventually
from tests.browser.harness.server import Server
from tests.browser.ui.screens import branch, open_library
from tests.support import ROOT

IMAGES = ROOT / "docs" / "images"
TITLE = "Keeping a sourdough starter alive"
ARTICLE = """<!doctype html><html lang="en"><title>{title}</title>
<body style="max-width: 34em; margin: 2em auto; font: 19px/1.65 Georgia, serif; color: #222">
<h1 style="font-size: 1.6em">{title}</h1>{paragraphs}"""
TO_SELECT = "learn to rise on time"
LAST_PARAGRAPH = f"Feed it at the same hour each day, and it will {TO_SELECT}."


def save(page, name):
    """With a palette, which makes the file about a third of the size."""
    page.wait_for_timeout(2500)
    image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    small = image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    small.save(IMAGES / f"{name}.png", optimize=True)


def open_article(browser, bookmark):
    """The demo's addresses lead nowhere, so the browser is handed a page with its passages."""
    texts = [mark["context"] or mark["exact"] for mark in bookmark["highlights"]]
    paragraphs = "".join(f"<p>{escape(text)}</p>" for text in [*texts, LAST_PARAGRAPH])
    body = ARTICLE.format(title=escape(bookmark["title"]), paragraphs=paragraphs)
    browser.context.route(
        bookmark["url"],
        lambda route: route.fulfill(content_type="text/html; charset=utf-8", body=body),
    )
    page = browser.open(bookmark["url"])
    eventually(lambda: browser.painted(page))
    return page


def take(browser, server):
    bookmarks = server.get("/bookmarks?limit=1000")["bookmarks"]
    bookmark = next(one for one in bookmarks if one["title"] == TITLE)

    library = open_library(browser, f"folder?id={bookmark['folder_id']}&open={bookmark['id']}")
    library.get_by_role("heading", name="Related").wait_for()
    save(library, "library")
    library.goto(browser.url("ui/library.html#/map"))
    save(library, "map")

    article = open_article(browser, bookmark)
    popup = browser.popup(article)
    save(popup, "popup")

    popup = browser.popup(library)
    for name in bookmark["folder"]:
        branch(popup, name).last.click()
    popup.get_by_role("searchbox").hover()
    save(popup, "popup-folders")
    popup.emulate_media(color_scheme="dark")
    popup.get_by_role("searchbox").fill("dough")
    save(popup, "popup-search")
    popup.keyboard.press("Escape")

    article.set_viewport_size({"width": 800, "height": 370})
    browser.select(article, TO_SELECT)
    save(article, "highlighting")


def main():
    IMAGES.mkdir(exist_ok=True)
    # On the default screen, a popup gets less than its full height.
    chromium.FLAGS.append("--screen-info={2400x1800 devicePixelRatio=1.5}")
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = Server(Home(scratch / "home")).start(model=True)
        stack.callback(server.stop)
        server.post("/import?name=demo.jsonl", PAGES.read_bytes())
        server.wait_until_filed()
        playwright = stack.enter_context(sync_playwright())
        folders = copy_extension(scratch / "copy"), scratch / "profile"
        browser = chromium.Chromium(playwright, *folders, device_scale_factor=1.5)
        stack.enter_context(closing(browser))
        browser.wait_for_tab("library.html")
        browser.reset()
        browser.pair(server)
        take(browser, server)


if __name__ == "__main__":
    main()
