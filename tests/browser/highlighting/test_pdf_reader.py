import shutil
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.harness.common import eventually
from tests.browser.highlighting.pdfs import LINES, pdf_of
from tests.browser.highlighting.support import (
    ask,
    button,
    click_on,
    expect_painted,
    stored,
    write_note,
)

READER = "ui/reader/reader.html"


def open_reader(browser, url=""):
    return browser.open(browser.url(f"{READER}?{urlencode({'url': url})}"))


def drawn(page):
    expect(page.locator(".textLayer span").first).to_be_attached()
    return page


def pick(page, data):
    file = {"name": "notes.pdf", "mimeType": "application/pdf", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def serve(site, data, path="/notes.pdf"):
    return site.add(path, data, content_type="application/pdf")


def test_a_passage_across_lines_is_saved_under_the_pdfs_address(chromium, server, site):
    url = serve(site, pdf_of(LINES))
    page = drawn(open_reader(chromium, url))
    chromium.highlight(page, "lazy dogand then")
    [saved] = stored(server, url)
    assert (saved["exact"], saved["anchor"]["page"]) == ("lazy dog and then", 1)
    assert server.page(url)["title"] == "Field notes"

    drawn(page.reload() and page)
    button(page, "Zoom in").click()
    expect(page.get_by_label("Zoom", exact=True)).to_have_text("150%")
    expect_painted(chromium, page, "lazy dogand then")
    click_on(page, "lazy")
    button(page, "Add a note").click()
    write_note(page, "Sleepy")
    eventually(lambda: stored(server, url)[0]["note"], "Sleepy")


def test_the_same_file_is_recognized_when_it_is_dropped(chromium, server, site):
    data = pdf_of(LINES)
    url = serve(site, data)
    chromium.highlight(drawn(open_reader(chromium, url)), "quick fox")
    stored(server, url)

    page = open_reader(chromium)
    files = page.evaluate_handle(
        """(bytes) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(bytes)], "copy.pdf"));
          return transfer;
        }""",
        list(data),
    )
    page.get_by_text("Drop a file here").dispatch_event("drop", {"dataTransfer": files})
    expect_painted(chromium, drawn(page), "quick fox")
    chromium.highlight(page, "the river")
    eventually(lambda: server.quotes(url), ["quick fox", "the river"])
    assert server.get("/bookmarks")["total"] == 1


def test_a_local_file_keeps_its_highlights(chromium):
    data = pdf_of(LINES)
    page = open_reader(chromium)
    pick(page, data)
    chromium.highlight(drawn(page), "quick fox")
    page.reload()
    expect(page.get_by_text("Choose this PDF on your computer")).to_be_visible()
    pick(page, data)
    expect_painted(chromium, page, "quick fox")


def test_a_file_picked_for_a_spent_link_is_saved_under_the_link(chromium, server, site):
    url = site.add("/once.pdf", "<!doctype html>This link has expired.")
    page = open_reader(chromium, url)
    expect(page.get_by_text("could not be fetched")).to_be_visible()
    pick(page, pdf_of(LINES))
    chromium.highlight(drawn(page), "quick fox")
    eventually(lambda: server.quotes(url), ["quick fox"])


def test_far_pages_are_drawn_only_when_a_highlight_leads_there(chromium, server, site):
    url = serve(site, pdf_of(*([f"Sheet {n} says hello."] for n in range(1, 60)), LINES))
    # As the context menu of the browser's own viewer saves it, and as Yawas did.
    quote = {"id": "viewer", "exact": "lazy dog and then"}
    yawas = {"id": "yawas", "exact": "says hello", "anchor": {"occurrence": 0, "page": 59}}
    server.save(url, highlights=[quote, yawas])
    page = drawn(open_reader(chromium, url))
    eventually(lambda: (ask(chromium, page, "state") or {}).get("found"), ["yawas", "viewer"])
    assert page.locator("canvas").count() < 5
    assert ask(chromium, page, "link", highlight="yawas") == {"url": f"{url}#page=59"}

    ask(chromium, page, "scroll", highlight="viewer")
    expect(page.locator(".textLayer").get_by_text(LINES[0])).to_be_in_viewport()
    expect(button(page, "Delete highlight")).to_be_visible()
    expect(page.locator("inkgrove-page").first.locator("canvas")).to_have_count(0)


def test_a_line_that_is_on_every_page_is_painted_on_its_own_page(chromium, server, site):
    url = serve(site, pdf_of(*([*LINES, f"Sheet {n} ends here."] for n in range(1, 50))))
    page = open_reader(chromium, f"{url}#page=45")
    expect(page.locator(".textLayer").get_by_text("Sheet 45 ")).to_be_in_viewport()
    expect(page.get_by_text("Sheet 49 ")).to_be_attached()
    chromium.highlight(page, "quick fox", occurrence=44)
    [saved] = stored(server, url)
    page.reload()
    expect(page.get_by_text("Sheet 49 ")).to_be_attached()
    eventually(
        lambda: ask(chromium, page, "link", highlight=saved["id"]), {"url": f"{url}#page=45"}
    )
    expect_painted(chromium, page, "quick fox")


def test_an_encrypted_pdf_asks_for_its_password(chromium, site):
    page = open_reader(chromium, serve(site, pdf_of(LINES, password="heron")))
    expect(page.get_by_text("This PDF is encrypted")).to_be_visible()
    for password, answer in (("egret", "That password is wrong"), ("heron", LINES[0])):
        page.get_by_label("Password").fill(password)
        page.keyboard.press("Enter")
        expect(page.get_by_text(answer)).to_be_attached()


@pytest.mark.parametrize(
    ("data", "message"),
    [(pdf_of([]), "is scanned"), (pdf_of(LINES)[:200], "It is damaged"), (b"", "It is damaged")],
    ids=["scanned", "cut short", "empty"],
)
def test_a_pdf_that_cannot_be_highlighted_says_why(chromium, site, data, message):
    expect(open_reader(chromium, serve(site, data)).get_by_text(message)).to_be_visible()


def test_without_pdfjs_the_reader_says_how_to_get_it(launch):
    browser = launch(load=False)
    shutil.rmtree(browser.folder / "extension/vendor")
    browser.load()
    expect(open_reader(browser).get_by_text("Install Node.js")).to_be_visible()


def test_a_local_pdf_opens_from_the_library_at_its_passage(chromium, server):
    data = pdf_of(LINES)
    page = open_reader(chromium)
    pick(page, data)
    chromium.highlight(drawn(page), "quick fox")
    page.close()
    [saved] = eventually(lambda: server.get("/bookmarks")["bookmarks"])

    library = chromium.open(chromium.url(f"ui/library.html#/all?open={saved['id']}"))
    library.get_by_role("button", name="quick fox").click()
    page = chromium.wait_for_tab("reader.html")
    expect(page.get_by_text("Choose this PDF on your computer")).to_be_visible()
    pick(page, data)
    expect(button(page, "Delete highlight")).to_be_visible()


def test_a_download_that_fails_late_leaves_the_picked_file_open(chromium, site):
    page = chromium.context.new_page()
    page.add_init_script(
        """const real = fetch;
        const stalled = new Promise((_, reject) => (self.giveUp = reject));
        self.fetch = (url, init) => (/slow.pdf$/.test(url) ? stalled : real(url, init));"""
    )
    page.goto(chromium.url(f"{READER}?{urlencode({'url': site.url('/slow.pdf')})}"))
    pick(page, pdf_of(LINES))
    drawn(page).evaluate("() => (giveUp(new Error()), new Promise((done) => setTimeout(done)))")
    assert page.locator("inkgrove-page").count() == 1
