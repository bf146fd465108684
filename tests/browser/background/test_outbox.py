import json
import sqlite3
from contextlib import closing

import pytest

from tests.browser.background.support import URL, alarms, delivered, queue, save, shown
from tests.browser.harness.common import eventually

QUOTES = ["spring tides", "the moon pulls", "slack water"]


def changes_applied(server):
    with closing(sqlite3.connect(server.home.database)) as db:
        return [id for (id,) in db.execute("SELECT id FROM changes ORDER BY seq")]


@pytest.mark.parametrize("name", ["chromium", "firefox"])
def test_three_highlights_outlive_a_stopped_server_and_a_browser_restart(
    name, launch, server, site
):
    browser = launch(name)
    browser.pair(server)
    url = site.article("/tides", "Tides", *(f"We know that {quote} matter." for quote in QUOTES))
    page = browser.open(url)
    server.stop()
    for quote in QUOTES:
        browser.highlight(*([page] if name == "chromium" else []), quote)

    browser.restart()
    assert browser.send("status")["waiting"] == 3
    assert shown(browser, url) == QUOTES
    server.start()

    eventually(lambda: server.quotes(url), QUOTES, seconds=90)
    assert delivered(browser)["refused"] == []
    assert len(changes_applied(server)) == 3


def test_changes_arrive_in_the_order_they_were_made(browser, server):
    server.stop()
    target = {"page": URL, "highlight": "id-neap"}
    made = [
        save(browser, "neap"),
        save(browser, "ebb"),
        *(queue(browser, "edit_highlight", **target, note=f"note {n}") for n in range(8)),
        queue(browser, "delete_highlight", **target),
        queue(browser, "restore_highlight", **target),
        queue(browser, "delete_highlight", page=URL, highlight="id-ebb"),
    ]
    [before] = made[-1]["bookmark"]["highlights"]
    server.start()
    delivered(browser)

    [after] = server.page(URL)["highlights"]
    assert (
        (after["exact"], after["note"]) == (before["exact"], before["note"]) == ("neap", "note 7")
    )
    assert changes_applied(server) == [answer["id"] for answer in made]


def test_a_worker_killed_again_and_again_delivers_each_change_once(chromium, server):
    made = []
    for number in range(12):
        made.append(save(chromium, f"quote {number}")["id"])
        chromium.kill_worker()
    delivered(chromium)
    assert changes_applied(server) == made


def test_a_change_whose_answer_was_lost_is_not_applied_twice(chromium, server):
    server.stop()
    answer = save(chromium, "neap")
    entry = chromium.evaluate(
        """async () => {
          const { firstWaiting } = await import("./extension/background/outbox.js");
          const { libraries } = await import("./extension/background/store.js");
          return JSON.stringify(await firstWaiting((await libraries()).own));
        }"""
    )
    # The server takes it while the extension cannot see, and the user then deletes the highlight.
    chromium.unpair()
    server.start()
    server.post("/changes", {"changes": [json.loads(entry)["change"]]})
    server.change("delete_highlight", page=URL, highlight="id-neap")
    chromium.pair(server)

    delivered(chromium)
    assert server.quotes(URL) == []
    assert changes_applied(server).count(answer["id"]) == 1


def test_a_refused_change_stays_visible_and_does_not_block_the_rest(browser, server):
    other = "https://example.org/other"
    bad = queue(browser, "edit_bookmark", page=other, note="for a page that is not saved")
    save(browser, "neap")

    [refused] = delivered(browser)["refused"]
    assert refused["id"] == bad["id"]
    assert refused["message"]
    assert server.quotes(URL) == ["neap"]
    eventually(lambda: browser.evaluate("() => chrome.action.getBadgeText({})"), "!")
    assert alarms(browser) == []

    server.save(other)
    browser.send("retry", id=bad["id"])
    assert delivered(browser)["refused"] == []
    assert server.page(other)["note"] == "for a page that is not saved"


def test_a_refused_change_can_be_discarded(chromium):
    bad = queue(chromium, "delete_highlight", page=URL, highlight="unknown")
    assert delivered(chromium)["refused"]
    chromium.send("discard", id=bad["id"])
    assert chromium.send("status")["refused"] == []
    assert chromium.evaluate("chrome.action.getBadgeText({})") == ""


@pytest.mark.parametrize("status", [500, 503])
def test_a_failing_server_makes_changes_wait(status, chromium, server):
    worker = chromium.worker
    worker.evaluate(
        """(status) => {
          self.realFetch = fetch;
          self.fetch = async (url, init) => url.endsWith("/api/changes")
            ? Response.json({ message: "The disk is full." }, { status })
            : realFetch(url, init);
        }""",
        status,
    )
    try:
        save(chromium, "neap")
        eventually(lambda: chromium.send("status")["message"], "The disk is full.")
        waiting = chromium.send("status")
    finally:
        worker.evaluate("() => { self.fetch = realFetch; }")

    assert (waiting["state"], waiting["waiting"], waiting["refused"]) == ("ok", 1, [])
    delivered(chromium)
    assert server.quotes(URL) == ["neap"]


def test_there_is_an_alarm_only_while_something_waits(browser, server):
    assert alarms(browser) == []
    server.stop()
    save(browser, "neap")
    assert alarms(browser) == ["outbox"]
    server.start()
    delivered(browser)
    eventually(lambda: alarms(browser), [])


def test_half_an_emoji_does_not_cost_the_highlight(chromium, server):
    chromium.evaluate(
        """(url) => chrome.runtime.sendMessage({
          type: "change",
          change: { op: "save", bookmark: { url, highlights: [{ exact: "wave \\ud83c" }] } },
        })""",
        URL,
    )
    assert delivered(chromium)["refused"] == []
    assert server.quotes(URL) == ["wave \ufffd"]
