"""Each thing that can be wrong between the popup and the server says what to do."""

from playwright.sync_api import expect

from tests.browser.harness.common import eventually
from tests.browser.ui.screens import branch, click_away, fill_library, open_library


def test_a_new_library_says_how_to_begin(chromium):
    popup = chromium.popup()
    expect(popup.get_by_role("heading", name="Your library starts here")).to_be_visible()
    click_away(popup.get_by_role("button", name="Import my bookmarks"))
    assert chromium.wait_for_tab("library.html#/welcome")


def test_an_unpaired_extension_is_paired_by_pasting_the_token(chromium, server):
    fill_library(server)
    chromium.reset()
    popup = chromium.popup()
    expect(popup.get_by_role("heading", name="Connect to your library")).to_be_visible()
    popup.get_by_label("Port", exact=True).fill(str(server.port))
    popup.get_by_label("Token").fill("not the token")
    popup.get_by_role("button", name="Pair").click()
    expect(popup.get_by_role("alert")).to_contain_text("token")

    popup.get_by_label("Token").fill(server.home.token())
    popup.get_by_role("button", name="Pair").click()
    expect(branch(popup, "Bread")).to_be_visible()


def test_a_changed_token_gets_its_own_message(chromium, server):
    server.stop()
    (server.home.root / "token").unlink()
    server.start()
    popup = chromium.popup()
    expect(popup.get_by_role("heading", name="The token does not match")).to_be_visible()
    expect(popup.get_by_label("Token")).to_be_visible()


def test_with_the_server_down_the_last_tree_and_the_waiting_changes_show(chromium, server, site):
    fill_library(server)
    popup = chromium.popup()
    branch(popup, "Bread").click()
    expect(popup.get_by_text("Cold dough is easier to score.")).to_be_visible()
    popup.wait_for_timeout(300)
    server.stop()
    page = chromium.open(site.article("/offline", "Offline", "Saved while the server is down."))
    chromium.highlight(page, "while the server is down")

    popup = chromium.popup(page)
    expect(popup.get_by_role("heading", name="Working offline")).to_be_visible()
    expect(popup.get_by_text("1 change is waiting")).to_be_visible()
    expect(popup.locator("mark")).to_have_text("while the server is down")
    expect(popup.get_by_text("Cold dough is easier to score.")).to_be_attached()

    server.start()
    expect(popup.get_by_role("heading", name="Working offline")).to_be_hidden()
    eventually(lambda: server.quotes(page.url), ["while the server is down"])


def test_a_refused_change_stays_in_view_with_its_words_until_discarded(chromium):
    change = {"op": "edit_bookmark", "page": "https://gone.example/", "note": "Words to rescue"}
    chromium.send("change", change=change)
    popup = chromium.popup()
    expect(popup.get_by_role("heading", name="1 change could not be saved")).to_be_visible()
    expect(popup.get_by_text("Words to rescue")).to_be_visible()
    popup.get_by_role("button", name="Discard").click()
    expect(popup.get_by_text("Words to rescue")).to_be_hidden()
    assert chromium.send("status")["refused"] == []


def test_a_missing_permission_gets_its_own_message(chromium, server):
    chromium.send("status")
    server.stop()
    page = open_library(chromium)
    # A headless browser cannot show the dialog in which the user takes the permission away.
    page.evaluate("() => { chrome.permissions.contains = async () => false; }")
    expect(page.get_by_role("heading", name="Inkgrove needs a permission")).to_be_visible()
    expect(page.get_by_role("button", name="Allow")).to_be_visible()
