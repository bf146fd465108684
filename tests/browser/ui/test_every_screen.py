"""What must hold on every screen: text stays text, nothing is fetched, and everyone can use it."""

import json
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.ui.screens import branch, choose, open_library
from tests.support import ROOT

MARKUP = "<img src=x class=planted><b class=planted>'\"&amp;"
SCRIPT = "javascript:alert(1)//"
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
FAULTS = """async () => (await axe.run()).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
LINKS = "[...document.querySelectorAll('[href]:not(link)')].map((a) => a.getAttribute('href'))"
OVERFLOWS = """[document.documentElement, ...document.querySelectorAll("main, .stage, .detail")]
  .some((box) => box.scrollWidth > box.clientWidth + 1)"""


@pytest.fixture
def screens(chromium, server, site):
    """Gives each screen in turn, with markup in every field that a user or a file can fill."""
    fields = dict.fromkeys(["title", "note", "description", "text"], MARKUP)
    marks = [
        {"exact": f"{MARKUP} {color}", "note": MARKUP, "tags": [MARKUP], "color": color}
        | {"context": f"{MARKUP} {color} {MARKUP}"}
        for color in ("yellow", "green", "blue", "red", "purple", "orange", MARKUP[:20])
    ]
    url = site.article("/page", MARKUP, f"{MARKUP} yellow")
    urls = [url, SCRIPT, f"https://pages.example/{MARKUP}", "data:text/html,binned"]
    records = [
        {"url": one, **fields, "tags": [MARKUP], "highlights": marks, "folder": [MARKUP, MARKUP]}
        for one in urls
    ]
    server.post("/import?name=a.jsonl&keep_folders=1", "\n".join(map(json.dumps, records)).encode())
    server.post(f"/community?name={quote(MARKUP)}", b"user,object,tag\na,x,jazz\n")
    server.change("trash_bookmarks", pages=urls[-1:])
    server.wait_until_filed()
    saved, script = server.page(url), server.page(SCRIPT)
    routes = [
        f"all?open={saved['id']}",
        f"folder?id={saved['folder_id']}&open={script['id']}",
        f"tag?name={quote(MARKUP)}",
        f"imported?path={quote(json.dumps([MARKUP, MARKUP]))}",
        "search?q=planted",
        *("highlights", "trash", "map", "tag-map", "community"),
    ]

    def visit(prepare):
        page = open_library(chromium, "unfiled")
        prepare(page)
        for route in routes:
            page.goto(chromium.url(f"ui/library.html#/{route}"))
            expect(page.locator(".stage")).to_contain_text(MARKUP[:15])
            yield page
        for route in ("unfiled", "reorganize", "transfer", "settings", "welcome"):
            page.goto(chromium.url(f"ui/library.html#/{route}"))
            expect(page.locator(".stage").get_by_role("heading").first).to_be_visible()
            yield page
        page.goto(chromium.url(f"ui/library.html#/{routes[0]}"))
        page.get_by_role("button", name="In context").click()
        page.get_by_role("button", name="Kept copy").click()
        yield page

        popup = chromium.popup(chromium.open(url))
        prepare(popup)
        branch(popup, MARKUP).first.click()
        branch(popup, MARKUP).nth(1).click()
        expect(popup.locator(".card")).to_have_count(3)
        yield popup
        choose(branch(popup, MARKUP).last, "Move to")
        expect(popup.get_by_role("option")).to_have_count(2)
        yield popup
        popup.keyboard.press("Escape")
        popup.get_by_role("button", name="Highlight actions").first.click()
        expect(popup.get_by_role("menu")).to_be_visible()
        yield popup
        popup.keyboard.press("Escape")
        popup.get_by_role("tab", name="Tags").click()
        branch(popup, MARKUP).click()
        expect(popup.locator(".card")).to_have_count(3)
        yield popup
        popup.get_by_role("searchbox").fill("planted")
        expect(popup.locator(".results .card")).to_have_count(3)
        yield popup

    return visit


def test_markup_stays_text_only_web_addresses_are_links_and_nothing_is_fetched(screens, server):
    trouble = []

    def watch(page):
        def check(request):
            parts = urlsplit(request.url)
            if parts.scheme != "chrome-extension" and parts.netloc != f"127.0.0.1:{server.port}":
                trouble.append(request.url)

        page.on("request", check)
        page.on("pageerror", trouble.append)
        page.on("console", lambda line: line.type == "error" and trouble.append(line.text))

    for page in screens(watch):
        assert page.locator(".planted").count() == 0, page.url
        assert all(link.startswith(("#/", "http")) for link in page.evaluate(LINKS)), page.url
    assert trouble == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_serious_fault(screens, scheme):
    def prepare(page):
        page.emulate_media(color_scheme=scheme)
        page.evaluate(AXE.read_text("utf-8"))

    faults = {fault for page in screens(prepare) for fault in page.evaluate(FAULTS)}
    assert faults == set()


def test_nothing_scrolls_sideways_at_double_zoom(screens):
    def zoom(page):
        if "library" in page.url:
            page.set_viewport_size({"width": 640, "height": 400})

    for page in screens(zoom):
        assert not page.evaluate(OVERFLOWS), page.url
