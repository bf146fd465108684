"""The real popup: this page first, then search and the library."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness.common import eventually
from tests.browser.ui.screens import (
    address,
    answer,
    branch,
    choose,
    fill_library,
    folder_of,
    top_folders,
    undo,
)
from tests.support import ROOT

FIRST, SECOND = "Rye dough stays sticky.", "Wait a day before slicing."


@pytest.fixture
def reading(chromium, server, site):
    """A page that has two highlights, made in the opposite of the page's order."""
    fill_library(server)
    url = site.article("/rye", "A rye loaf", FIRST, SECOND)
    server.save(url, title="A rye loaf", highlights=[SECOND, FIRST])
    page = chromium.open(url)
    eventually(lambda: len(chromium.painted(page)), 2)
    return page


def test_this_page_shows_its_highlights_in_the_pages_order(chromium, reading):
    this_page = chromium.popup(reading).get_by_role("region", name="This page")
    expect(this_page.get_by_role("heading", name="A rye loaf")).to_be_visible()
    expect(this_page.locator("mark")).to_have_text([FIRST, SECOND])


def test_the_folder_of_this_page_can_be_changed_and_the_change_undone(chromium, server, reading):
    server.wait_until_filed()
    before = server.page(reading.url)["folder"]
    popup = chromium.popup(reading)
    popup.get_by_role("button", name="Folder:").click()
    answer(popup, "Weekend")
    expect(popup.get_by_role("button", name="Folder: Weekend")).to_be_visible()
    expect(popup.get_by_text("You put it here")).to_be_visible()

    undo(popup)
    eventually(lambda: server.page(reading.url)["folder"], before)
    eventually(lambda: "Weekend" not in top_folders(server))


def test_an_unsaved_note_and_tag_are_there_when_the_popup_opens_again(chromium, server, reading):
    server.stop()
    popup = chromium.popup(reading)
    popup.get_by_label("Tags of this page").fill("sourd")
    popup.get_by_label("Note on this page").fill("Try this on Sund")
    popup.wait_for_timeout(300)

    popup = chromium.popup(reading)
    expect(popup.get_by_label("Tags of this page")).to_have_value("sourd")
    note = popup.get_by_label("Note on this page")
    expect(note).to_have_value("Try this on Sund")
    server.start()
    note.fill("Try this on Sunday")
    note.press("Control+Enter")
    eventually(lambda: server.page(reading.url)["note"], "Try this on Sunday")


def test_a_draft_does_not_overwrite_a_note_written_elsewhere_since(chromium, server, reading):
    popup = chromium.popup(reading)
    popup.get_by_label("Note on this page").fill("Half a thought")
    server.change("edit_bookmark", page=reading.url, note="From the library")
    both = "From the library\n\nHalf a thought"
    expect(popup.get_by_label("Note on this page")).to_have_value(both)

    server.change("edit_bookmark", page=reading.url, note="Rewritten")
    note = chromium.popup(reading).get_by_label("Note on this page")
    expect(note).to_have_value(f"Rewritten\n\n{both}")
    note.press("Control+Enter")
    eventually(lambda: server.page(reading.url)["note"], f"Rewritten\n\n{both}")


def test_tags_are_completed_from_the_library_and_can_be_removed(chromium, server, reading):
    popup = chromium.popup(reading)
    popup.get_by_label("Tags of this page").fill("bak")
    popup.get_by_role("group", name="Suggested tags").get_by_role("button", name="baking").click()
    popup.get_by_label("Tags of this page").fill("rye")
    popup.keyboard.press("Enter")
    eventually(lambda: server.page(reading.url)["tags"], ["baking", "rye"])
    popup.get_by_role("button", name="Remove the tag baking").click()
    eventually(lambda: server.page(reading.url)["tags"], ["rye"])


def test_a_deleted_highlight_leaves_the_page_and_comes_back_with_undo(chromium, server, reading):
    popup = chromium.popup(reading)
    passage = popup.get_by_role("listitem").filter(has_text=FIRST)
    passage.get_by_role("button", name="Highlight actions").click()
    popup.get_by_role("menuitem", name="Delete highlight").click()
    eventually(lambda: chromium.painted(reading), [SECOND])
    undo(popup)
    eventually(lambda: sorted(server.quotes(reading.url)), [FIRST, SECOND])


def test_a_page_is_saved_with_one_click(chromium, server, site):
    page = chromium.open(site.article("/new", "Something new", "Some words."))
    popup = chromium.popup(page)
    popup.get_by_role("button", name="Save page").click()
    expect(popup.get_by_label("Note on this page")).to_be_visible()
    assert eventually(lambda: server.page(page.url))["title"] == "Something new"


def test_the_toolbar_can_be_turned_off_for_this_site(chromium, reading):
    popup = chromium.popup(reading)
    popup.get_by_role("button", name="Page actions").click()
    popup.get_by_role("menuitemcheckbox", name="Toolbar on this site", checked=True).click()
    eventually(lambda: chromium.send("settings")["toolbarOff"], ["127.0.0.1"])


def test_the_tree_shows_bookmarks_by_their_words_and_remembers_what_was_open(chromium, server):
    fill_library(server)
    popup = chromium.popup()
    expect(branch(popup, "Bread").locator(".count")).to_have_text("2")
    branch(popup, "Bread").click()
    expect(popup.get_by_text("Cold dough is easier to score.")).to_be_visible()

    popup = chromium.popup()
    expect(popup.get_by_text("Cold dough is easier to score.")).to_be_visible()
    expect(branch(popup, "Stars")).to_have_attribute("aria-expanded", "false")


