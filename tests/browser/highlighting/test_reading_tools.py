from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.harness.common import eventually
from tests.browser.highlighting.support import (
    NEAP,
    SPRING,
    TIDES,
    ask,
    button,
    click_on,
    expect_painted,
    html,
    paragraphs,
    stored,
)


def pasted(chromium):
    page = chromium.open("data:text/html,<textarea autofocus></textarea>")
    page.locator("textarea").press("Control+v")
    return page.locator("textarea").input_value()


def test_a_highlight_is_recoloured_and_stays_so_after_a_reload(chromium, server, tides):
    page = chromium.open(tides)
    chromium.highlight(page, SPRING, "green")
    click_on(page, SPRING)
    expect(button(page, "Highlight in green")).to_have_attribute("aria-pressed", "true")
    button(page, "Highlight in purple").click()
    eventually(lambda: stored(server, tides)[0]["color"], "purple")
    page.reload()
    expect_painted(chromium, page, SPRING)
    assert page.evaluate("[...CSS.highlights.keys()]") == ["inkgrove-purple"]


def test_highlighting_the_same_words_again_changes_their_colour(chromium, server, tides):
    page = chromium.open(tides)
    chromium.highlight(page, SPRING)
    chromium.select(page, SPRING)
    button(page, "Highlight in blue").click()
    eventually(lambda: [one["color"] for one in stored(server, tides)], ["blue"])


def test_overlapping_highlights_are_both_kept_and_a_deletion_can_be_undone(chromium, server, tides):
    both = [SPRING, "a month, when the sun"]
    page = chromium.open(tides)
    chromium.highlight(page, both[0])
    chromium.highlight(page, both[1], "blue")
    expect_painted(chromium, page, *both)
    eventually(lambda: server.quotes(tides), both)

    click_on(page, "month")
    button(page, "Delete highlight").click()
    expect_painted(chromium, page, SPRING)
    button(page, "Undo").click()
    expect_painted(chromium, page, *both)
    eventually(lambda: server.quotes(tides), both)
    assert all(f"> {quote}\n" in ask(chromium, page, "markdown")["text"] for quote in both)


def test_everything_works_by_keyboard(chromium, server, tides):
    page = chromium.open(tides)
    chromium.select(page, SPRING)
    chromium.command(page, "highlight")
    expect_painted(chromium, page, SPRING)
    chromium.select(page, NEAP)
    expect(page.get_by_role("toolbar")).to_be_visible()
    page.keyboard.press("3")
    assert [one["color"] for one in stored(server, tides, 2)] == ["yellow", "blue"]

    chromium.command(page, "next-highlight")
    expect(button(page, "Delete highlight")).to_be_visible()
    page.keyboard.press("j")
    page.keyboard.press("Tab")
    expect(button(page, "Highlight in yellow")).to_be_focused()
    page.keyboard.press("Delete")
    expect_painted(chromium, page, SPRING)
    expect(button(page, "Undo")).to_be_visible()
    page.keyboard.press("Control+z")
    expect_painted(chromium, page, SPRING, NEAP)


def test_a_copied_link_opens_at_the_right_one_of_two_equal_passages(chromium, site):
    gap = '<div style="height: 3000px"></div>'
    body = (
        f"<p>At dawn the well-known tide turned.</p>{gap}<p>At dusk the well-known tide fell.</p>"
    )
    url = site.add("/twice", html(body + gap))
    page = chromium.open(url)
    chromium.highlight(page, "well-known tid", occurrence=1)
    click_on(page, "tide fell")
    button(page, "Copy link").click()
    expect(page.get_by_text("Link copied.")).to_be_visible()
    link = pasted(chromium)
    assert unquote(link) == f"{url}#:~:text=At dusk the-,well-known tide,-fell."
    expect(chromium.open(link).get_by_text("At dusk")).to_be_in_viewport()


def test_markdown_lists_highlights_in_page_order_and_keeps_text_as_text(chromium, server, tides):
    marks = [{"exact": NEAP, "note": "<b>*why*</b>", "tags": ["sea life"]}, {"exact": SPRING}]
    server.save(tides, title="Tides [draft]", highlights=marks)
    page = chromium.open(tides)
    expect_painted(chromium, page, SPRING, NEAP)
    chromium.command(page, "copy-markdown")
    expect(page.get_by_text("copied as Markdown")).to_be_visible()
    assert pasted(chromium).split("\n\n") == [
        rf"# [Tides \[draft\]](<{tides}>)",
        f"> {SPRING}",
        f"> {NEAP}",
        r"\<b\>\*why\*\</b\>",
        "#sea-life\n",
    ]


def test_a_lost_highlight_is_attached_to_a_new_selection_with_its_note(chromium, server, tides):
    server.save(tides, highlights=[{"id": "lost", "exact": "Storm surges flood", "note": "check"}])
    page = chromium.open(tides)
    assert ask(chromium, page, "state")["missing"] == ["lost"]
    assert "Select some text" in ask(chromium, page, "reattach", highlight="lost")["error"]
    chromium.select(page, NEAP)
    assert ask(chromium, page, "reattach", highlight="lost") == {"ok": True}
    expect_painted(chromium, page, NEAP)
    eventually(
        lambda: [(one["exact"], one["note"]) for one in stored(server, tides)], [(NEAP, "check")]
    )


