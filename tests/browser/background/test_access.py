"""What web pages, content scripts and the note editor can and cannot reach."""

import pytest

from tests.browser.background.support import URL, delivered, save
from tests.browser.harness.common import eventually

TRY_THE_SERVER = """async ([api, pairing, record]) => {
  const read = (url, init) => fetch(url, init).then((one) => one.text(), () => "");
  const body = JSON.stringify(record);
  const json = { "Content-Type": "application/json" };
  return [
    await read(pairing),
    await read(`${api}/hello?nonce=1`),
    await read(`${api}/bookmarks`),
    await read(`${api}/bookmarks`, { mode: "no-cors", credentials: "include" }),
    await read(`${api}/bookmarks`, { method: "POST", mode: "no-cors", body }),
    await read(`${api}/bookmarks`, { method: "POST", headers: json, body }),
    globalThis.chrome?.runtime?.sendMessage ? "can send messages" : "",
  ];
}"""


def as_content_script(chromium, page, message):
    return chromium.send_from_tab(chromium.tab(page)["id"], message)


@pytest.fixture
def page(chromium, site):
    return chromium.open(site.article("/a", "Tides", "Spring tides follow the new moon."))


def test_a_local_page_can_neither_read_nor_change_the_library(browser, server, site):
    server.save(URL, highlights=["private words"])
    page = browser.open(site.article("/a", "A page", "Any page."))
    run = getattr(browser, "run", None) or page.evaluate
    api, planted = f"http://127.0.0.1:{server.port}/api", {"url": "https://example.org/planted"}

    assert set(run(TRY_THE_SERVER, [api, browser.url("pairing.json"), planted])) == {""}
    assert server.get("/status")["bookmarks"] == 1


def test_a_content_script_reaches_only_its_own_page(chromium, server, site, page):
    for url in (URL, site.url("/b"), page.url):
        server.save(url, highlights=["words"])

    def ask(type, **fields):
        return as_content_script(chromium, page, {"type": type, **fields})

    eventually(lambda: ask("page", url=page.url + "?utm_source=x")["bookmark"])
    for url in (URL, site.url("/b"), site.url("/a", host="localhost")):
        assert "error" in ask("page", url=url)
        assert "error" in ask("editor-ticket", url=url)
        assert "error" in ask("change", change={"op": "trash_bookmarks", "pages": [url]})
        decoy = {"op": "edit_bookmark", "pages": [page.url], "page": url, "note": "planted"}
        assert "error" in ask("change", change=decoy)
    assert "error" in ask("change", change={"op": "trash_bookmarks", "pages": [page.url, URL]})
    assert "error" in ask("change", change={"op": "empty_trash", "page": page.url})
    for type in ("status", "settings", "pair", "open", "mirror", "editor", "constructor"):
        assert "error" in ask(type)


def test_a_content_script_cannot_give_its_page_another_name(chromium, server, page):
    server.save(URL, highlights=["private words"])
    for message in (
        {"type": "page", "url": page.url, "alias": URL},
        {
            "type": "change",
            "change": {"op": "save", "bookmark": {"url": page.url, "aliases": [URL]}},
        },
        {"type": "change", "change": {"op": "edit_bookmark", "page": page.url, "url": URL}},
    ):
        assert "private words" not in repr(as_content_script(chromium, page, message))
    delivered(chromium)
    assert server.page(page.url)["id"] != server.page(URL)["id"]


def test_a_content_script_finds_no_secret_in_extension_storage(chromium, server, page):
    chromium.send("pair", token=server.home.token(), port=server.port)
    save(chromium, "private words")
    assert chromium.evaluate("chrome.storage.local.get(null)") == {}


def test_an_embedded_editor_has_only_what_its_ticket_grants(chromium, server, page):
    save(chromium, "Spring tides", page.url)
    asked = {"type": "editor-ticket", "url": page.url, "highlight": "id-Spring tides"}
    ticket = as_content_script(chromium, page, asked)["ticket"]

    def embed():
        """The editor as any site can embed it; gives a way to send messages from there."""
        resource = chromium.evaluate("chrome.runtime.getURL('extension/ui/editor.html')")
        element = page.evaluate_handle(
            """(src) => new Promise((resolve) => {
              const frame = Object.assign(document.createElement("iframe"), { src });
              frame.onload = () => resolve(frame);
              document.body.append(frame);
            })""",
            resource,
        )
        frame = element.content_frame()
        return lambda **message: frame.evaluate("(m) => chrome.runtime.sendMessage(m)", message)

    first, second = embed(), embed()
    granted = {"type": "editor", "ticket": ticket}
    assert "error" in first(type="page", url=page.url)
    assert "error" in first(type="status")
    assert "error" in first(type="editor", ticket="guessed", action="load")
    assert first(**granted, action="load")["exact"] == "Spring tides"
    assert "error" in second(**granted, action="load")

    over = {"note": "", "tags": []}
    first(**granted, action="draft", draft={"note": "half a", "tags": [], "over": over})
    chromium.kill_worker()
    assert first(**granted, action="load")["draft"]["note"] == "half a"
    first(**granted, action="save", note="half a thought", tags=["sea"], over=over)
    assert first(**granted, action="load")["draft"] is None
    delivered(chromium)
    assert server.page(page.url)["highlights"][0]["note"] == "half a thought"
