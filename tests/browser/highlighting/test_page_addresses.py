import pytest

from tests.browser.harness.common import eventually
from tests.browser.highlighting.support import (
    NEAP,
    SPRING,
    TIDES,
    ask,
    expect_painted,
    html,
    paragraphs,
    stored,
)

GO = "([path, title]) => { history.pushState(null, '', path); document.title = title; }"


def test_each_route_of_an_app_has_its_own_highlights(chromium, server, site):
    head = '<title>A</title><meta name="description" content="About A">'
    first, second = site.add("/a", html(paragraphs(*TIDES), head)), site.url("/b")
    page = chromium.open(first)
    chromium.highlight(page, SPRING)
    page.evaluate(GO, ["/b", "B"])
    expect_painted(chromium, page)
    chromium.highlight(page, NEAP)
    page.go_back()
    expect_painted(chromium, page, SPRING)
    eventually(lambda: [server.quotes(url) for url in (first, second)], [[SPRING], [NEAP]])
    assert [server.page(url)["title"] for url in (first, second)] == ["A", "B"]
    assert [server.page(url)["description"] for url in (first, second)] == ["About A", ""]


@pytest.mark.parametrize(
    ("saved_at", "same", "other"),
    [
        ("/p?utm_source=x&id=8&b=1", ["/p?b=1&id=8", "/p/?id=8&b=1#replies"], ["/p?id=9&b=1"]),
        ("/p?t=1", ["/p?t=1&fbclid=z"], ["/p?t=2", "/p"]),
        ("/p#/a", ["/p#/a"], ["/p#/b", "/p"]),
        ("/p#!/thread/7", ["/p#!/thread/7"], ["/p#!/thread/8", "/p"]),
        ("/p/", ["/p#section"], ["/", "/q"]),
    ],
    ids=["tracking", "parameter", "route", "hashbang", "canonical"],
)
def test_a_highlight_shows_on_its_own_page_only(chromium, server, site, saved_at, same, other):
    canonical = f'<link rel="canonical" href="{site.url("/")}">'
    for path in ("/", "/p", "/p/", "/q"):
        site.add(path, html(paragraphs(*TIDES), canonical))
    page = chromium.open(site.url(saved_at))
    chromium.highlight(page, SPRING)
    stored(server, site.url(saved_at))
    for path in other + same:
        page.goto(site.url(path))
        ask(chromium, page, "state")
        assert chromium.painted(page) == ([SPRING] if path in same else []), path
    chromium.highlight(page, NEAP)
    stored(server, site.url(saved_at), 2)
    assert [one["url"] for one in server.get("/bookmarks")["bookmarks"]] == [site.url(saved_at)]


def test_a_route_counts_as_loaded_only_once_its_latest_answer_has_come(chromium, server, site):
    url = site.add("/p", html(paragraphs(*TIDES)))
    server.save(f"{url}#/a", highlights=[SPRING])
    page = chromium.open(f"{url}#/a")
    expect_painted(chromium, page, SPRING)
    state = chromium.evaluate(
        """async (tabId) => {
          const func = () => {
            history.pushState(null, "", "#/b");
            const { saved } = inkgrove;
            saved.followRoute();
            const loaded = saved.loaded();
            // News of a change arrives while the new route's bookmark is being asked for.
            saved.refresh();
            return loaded.then(() => saved.state.url);
          };
          return (await chrome.scripting.executeScript({ target: { tabId }, func }))[0].result;
        }""",
        chromium.tab(page)["id"],
    )
    assert state == f"{url}#/b"


def test_two_highlights_saved_at_the_same_moment_share_one_bookmark(chromium, server, tides):
    pages = chromium.open(tides), chromium.open(tides)
    for page, passage in zip(pages, (SPRING, NEAP), strict=True):
        chromium.select(page, passage)
    chromium.evaluate(
        """(tabs) => Promise.all(tabs.map(({ id }) =>
          chrome.tabs.sendMessage(id, { type: "command", name: "highlight" })))""",
        [chromium.tab(page) for page in pages],
    )
    stored(server, tides, 2)
    assert server.get("/bookmarks")["total"] == 1
    pages[0].reload()
    expect_painted(chromium, pages[0], SPRING, NEAP)