def test_opening_a_highlight_scrolls_to_it_even_in_a_folded_section(chromium, server, site):
    body = f'<div style="height: 4000px"></div><details><summary>More</summary>{TIDES[1]}</details>'
    url = site.add("/folded", html(body))
    server.save(url, highlights=[{"id": "far", "exact": SPRING}])
    chromium.send("open", url=url, highlight="far")
    page = chromium.wait_for_tab("/folded")
    expect(page.locator("details[open]")).to_be_in_viewport()
    expect(button(page, "Delete highlight")).to_be_visible()


def test_two_tabs_stay_in_step(chromium, tides):
    first, second = chromium.open(tides), chromium.open(tides)
    chromium.highlight(first, SPRING)
    expect_painted(chromium, second, SPRING)
    click_on(second, SPRING)
    button(second, "Delete highlight").click()
    expect_painted(chromium, first)


def test_with_the_toolbar_off_for_a_site_the_shortcut_still_works(chromium, tides):
    chromium.send("settings", set={"toolbarOff": ["127.0.0.1"]})
    page = chromium.open(tides)
    ask(chromium, page, "state")
    chromium.select(page, SPRING)
    ask(chromium, page, "state")
    assert page.get_by_role("toolbar").count() == 0
    chromium.command(page, "highlight")
    expect_painted(chromium, page, SPRING)


def test_typing_and_searching_raise_no_toolbar(chromium, site):
    fields = "<textarea>words in a field</textarea><div contenteditable>words in an editor</div>"
    page = chromium.open(site.add("/form", html(paragraphs(*TIDES) + fields)))

    def toolbars():
        ask(chromium, page, "state")
        return page.get_by_role("toolbar").count()

    page.locator("textarea").dblclick(position={"x": 12, "y": 10})
    assert toolbars() == 0
    page.keyboard.press("Shift+End")
    assert toolbars() == 0
    chromium.select(page, "in an editor")
    assert toolbars() == 0
    page.mouse.click(5, 5)
    assert page.evaluate("find('Neap tides', false, false, true)")
    page.keyboard.press("Shift")
    assert toolbars() == 0


def test_a_selection_past_the_limit_is_refused_in_plain_sight(chromium, server, site):
    url = site.add("/long", html(paragraphs(*TIDES * 300)))
    page = chromium.open(url)
    page.keyboard.press("Control+a")
    chromium.command(page, "highlight")
    expect(page.get_by_role("alert")).to_contain_text("Not saved. A highlight can hold 50,000")
    assert (chromium.painted(page), server.page(url)) == ([], None)


def test_nothing_is_painted_when_the_outbox_cannot_take_it(chromium, tides):
    page = chromium.open(tides)
    chromium.select(page, SPRING)
    chromium.worker.evaluate(
        """() => {
          const { add } = IDBObjectStore.prototype;
          IDBObjectStore.prototype.add = () => {
            IDBObjectStore.prototype.add = add;
            throw new DOMException("The disk is full.", "QuotaExceededError");
          };
        }"""
    )
    button(page, "Highlight in yellow").click()
    expect(page.get_by_role("alert")).to_contain_text("Not saved. The disk is full.")
    assert chromium.painted(page) == []
    assert page.evaluate("String(getSelection())") == SPRING


def test_a_shortcut_that_is_held_down_makes_one_highlight(chromium, server, tides):
    page = chromium.open(tides)
    chromium.select(page, SPRING)
    chromium.evaluate(
        """(id) => Promise.all([1, 2, 3].map(() =>
          chrome.tabs.sendMessage(id, { type: "command", name: "highlight" })))""",
        chromium.tab(page)["id"],
    )
    assert len(chromium.send("page", url=tides)["bookmark"]["highlights"]) == 1
    assert ask(chromium, page, "command", name="highlight") == {"ok": True}
    expect(page.get_by_role("alert")).to_have_count(0)


def test_attaching_a_highlight_to_the_wrong_words_can_be_undone(chromium, server, tides):
    server.save(tides, highlights=[{"id": "lost", "exact": "Words that are gone"}])
    page = chromium.open(tides)
    ask(chromium, page, "state")
    chromium.select(page, NEAP)
    ask(chromium, page, "reattach", highlight="lost")
    eventually(lambda: server.quotes(tides), [NEAP])
    button(page, "Undo").click()
    eventually(lambda: server.quotes(tides), ["Words that are gone"])
    expect_painted(chromium, page)


def test_a_page_whose_frames_keep_changing_address_stays_in_step(chromium, server, site):
    advert = site.article("/advert", "Advert", "Buy a boat.")
    url = site.add("/news", html(f'{paragraphs(*TIDES)}<iframe src="{advert}"></iframe>'))
    page = chromium.open(url)
    chromium.highlight(page, SPRING)
    [saved] = stored(server, url)
    record = "async () => JSON.stringify(await chrome.storage.session.get(null))"
    for query in (f"?slot={number}" for number in range(65)):
        page.frames[1].evaluate("(query) => history.replaceState(null, '', query)", query)
        eventually(lambda query=query: query in chromium.evaluate(record))
    chromium.send(
        "change", change={"op": "delete_highlight", "page": url, "highlight": saved["id"]}
    )
    expect_painted(chromium, page)
