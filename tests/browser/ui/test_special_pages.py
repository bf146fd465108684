"""The popup over a PDF, and in a private window."""

from playwright.sync_api import expect

from tests.browser.harness.common import eventually
from tests.browser.highlighting.pdfs import pdf_of
from tests.browser.ui.screens import click_away


def test_a_pdf_is_offered_the_reader_and_its_highlights_show_there(chromium, site):
    url = site.add("/notes.pdf", pdf_of(["Herons stand still."]), content_type="application/pdf")
    chromium.evaluate("(url) => chrome.tabs.create({url})", url)
    chromium.wait_for_tab("/notes.pdf")
    click_away(chromium.popup().get_by_role("button", name="Open in reader"))
    reader = chromium.wait_for_tab("reader.html")
    expect(reader.locator(".textLayer span").first).to_be_attached()
    chromium.highlight(reader, "Herons stand")

    this_page = chromium.popup(reader).get_by_role("region", name="This page")
    expect(this_page.locator("mark")).to_have_text("Herons stand")
    expect(this_page).to_contain_text("Page 1")


def test_a_private_window_says_that_nothing_is_saved(launch, server, site):
    chromium = launch(load=False)
    chromium.load(private_windows=True)
    chromium.pair(server)
    url = site.article("/secret", "A private page", "Some words.")
    window = chromium.evaluate("(url) => chrome.windows.create({url, incognito: true})", url)
    tab = window["tabs"][0]["id"]
    eventually(lambda: chromium.evaluate("(id) => chrome.tabs.get(id)", tab)["status"], "complete")
    chromium.evaluate("(windowId) => chrome.action.openPopup({windowId})", window["id"])

    popup = chromium.attach("ui/popup.html")
    expect(popup.get_by_text("Nothing is saved from a private window.")).to_be_visible()
    expect(popup.get_by_role("button", name="Save page")).to_be_hidden()
