"""Browsing and editing in the library page."""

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
    open_library,
    row,
    top_folders,
    undo,
)


@pytest.fixture
def page(chromium, server):
    fill_library(server)
    return open_library(chromium)


def test_a_new_highlight_appears_without_a_reload(page, server):
    page.get_by_role("link", name="Highlights").click()
    expect(page.get_by_role("row")).to_have_count(4)
    server.save("https://pages.example/new", title="New", highlights=["Made in another browser"])
    expect(page.get_by_role("row").first).to_contain_text("Made in another browser")


def test_a_long_list_loads_a_page_at_a_time(chromium, server):
    lines = [f"https://many.example/{number}" for number in range(130)]
    server.post("/import?name=links.txt", "\n".join(lines).encode())
    page = open_library(chromium)
    expect(page.get_by_role("row")).to_have_count(40)

    def scrolled():
        page.get_by_role("row").last.scroll_into_view_if_needed()
        return page.get_by_role("row").count()

    eventually(scrolled, 130)


def test_selected_bookmarks_are_dragged_to_a_folder_and_ctrl_z_takes_it_back(page, server):
    row(page, "Keeping a starter").get_by_role("checkbox").click()
    row(page, "Scoring a loaf").locator(".quote").click(modifiers=["Control"])
    expect(page.get_by_text("2 selected")).to_be_visible()
    row(page, "Scoring a loaf").drag_to(branch(page, "Stars"))
    expect(branch(page, "Stars").locator(".count")).to_have_text("4")
    page.keyboard.press("Control+z")
    eventually(lambda: folder_of(server, "Keeping a starter"), ["Bread"])


def test_the_check_boxes_show_a_range_that_is_made_shorter(page):
    boxes = page.get_by_role("row").get_by_role("checkbox")
    boxes.nth(0).click()
    for end in (2, 1):
        boxes.nth(end).click(modifiers=["Shift"])
    expect(page.get_by_text("2 selected")).to_be_visible()
    assert [box.is_checked() for box in boxes.all()] == [True, True, False, False]


def test_a_folder_is_dragged_into_another_and_back_to_the_top(page, server):
    branch(page, "Stars").drag_to(branch(page, "Bread"))
    eventually(lambda: folder_of(server, "Seeing Saturn"), ["Bread", "Stars"])
    branch(page, "Bread").click()
    branch(page, "Stars").drag_to(page.get_by_role("link", name="All bookmarks"))
    eventually(lambda: top_folders(server), ["Bread", "Stars"])


def test_the_tree_and_the_list_work_by_keyboard_alone(page, server):
    server.change(
        "create_folder", name="Rye", parent=server.page(address("Scoring a loaf"))["folder_id"]
    )
    expect(branch(page, "Bread")).to_have_attribute("aria-expanded", "false")
    page.get_by_role("button", name="New folder").focus()
    steps = [
        ("Tab", "Bread"),
        ("ArrowRight", "Bread"),
        ("ArrowRight", "Rye"),
        ("ArrowLeft", "Bread"),
    ]
    for key, name in [*steps, ("End", "Stars"), ("Home", "Bread"), ("s", "Stars")]:
        page.keyboard.press(key)
        expect(branch(page, name)).to_be_focused()
    page.keyboard.press("F2")
    answer(page, "Sky")
    expect(branch(page, "Sky")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("row")).to_have_count(2)

    for key in ("/", "ArrowDown", "Shift+ArrowDown", "Shift+F10"):
        page.keyboard.press(key)
    expect(page.get_by_role("menuitem").first).to_be_focused()
    page.keyboard.press("End")
    page.keyboard.press("Enter")
    eventually(lambda: server.get("/status")["trash"], 2)


