"""The side panel follows the active tab, and mends highlights that the page has lost."""

from playwright.sync_api import expect

from tests.browser.harness.common import eventually


def open_panel(chromium, page):
    chromium.popup(page).get_by_role("button", name="Open the side panel").click(no_wait_after=True)
    return chromium.attach("ui/panel.html")


def test_the_panel_follows_the_tab_scrolls_to_passages_and_reattaches(chromium, server, site):
    filler = [f"Paragraph {number} says nothing much." for number in range(80)]
    url = site.article("/long", "A long page", "The opening line.", *filler, "The closing line.")
    server.save(
        url, highlights=["The closing line.", "Zebras vanished entirely", "The opening line."]
    )
    page = chromium.open(url)
    panel = open_panel(chromium, page)
    quotes = panel.get_by_role("list", name="Highlights").locator("mark")
    expect(quotes).to_have_text(
        ["The opening line.", "The closing line.", "Zebras vanished entirely"]
    )

    expect(panel.get_by_text("Not found on this page")).to_be_visible()
    chromium.select(page, "Paragraph 2 says")
    panel.get_by_role("button", name="Attach to selection").click()
    eventually(lambda: server.quotes(url)[1], "Paragraph 2 says")
    expect(panel.get_by_text("Not found on this page")).to_be_hidden()

    panel.get_by_role("button", name="The closing line.").click()
    expect(page.get_by_text("The closing line.")).to_be_in_viewport()

    other = chromium.open(site.article("/other", "Another page", "Fresh words to mark."))
    expect(panel.get_by_role("heading", name="Another page")).to_be_visible()
    chromium.highlight(other, "Fresh words")
    expect(quotes).to_have_text(["Fresh words"])


def test_the_panel_follows_a_title_that_comes_late(chromium, site):
    page = chromium.open(site.article("/app", "Loading", "Some words."))
    panel = open_panel(chromium, page)
    expect(panel.get_by_role("heading", name="Loading")).to_be_visible()
    panel.get_by_text("Your library starts here").wait_for()
    page.evaluate("document.title = 'The real title'")
    expect(panel.get_by_role("heading", name="The real title")).to_be_visible()


def test_an_undo_after_changing_tabs_never_shows_the_other_pages_highlights(chromium, server, site):
    url = site.article("/a", "Tides", "Spring tides follow the new moon.")
    server.save(url, highlights=["Spring tides"])
    panel = open_panel(chromium, chromium.open(url))
    panel.get_by_role("button", name="Highlight actions").click()
    panel.get_by_role("menuitem", name="Delete highlight").click()
    panel.get_by_role("button", name="Undo").wait_for()
    chromium.open(site.article("/b", "Waves", "Wind makes waves."))
    expect(panel.get_by_role("heading", name="Waves")).to_be_visible()
    panel.evaluate(
        """new MutationObserver(() => (self.strayed ||= !!document.querySelector(".passage")))
          .observe(document.body, { childList: true, subtree: true })"""
    )
    panel.locator("body").press("Control+z")
    expect(panel.get_by_text("Undone")).to_be_visible()
    eventually(lambda: server.quotes(url), ["Spring tides"])
    assert not panel.evaluate("self.strayed")