def test_folders_are_made_renamed_moved_merged_and_deleted(chromium, server):
    fill_library(server)
    popup = chromium.popup()
    popup.get_by_role("button", name="New folder").click()
    answer(popup, "Hobbies")
    choose(branch(popup, "Stars"), "Rename")
    answer(popup, "Night sky")
    choose(branch(popup, "Night sky"), "Move to")
    answer(popup, "hobb")
    assert folder_of(server, "Seeing Saturn") == ["Hobbies", "Night sky"]

    choose(branch(popup, "Bread"), "Merge into")
    answer(popup, "Hobbies")
    assert folder_of(server, "Scoring a loaf") == ["Hobbies"]
    undo(popup)
    eventually(lambda: folder_of(server, "Scoring a loaf"), ["Bread"])

    choose(branch(popup, "Hobbies"), "Delete folder")
    eventually(lambda: top_folders(server), ["Bread", "Night sky"])


def test_a_refused_name_stays_in_its_dialog_with_the_reason(chromium, server):
    fill_library(server)
    popup = chromium.popup()
    choose(branch(popup, "Stars"), "Rename")
    popup.get_by_label("Name", exact=True).fill("Bread")
    popup.keyboard.press("Enter")
    expect(popup.get_by_role("dialog").get_by_role("alert")).to_contain_text("Bread")
    assert top_folders(server) == ["Bread", "Stars"]


def test_a_bookmark_is_moved_from_the_tree(chromium, server):
    fill_library(server)
    popup = chromium.popup()
    branch(popup, "Bread").click()
    choose(popup.get_by_role("treeitem", name="Scoring a loaf"), "Move to…")
    answer(popup, "Stars")
    expect(branch(popup, "Stars").locator(".count")).to_have_text("3")


def test_search_marks_the_words_and_opens_the_page(chromium, server, site):
    fill_library(server)
    url = site.article("/tides", "Tides", "Spring tides follow the new moon.")
    server.save(url, title="Tides", highlights=["Spring tides follow the new moon."])
    popup = chromium.popup()
    expect(popup.get_by_role("searchbox")).to_be_focused()
    popup.keyboard.type("zzqx")
    expect(popup.get_by_text("Nothing found")).to_be_visible()
    popup.get_by_role("searchbox").fill("moo")
    results = popup.get_by_role("tree", name="Search results")
    expect(results.locator("mark")).to_have_text(["moon"])
    popup.keyboard.press("ArrowDown")
    popup.keyboard.down("Enter")
    assert chromium.wait_for_tab("/tides")


def test_a_tag_lists_its_descendants_pages_and_leads_to_its_neighbours(chromium, server):
    fill_library(server)
    server.change("edit_bookmark", page=address("Seeing Saturn"), tags=["planets"])
    server.change("move_tag", tag="planets", parent="astronomy")
    popup = chromium.popup()
    popup.get_by_role("tab", name="Tags").click()
    branch(popup, "astronomy").click()
    titles = popup.get_by_role("tree", name="Library").get_by_role("link")
    expect(titles).to_have_text(["Seeing Saturn", "Choosing a telescope"])
    popup.get_by_role("group", name="Narrower").get_by_role("button", name="planets").click()
    expect(titles).to_have_text(["Seeing Saturn"])


def test_the_popup_preloads_exactly_the_modules_that_it_imports():
    folder = ROOT / "extension" / "ui"
    page = (folder / "popup.html").read_text()
    scripts = re.findall(r'<script type="module" src="(.+?)"', page)
    found, waiting = set(), [folder / name for name in scripts]
    while waiting:
        file = waiting.pop().resolve()
        if file not in found:
            found.add(file)
            imports = re.findall(r'^import [^;"]*"(.+?)"', file.read_text("utf-8"), re.M)
            waiting += [file.parent / name for name in imports]
    preloaded = re.findall(r'rel="modulepreload" href="(.+?)"', page)
    assert {*scripts, *preloaded} == {os.path.relpath(file, folder) for file in found}


def test_an_open_popup_shows_where_the_page_was_moved_from_elsewhere(chromium, server, reading):
    popup = chromium.popup(reading)
    expect(popup.get_by_role("button", name="Folder:")).to_be_visible()
    folder = server.change("create_folder", name="Elsewhere", parent=None)["folder"]
    server.change("move_bookmarks", pages=[reading.url], folder=folder)
    expect(popup.get_by_role("button", name="Folder: Elsewhere")).to_be_visible()


def test_the_page_is_copied_as_markdown_in_its_order_and_a_passage_as_a_link(chromium, reading):
    popup = chromium.popup(reading)

    def copied(menu, action):
        popup.get_by_role("button", name=menu).first.click()
        popup.get_by_role("menuitem", name=action).click()
        popup.get_by_role("button", name="Dismiss").click()
        search = popup.get_by_role("searchbox")
        search.press("Control+v")
        text = search.input_value()
        search.clear()
        return text

    markdown = copied("Page actions", "Copy as Markdown")
    assert markdown.index(FIRST) < markdown.index(SECOND)
    assert copied("Highlight actions", "Copy link").startswith(f"{reading.url}#:~:text=")