def test_title_address_and_a_highlights_note_are_edited_in_place(page, server):
    row(page, "Seeing Saturn").locator(".quote").click()
    details = page.get_by_role("complementary", name="Details")
    for label, text in [("Title", "Saturn's rings"), ("Address", "https://pages.example/rings")]:
        details.get_by_label(label, exact=True).fill(text)
        page.keyboard.press("Enter")
    details.get_by_role("button", name="Highlight actions").click()
    page.get_by_role("menuitem", name="Write a note").click()
    page.keyboard.type("Seen in May")
    details.get_by_role("button", name="Highlight actions").click()
    page.get_by_role("menuitemradio", name="Blue").click()

    def saved():
        bookmark = server.page("https://pages.example/rings")
        return bookmark and (
            bookmark["title"],
            *map(bookmark["highlights"][0].get, ["note", "color"]),
        )

    eventually(saved, ("Saturn's rings", "Seen in May", "blue"))


def test_typing_survives_a_change_from_elsewhere(page, server):
    row(page, "Seeing Saturn").locator(".quote").click()
    note = page.get_by_label("Note on this page")
    note.fill("Half a thou")
    server.change("edit_bookmark", page=address("Seeing Saturn"), title="Renamed elsewhere")
    expect(page.get_by_label("Title", exact=True)).to_have_value("Renamed elsewhere")
    expect(note).to_have_value("Half a thou")
    expect(note).to_be_focused()


def test_a_bookmark_is_moved_to_unfiled_from_its_menu(page, server):
    choose(row(page, "Seeing Saturn"), "Move to…")
    page.get_by_role("option", name="Unfiled").click()
    eventually(lambda: folder_of(server, "Seeing Saturn"), [])


def test_the_folder_picker_keeps_its_paths_in_their_rows_in_a_narrow_window(page):
    page.set_viewport_size({"width": 900, "height": 700})
    choose(row(page, "Seeing Saturn"), "Move to…")
    expect(page.locator(".choices .detail").first).to_have_css("position", "static")


def test_a_tag_and_an_undo_that_the_server_missed_can_be_tried_again(page, server):
    choose(row(page, "Scoring a loaf"), "Move to trash")
    expect(row(page, "Scoring a loaf")).to_be_hidden()
    row(page, "Seeing Saturn").locator(".quote").click()
    tags = page.get_by_label("Tags of this page")
    tags.fill("planets")
    server.stop()
    tags.press("Enter")
    page.get_by_role("button", name="Dismiss").click()
    expect(tags).to_have_value("planets")
    page.keyboard.press("Control+z")
    expect(page.locator(".toast")).to_contain_text("not running")

    server.start()
    page.keyboard.press("Control+z")
    expect(row(page, "Scoring a loaf")).to_be_visible()


def test_a_link_to_a_passage_of_a_pdf_names_its_page(chromium, server):
    url = "https://pages.example/paper.pdf"
    server.save(url, highlights=[{"exact": "ebb", "anchor": {"page": 7}}])
    page = open_library(chromium, "highlights")
    choose(row(page, "ebb"), "Copy link")
    expect(page.get_by_text("Copied")).to_be_visible()
    page.get_by_role("searchbox").press("Control+v")
    expect(page.get_by_role("searchbox")).to_have_value(f"{url}#page=7")


def test_two_bookmarks_are_merged_and_parted_again(page, server):
    for title in ("Seeing Saturn", "Choosing a telescope"):
        row(page, title).get_by_role("checkbox").click()
    page.get_by_role("button", name="Merge").click()
    page.get_by_role("radio", name="Choosing a telescope").check()
    page.get_by_role("dialog").get_by_role("button", name="Merge").click()
    expect(row(page, "Choosing a telescope").locator(".quote")).to_have_count(2)
    undo(page)
    expect(page.get_by_role("row")).to_have_count(4)


