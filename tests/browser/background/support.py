"""What the background's tests share."""

from inkgrove.home import Home
from tests.browser.harness.common import eventually
from tests.browser.harness.server import Server

URL = "https://example.org/tides"


def queue(browser, op, **fields):
    answer = browser.send("change", change={"op": op, **fields})
    assert "error" not in answer, answer
    return answer


def save(browser, quote, url=URL, **fields):
    highlights = [{"id": f"id-{quote}", "exact": quote}]
    return queue(browser, "save", bookmark={"url": url, "highlights": highlights, **fields})


def shown(browser, url=URL, **fields):
    """The quotes that a page would be given."""
    bookmark = browser.send("page", url=url, **fields)["bookmark"]
    return [one["exact"] for one in bookmark["highlights"]] if bookmark else []


def delivered(browser):
    """The status, once nothing waits."""
    eventually(lambda: browser.send("status")["waiting"], 0)
    return browser.send("status")


def alarms(browser):
    return [alarm["name"] for alarm in browser.evaluate("() => chrome.alarms.getAll()")]


def another_library(server, folder, same_token):
    """A server for the same port, with a library of its own."""
    home = Home(folder)
    home.create()
    if same_token:
        (folder / "token").write_text(server.home.token())
    return Server(home, server.port)
