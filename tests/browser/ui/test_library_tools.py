"""Import, export, community, settings and reorganizing, from the library page."""

import json

from playwright.sync_api import expect

from inkgrove.demo import PAGES
from inkgrove.library.database import transaction
from tests.browser.harness.common import eventually, grant_bookmarks
from tests.browser.ui.screens import branch, choose, downloaded, fill_library, open_library

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def drop(page, name, text):
    page.get_by_role("searchbox").wait_for()
    page.evaluate(DROP, [name, text])


def test_a_dropped_file_is_imported_with_a_report_and_its_folders_stay_browsable(chromium):
    page = open_library(chromium)
    drop(page, "links.csv", "url,title,folder\nhttps://a.example/,Kept,Old stuff\n,No address,\n")
    report = page.get_by_role("list", name="Imports")
    expect(report).to_contain_text("1 bookmark added")
    expect(report).to_contain_text("1 skipped row")
    page.get_by_role("tab", name="Imported").click()
    branch(page, "Old stuff").click()
    expect(page.get_by_role("row")).to_contain_text(["Kept"])


def test_an_ambiguous_date_is_settled_by_the_user(chromium, server):
    page = open_library(chromium)
    drop(page, "dates.csv", "url,created\nhttps://a.example/,03/04/2020\n")
    page.get_by_role("button", name="Day first").click()
    assert eventually(lambda: server.page("https://a.example/"))["created"].startswith("2020-04-03")


def test_an_unknown_file_gets_the_servers_message(chromium):
    page = open_library(chromium, "transfer")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    chooser.value.set_files(
        {"name": "notes.txt", "mimeType": "text/plain", "buffer": b"Just words"}
    )
    expect(page.get_by_role("list", name="Imports").locator(".problem")).to_contain_text(
        "notes.txt"
    )


def test_the_first_run_imports_the_browsers_bookmarks_with_one_click(launch, server):
    browser = launch(edit_manifest=grant_bookmarks)
    browser.pair(server)
    browser.evaluate("chrome.bookmarks.create({title: 'Mine', url: 'https://mine.example/'})")
    page = browser.wait_for_tab("library.html#/welcome")
    page.bring_to_front()
    page.get_by_role("button", name="Import this browser's bookmarks").click()
    page.get_by_role("link", name="See your library").click()
    expect(page.get_by_role("row")).to_contain_text(["Mine"])

    page.get_by_role("link", name="Settings").click()
    page.get_by_role("checkbox", name="Mirror my folders").click()
    page.get_by_role("button", name="Update now").click()
    eventually(lambda: browser.evaluate("chrome.bookmarks.search({title: 'Inkgrove'})"))


def test_the_browsers_folders_are_kept_when_that_is_asked_for(launch, server):
    browser = launch(edit_manifest=grant_bookmarks)
    browser.pair(server)
    browser.evaluate(
        """async () => {
          const { id: parentId } = await chrome.bookmarks.create({ title: "Recipes" });
          await chrome.bookmarks.create({ parentId, title: "Soup", url: "https://a.example/" });
        }"""
    )
    page = open_library(browser, "transfer")
    page.get_by_role("checkbox", name="as my folders").check()
    page.get_by_role("button", name="Import this browser's bookmarks").click()
    page.get_by_role("link", name="See your library").wait_for()
    assert server.page("https://a.example/")["folder"][-1:] == ["Recipes"]


def test_a_folder_a_search_and_everything_are_exported(chromium, server):
    fill_library(server)
    page = open_library(chromium)

    def exported_titles():
        page.get_by_role("radio", name="JSON Lines").check()
        data = downloaded(page, page.get_by_role("dialog").get_by_role("button", name="Export"))
        return sorted(json.loads(line)["title"] for line in data.splitlines())

    choose(branch(page, "Stars"), "Export")
    assert exported_titles() == ["Choosing a telescope", "Seeing Saturn"]
    page.get_by_role("searchbox").fill("sourdough")
    expect(page.get_by_role("row")).to_have_count(1)
    page.get_by_role("button", name="Export").click()
    assert exported_titles() == ["Keeping a starter"]

    page.get_by_role("link", name="Import and export").click()
    assert b">Bread</H3>" in downloaded(page, page.get_by_role("button", name="Export everything"))
    assert downloaded(page, page.get_by_role("button", name="Save a backup")).startswith(b"SQLite")

    popup = chromium.open(chromium.url("ui/popup.html"))
    assert b">Stars</H3>" in downloaded(popup, popup.get_by_role("button", name="Export"))


def test_community_files_are_added_and_removed_without_touching_the_library(chromium, server):
    page = open_library(chromium, "community")
    drop(page, "club.csv", "user,object,tag\na,x,jazz\nb,x,music\n")
    expect(page.get_by_role("listitem")).to_contain_text("2 people")
    assert server.get("/status")["bookmarks"] == 0
    page.get_by_role("button", name="Remove club.csv").click()
    eventually(lambda: server.get("/community")["sources"], [])


def test_settings_are_saved_and_the_models_absence_is_told(chromium, server):
    fill_library(server)
    chromium.send("settings", set={"toolbarOff": ["mail.example"]})
    page = open_library(chromium, "settings")
    page.get_by_role("radio", name="green").check()
    page.get_by_role("checkbox", name="Save from private windows").click()
    page.get_by_role("button", name="Remove mail.example").click()
    wanted = {"color": "green", "privateWindows": True, "toolbarOff": []}
    eventually(lambda: {key: chromium.send("settings")[key] for key in wanted}, wanted)
    expect(page.get_by_role("checkbox", name="Save from private windows")).to_be_checked()
    expect(page.get_by_role("main")).to_contain_text("alone")


def test_reorganizing_shows_a_preview_first_and_can_be_undone(chromium, server, db):
    server.post("/import?name=sample.jsonl", b"\n".join(PAGES.read_bytes().splitlines()[:100]))
    server.wait_until_filed()
    # Two subjects come to share an automatic folder, as they might after long growth.
    with transaction(db):
        ids = db.execute("SELECT min(folder_id), max(folder_id) FROM bookmarks").fetchone()
        db.execute("UPDATE bookmarks SET folder_id = ? WHERE folder_id = ?", tuple(ids))

    def places():
        return [one["folder"] for one in server.get("/bookmarks?limit=100")["bookmarks"]]

    before = places()
    page = open_library(chromium, "reorganize")
    page.get_by_role("button", name="Preview a new arrangement").click()
    expect(page.get_by_text("of 100 bookmarks would move")).to_be_visible(timeout=120_000)
    expect(page.get_by_role("tree", name="Proposed folders")).to_be_visible()
    assert places() == before

    page.get_by_role("button", name="Apply").click()
    expect(page.get_by_text("Your library is reorganized.")).to_be_visible(timeout=120_000)
    assert places() != before
    page.get_by_role("main").get_by_role("button", name="Undo").click()
    eventually(places, before)