def test_the_trash_restores_and_deletes_for_good(page, server):
    for title in ("Seeing Saturn", "Scoring a loaf"):
        choose(row(page, title), "Move to trash")
        expect(row(page, title)).to_be_hidden()
    page.get_by_role("link", name="Trash").click()
    choose(row(page, "Seeing Saturn"), "Restore")
    expect(page.get_by_role("row")).to_have_count(1)
    page.get_by_role("button", name="Empty the trash").click()
    page.get_by_role("button", name="Delete for good").click()
    expect(page.get_by_text("No bookmarks in the trash")).to_be_visible()
    assert server.get("/status")["bookmarks"] == 3

    [highlight] = server.page(address("Seeing Saturn"))["highlights"]
    server.change("delete_highlight", page=address("Seeing Saturn"), highlight=highlight["id"])
    expect(page.get_by_text("1 deleted highlight")).to_be_visible()
    expect(page.get_by_role("button", name="Empty the trash")).to_be_visible()


def test_a_gone_page_is_read_in_its_paragraph_and_in_the_kept_copy(chromium, server):
    paragraph = "Before it. The marked\nwords. After it."
    highlight = {"exact": "The marked words.", "context": paragraph}
    saved = server.save(
        "https://gone.example/", highlights=[highlight], text=f"Opening.\n{paragraph}"
    )
    page = open_library(chromium, f"all?open={saved['id']}")
    page.get_by_role("button", name="In context").click()
    expect(page.get_by_role("list", name="Highlights")).to_contain_text(
        "Before it. The marked words. After it."
    )
    page.get_by_role("button", name="Kept copy").click()
    copy = page.get_by_role("article", name="Kept copy")
    expect(copy).to_contain_text("Opening.")
    expect(copy.locator("mark")).to_have_text("The marked words.")


def test_search_is_left_by_clearing_it(page):
    branch(page, "Bread").click()
    page.get_by_role("searchbox").fill("telescope -rings")
    expect(page.get_by_role("row").get_by_role("link")).to_have_text(["Choosing a telescope"])
    page.keyboard.press("Escape")
    expect(page.get_by_role("heading", level=1)).to_have_text("Bread")


def test_tags_are_renamed_nested_and_drawn(page, server):
    page.get_by_role("tab", name="Tags").click()
    choose(branch(page, "baking"), "Rename")
    answer(page, "pastimes")
    branch(page, "astronomy").drag_to(branch(page, "pastimes"))
    expect(branch(page, "pastimes").locator(".count")).to_have_text("4")

    page.get_by_role("link", name="Tag map").click()
    picture = page.get_by_role("group", name="Tag tree")
    child = picture.get_by_role("link", name="astronomy, 2 pages")
    width = child.bounding_box()["width"]
    page.get_by_role("button", name="Zoom out").click()
    assert child.bounding_box()["width"] < width
    picture.get_by_role("link", name="pastimes, 4 pages").click()
    page.get_by_role("link", name="Show pages").click()
    expect(page.get_by_role("row")).to_have_count(4)


def test_the_map_sizes_folders_by_their_share_and_zooms_in(page, server):
    bread = server.page(address("Scoring a loaf"))["folder_id"]
    rye = server.change("create_folder", name="Rye", parent=bread)["folder"]
    server.change("move_bookmarks", pages=[address("Seeing Saturn")], folder=rye)
    page.get_by_role("link", name="Map", exact=True).click()
    large = page.get_by_title("Bread, 3 bookmarks")
    small = page.get_by_title("Stars, 1 bookmark")
    expect(small).to_contain_text("Aperture matters")
    expect(page.get_by_title("Other pages")).to_contain_text("dough")
    expect(page.get_by_title("Rye, 1 bookmark")).to_contain_text("rings")
    boxes = large.bounding_box(), small.bounding_box()
    areas = [box["width"] * box["height"] for box in boxes]
    assert areas[0] / areas[1] == pytest.approx(3, rel=0.05)
    large.click(position={"x": 20, "y": 12})
    expect(page.get_by_role("heading", level=1)).to_have_text("Bread")
    page.get_by_title("Rye, 1 bookmark").click()
    expect(page.get_by_role("row")).to_contain_text(["Seeing Saturn"])
