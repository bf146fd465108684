"""A passage saved again while its first highlight was out of sight stays one highlight."""

from tests.browser.background.support import delivered, shown
from tests.browser.harness.common import eventually
from tests.browser.highlighting.support import (
    NEAP,
    SPRING,
    button,
    editor,
    expect_painted,
    html,
    stored,
    write_note,
)

PDF = "https://example.org/paper.pdf"


def marks(server, url, *fields):
    return [tuple(one[field] for field in fields) for one in server.page(url)["highlights"]]


def trash(chromium, server, page):
    server.change("trash_bookmarks", pages=[page.url])
    chromium.send("changed")
    expect_painted(chromium, page)


def save_from_viewer(chromium, quote):
    info = {"menuItemId": "highlight", "pageUrl": PDF, "selectionText": quote}
    click = "(info) => chrome.contextMenus.onClicked.dispatch(info, {id: -1})"
    chromium.worker.evaluate(click, info)
    eventually(lambda: " ".join(quote.split()) in shown(chromium, PDF))


def test_a_trashed_page_comes_back_with_the_passage_once_and_its_note(chromium, server, tides):
    page = chromium.open(tides)
    chromium.highlight(page, SPRING)
    chromium.highlight(page, NEAP)
    old = stored(server, tides, 2)[0]["id"]
    server.change("edit_highlight", page=tides, highlight=old, note="Why twice?", tags=["sea"])
    trash(chromium, server, page)

    chromium.highlight(page, SPRING, "blue")
    delivered(chromium)
    eventually(
        lambda: marks(server, tides, "exact", "color", "note", "tags"),
        [(NEAP, "yellow", "", []), (SPRING, "blue", "Why twice?", ["sea"])],
    )
    expect_painted(chromium, page, SPRING, NEAP)


def test_a_note_typed_meanwhile_joins_the_old_one(chromium, server, tides):
    server.save(tides, highlights=[{"exact": SPRING, "note": "Old"}])
    server.stop()
    page = chromium.open(tides)
    chromium.select(page, SPRING)
    button(page, "Add a note").click()
    editor(page)
    write_note(page, "New")
    server.start()
    delivered(chromium)
    eventually(lambda: marks(server, tides, "note"), [("Old\n\nNew",)])


def test_the_same_words_in_another_place_are_another_highlight(chromium, server, site):
    url = site.add("/twice", html("<p>At dawn the tide turned.</p><p>At dusk the tide fell.</p>"))
    page = chromium.open(url)
    chromium.highlight(page, "the tide")
    stored(server, url)
    trash(chromium, server, page)
    chromium.highlight(page, "the tide", occurrence=1)
    expect_painted(chromium, page, "the tide", "the tide")
    delivered(chromium)
    assert server.quotes(url) == ["the tide", "the tide"]


def test_a_quote_saved_twice_from_the_browsers_pdf_viewer_is_kept_once(chromium, server):
    for quote in ("ebb and flow", "ebb and\nflow", "slack water"):
        save_from_viewer(chromium, quote)
    delivered(chromium)
    assert server.quotes(PDF) == ["ebb and flow", "slack water"]


def test_a_quote_from_the_viewer_never_replaces_one_that_knows_its_page(chromium, server):
    server.save(PDF, highlights=[{"exact": "ebb", "anchor": {"page": 7}}])
    server.stop()
    save_from_viewer(chromium, "ebb")
    server.start()
    delivered(chromium)
    eventually(lambda: marks(server, PDF, "anchor"), [({"page": 7},)])
