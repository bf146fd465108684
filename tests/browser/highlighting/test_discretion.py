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
