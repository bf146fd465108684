"""What a page gives away, what it can make Inkgrove do, and what Inkgrove costs it."""

import json

from playwright.sync_api import expect

from tests.browser.harness.common import eventually
from tests.browser.highlighting.support import (
    SPRING,
    TIDES,
    ask,
    button,
    expect_painted,
    html,
    paragraphs,
    stored,
)

FILLER = ["Nothing of interest happens in this long and rather ordinary paragraph."] * 5
INBOX = html(
    paragraphs("The door code is quokka.", *FILLER, TIDES[0])
    + f"<p>{TIDES[1]} <textarea>typed narwhal</textarea><input value='typed ocelot'></p>"
    + "<div contenteditable>typed pangolin</div>"
    + paragraphs(TIDES[2], *FILLER),
    '<title>Inbox</title><meta name="description" content="Your mail">',
)
COUNT_WATCHERS = """
  globalThis.watchers = 0;
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const real = globalThis[name].bind(globalThis);
    globalThis[name] = (...given) => (watchers++, real(...given));
  }
  const { observe } = MutationObserver.prototype;
  MutationObserver.prototype.observe = function (...given) {
    watchers++;
    observe.apply(this, given);
  };
  chrome.runtime.onMessage.addListener(({ type }, _, answer) => {
    if (type === "watchers") answer(watchers);
  });
"""


def whole_record(server, url):
    return server.get(f"/bookmarks/{server.page(url)['id']}")


def test_a_highlight_sends_only_the_paragraphs_around_it(chromium, server, site):
    url = site.add("/inbox", INBOX)
    chromium.highlight(chromium.open(url), SPRING)
    assert stored(server, url)[0]["context"] == "\n".join(TIDES)
    record = whole_record(server, url)
    assert (record["description"], record["text"]) == ("Your mail", "")
    assert "quokka" not in json.dumps(record)
    assert "typed" not in json.dumps(record)


def test_a_kept_copy_has_the_whole_text_but_no_fields(chromium, server, site):
    url = site.add("/inbox", INBOX)
    assert ask(chromium, chromium.open(url), "command", name="keep-copy") == {"ok": True}
    eventually(lambda: server.page(url))
    text = whole_record(server, url)["text"]
    assert text.splitlines() == ["The door code is quokka.", *FILLER, *TIDES, *FILLER]


def test_a_paywall_does_not_replace_the_copy_that_a_site_setting_kept(
    chromium, server, site, tides
):
    chromium.send("settings", set={"keepCopy": ["127.0.0.1"]})
    page = chromium.open(tides)
    ask(chromium, page, "state")
    chromium.highlight(page, SPRING)
    site.article("/tides", "Members only", "Subscribe to read on.")
    page.reload()
    chromium.highlight(page, "Subscribe")
    stored(server, tides, 2)
    assert TIDES[2] in whole_record(server, tides)["text"]


def test_events_that_a_page_makes_up_do_nothing(chromium, server, tides):
    page = chromium.open(tides)
    chromium.select(page, SPRING)
    button(page, "Highlight in yellow").dispatch_event("click")
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: '2', code: 'Digit2'}))")
    expect(page.get_by_role("toolbar")).to_be_visible()
    button(page, "Highlight in red").click()
    assert [one["color"] for one in stored(server, tides)] == ["red"]


def test_a_page_with_no_highlights_has_no_timer_or_observer(launch, server, tides):
    def count_first(manifest):
        manifest["content_scripts"][0]["js"].insert(0, "count.js")

    browser = launch(edit_manifest=count_first, load=False)
    (browser.folder / "count.js").write_text(COUNT_WATCHERS)
    browser.load()
    browser.pair(server)
    page = browser.open(tides)
    page.evaluate("document.body.append('More text')")
    ask(browser, page, "state")
    assert ask(browser, page, "watchers") == 0

    server.save(tides, highlights=[SPRING])
    page.reload()
    expect_painted(browser, page, SPRING)
    assert ask(browser, page, "watchers") > 0


def test_a_triple_click_takes_no_hidden_text_along(chromium, server, site):
    hidden = f"<div hidden>{paragraphs(*FILLER, 'The door code is quokka.')}</div>"
    url = site.add("/thread", html(f"<p>{TIDES[1]}</p>{hidden}<p>{TIDES[2]}</p>"))
    page = chromium.open(url)
    page.get_by_text(SPRING).click(click_count=3)
    button(page, "Highlight in yellow").click()
    assert "quokka" not in json.dumps(stored(server, url))
    expect_painted(chromium, page, TIDES[1])


def test_a_page_that_is_one_editable_area_leaves_no_copy(chromium, server, site):
    url = site.add("/pad", "<title>Pad</title><body contenteditable>typed pangolin")
    assert "no text" in ask(chromium, chromium.open(url), "command", name="keep-copy")["error"]
    assert chromium.send("page", url=url)["bookmark"] is None


def test_asking_for_a_copy_again_replaces_it_even_with_a_shorter_one(chromium, server, site, tides):
    page = chromium.open(tides)
    ask(chromium, page, "command", name="keep-copy")
    eventually(lambda: server.page(tides))
    page.evaluate("document.body.textContent = 'Corrected.'")
    ask(chromium, page, "command", name="keep-copy")
    eventually(lambda: whole_record(server, tides)["text"], "Corrected.")


def test_the_menu_saves_nothing_from_a_field_where_no_script_runs(chromium, server, tides):
    page = chromium.open(tides)
    chromium.menu(page, "highlight", frameId=999, selectionText="typed ocelot", editable=True)
    chromium.menu(page, "highlight", frameId=999, selectionText=SPRING)
    eventually(lambda: SPRING in server.quotes(tides))
    assert server.quotes(tides) == [SPRING]
