"""What the background does for open tabs."""

import pytest

from tests.browser.background.support import URL, delivered, shown
from tests.browser.harness.common import eventually

TEXT = "Spring tides follow the new moon."


@pytest.fixture
def url(site):
    return site.article("/a", "Tides", TEXT)


def test_two_tabs_on_one_page_stay_in_step_with_the_server_down(chromium, server, url):
    first, second = chromium.open(url), chromium.open(url + "?utm_source=feed")
    server.stop()
    chromium.highlight(first, "Spring tides")
    eventually(lambda: chromium.painted(second), ["Spring tides"])
    chromium.highlight(second, "new moon")
    eventually(lambda: sorted(chromium.painted(first)), ["Spring tides", "new moon"])


def test_open_tabs_get_their_highlights_when_the_server_comes_back(chromium, server, url):
    server.save(url, highlights=["new moon"])
    server.stop()
    page = chromium.open(url)
    chromium.highlight(page, "Spring tides")
    server.start()
    delivered(chromium)
    eventually(lambda: sorted(chromium.painted(page)), ["Spring tides", "new moon"])


def test_the_icon_counts_the_highlights_of_every_frame(chromium, server, site, url):
    outer = site.add("/outer", f'<p>Slack water is short.</p><iframe src="{url}"></iframe>')
    server.save(outer, highlights=["Slack water"])
    server.save(url, highlights=["Spring tides", "new moon"])
    page = chromium.open(outer)
    eventually(lambda: chromium.badge(page), "3")
    page.goto(site.article("/b", "Other", "Nothing is marked here."))
    eventually(lambda: chromium.badge(page), "")


def test_tabs_from_before_an_install_or_update_work_at_once(launch, server, url):
    chromium = launch(load=False)
    chromium.pair(server)
    page = chromium.open(url)
    for quote in ("Spring tides", "new moon"):
        chromium.load()
        eventually(lambda: chromium.evaluate("chrome.storage.session.getKeys()"))
        chromium.highlight(page, quote)
    eventually(lambda: server.quotes(url), ["Spring tides", "new moon"])


def test_the_toolbar_is_turned_off_for_one_site(chromium, url):
    def toolbar(address):
        return chromium.send("page", url=address)["settings"]["toolbar"]

    page = chromium.open(url)
    chromium.command(page, "toggle-toolbar")
    eventually(lambda: (toolbar(url), toolbar(URL)), (False, True))
    chromium.command(page, "toggle-toolbar")
    eventually(lambda: toolbar(url))


def test_a_setting_refuses_a_value_of_the_wrong_kind(chromium):
    before = chromium.send("settings")
    for wrong in ({"toolbarOff": "example.org"}, {"mirror": None}, {"unknown": 1}):
        assert "error" in chromium.send("settings", set=wrong)
    assert chromium.send("settings") == before


def test_a_private_window_saves_nothing_until_that_is_allowed(launch, server, url):
    chromium = launch(load=False)
    chromium.load(private_windows=True)
    chromium.pair(server)
    window = chromium.evaluate("(url) => chrome.windows.create({url, incognito: true})", url)
    tab = window["tabs"][0]["id"]
    eventually(lambda: chromium.evaluate("(id) => chrome.tabs.get(id)", tab).get("title"), "Tides")
    message = {"type": "change", "change": {"op": "save", "bookmark": {"url": url}}}

    assert "private window" in chromium.send_from_tab(tab, message)["error"]
    assert not chromium.send_from_tab(tab, {"type": "page", "url": url})["settings"]["allowed"]
    chromium.send("settings", set={"privateWindows": True})
    assert "error" not in chromium.send_from_tab(tab, message)
    eventually(lambda: server.page(url))


def test_the_menu_highlights_and_bookmarks(chromium, server, site, url):
    page = chromium.open(url)
    chromium.select(page, "new moon")
    chromium.menu(page, "highlight", selectionText="new moon")
    eventually(lambda: chromium.painted(page), ["new moon"])

    other = chromium.open(site.article("/b", "Waves", "Wind makes waves."))
    eventually(lambda: chromium.menu(other, "bookmark") or server.page(other.url))
    delivered(chromium)
    assert (server.quotes(url), server.page(other.url)["title"]) == (["new moon"], "Waves")


def test_the_menu_saves_a_quote_from_the_browsers_own_pdf_viewer(chromium, server):
    pdf = "https://example.org/paper.pdf"
    viewer = "chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai/index.html"
    info = {"menuItemId": "highlight", "pageUrl": viewer, "frameUrl": pdf, "selectionText": "ebb"}
    chromium.worker.evaluate(
        "(info) => chrome.contextMenus.onClicked.dispatch(info, {id: -1})", info
    )
    eventually(lambda: server.quotes(pdf), ["ebb"])
    assert shown(chromium, pdf) == ["ebb"]


def test_the_menu_opens_a_linked_pdf_in_the_reader(chromium, site, url):
    chromium.menu(chromium.open(url), "open-linked-pdf", linkUrl=site.url("/a.pdf?x=1&y=2"))
    reader = chromium.wait_for_tab("reader.html")
    opened = reader.evaluate("new URLSearchParams(location.search).get('url')")
    assert opened == site.url("/a.pdf?x=1&y=2")


def test_a_private_windows_pdf_reaches_the_reader_only_when_that_is_allowed(chromium, site, url):
    def ask_for(path):
        info = {"menuItemId": "open-linked-pdf", "linkUrl": site.url(path)}
        click = "([info, tab]) => chrome.contextMenus.onClicked.dispatch(info, tab)"
        chromium.worker.evaluate(click, [info, tab | {"incognito": True}])

    tab = chromium.tab(chromium.open(url))
    ask_for("/secret.pdf")
    chromium.attach("ui/popup.html")
    chromium.send("settings", set={"privateWindows": True})
    ask_for("/allowed.pdf")
    chromium.wait_for_tab("allowed.pdf")
    assert not [page for page in chromium.context.pages if "secret" in page.url]


def test_a_bookmark_opens_at_its_passage(chromium, server, site):
    url = site.article("/long", "Tides", *["Filler."] * 200, TEXT)
    [highlight] = server.save(url, highlights=["new moon"])["highlights"]
    assert chromium.send("open", url=url, highlight=highlight["id"]) == {}
    page = chromium.wait_for_tab("/long")
    eventually(lambda: page.evaluate("scrollY") > 2000)


def test_a_passage_of_a_merged_pdf_opens_in_the_reader_and_the_rest_on_the_web(
    chromium, server, site, url
):
    highlights = [{"id": "in-pdf", "exact": "ebb", "anchor": {"page": 2}}]
    server.save(url, aliases=[site.url("/pdf/7")], highlights=highlights)
    chromium.send("open", url=url, highlight="in-pdf")
    assert chromium.wait_for_tab("reader.html").url.endswith("pdf%2F7")
    chromium.send("open", url=url)
    assert chromium.wait_for_tab(url).url == url


@pytest.mark.parametrize("address", ["javascript:alert(1)", "data:text/html,a", "chrome://version"])
def test_only_web_addresses_are_opened(address, chromium):
    assert "error" in chromium.send("open", url=address)
