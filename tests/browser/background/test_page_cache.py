"""What a page is shown while the server is down or slow."""

import os
import signal

from tests.browser.background.support import URL, delivered, queue, save, shown
from tests.browser.harness.common import eventually


def test_known_and_waiting_highlights_show_under_any_form_of_the_address(browser, server):
    server.save(URL + "?a=1&b=2", highlights=["known"])
    eventually(lambda: shown(browser, URL + "?a=1&b=2"), ["known"])
    server.stop()
    save(browser, "waiting", URL + "/?b=2&a=1#section")

    assert shown(browser, URL + "?utm_source=feed&b=2&a=1") == ["known", "waiting"]
    assert shown(browser, URL + "?a=2&b=2") == []


def test_a_delivered_highlight_still_shows_when_the_server_then_stops(chromium, server):
    save(chromium, "neap")
    delivered(chromium)
    server.stop()
    assert shown(chromium) == ["neap"]


def test_a_pdf_is_recognized_by_its_fingerprint(chromium, server):
    server.stop()
    save(chromium, "neap", "https://example.org/a.pdf", aliases=["urn:x-pdf:abc"])
    queue(chromium, "edit_bookmark", page="https://example.org/a.pdf", note="read twice")
    found = chromium.send("page", url="https://example.net/copy.pdf", alias="urn:x-pdf:abc")
    assert (found["bookmark"]["note"], len(found["bookmark"]["highlights"])) == ("read twice", 1)


def test_delivered_deletions_can_be_undone_while_the_server_is_down(chromium, server):
    save(chromium, "neap")
    save(chromium, "ebb")
    queue(chromium, "delete_highlight", page=URL, highlight="id-ebb")
    queue(chromium, "trash_bookmarks", pages=[URL])
    delivered(chromium)
    assert shown(chromium) == []
    server.stop()

    queue(chromium, "restore_bookmarks", pages=[URL])
    queue(chromium, "restore_highlight", page=URL, highlight="id-ebb")
    assert shown(chromium) == ["neap", "ebb"]
    server.start()
    assert delivered(chromium)["refused"] == []
    assert server.quotes(URL) == ["neap", "ebb"]


def test_a_frozen_server_holds_up_neither_pages_nor_saving(chromium, server, site):
    url = site.article("/a", "Tides", "Spring tides follow the new moon.")
    server.save(url, highlights=["Spring tides"])
    os.kill(server.process.pid, signal.SIGSTOP)
    try:
        page = chromium.open(url)
        chromium.highlight(page, "new moon")
    finally:
        os.kill(server.process.pid, signal.SIGCONT)
    eventually(lambda: sorted(chromium.painted(page)), ["Spring tides", "new moon"])


def test_a_bookmark_deleted_in_the_library_leaves_the_cache(chromium, server):
    id = server.save(URL, highlights=["private words"])["id"]
    eventually(lambda: shown(chromium), ["private words"])
    server.change("purge_bookmarks", pages=[id])
    chromium.send("changed", pages=[id])
    server.stop()
    assert shown(chromium) == []


def test_a_page_first_saved_here_and_deleted_in_the_library_leaves_the_cache(chromium, server):
    save(chromium, "private words")
    delivered(chromium)
    id = server.page(URL)["id"]
    server.change("purge_bookmarks", pages=[id])
    chromium.send("changed", pages=[id])
    server.stop()
    assert shown(chromium) == []
