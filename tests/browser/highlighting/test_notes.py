from playwright.sync_api import expect

from tests.browser.harness.common import eventually
from tests.browser.highlighting.support import (
    NEAP,
    SPRING,
    button,
    click_on,
    editor,
    expect_painted,
    stored,
    write_note,
)

EAVESDROP = """() => {
  window.heard = [];
  for (const type of ["keydown", "input", "message"]) {
    addEventListener(type, (event) => heard.push(event.key ?? event.data), true);
  }
}"""


def test_a_note_and_tags_are_typed_out_of_the_sites_sight(chromium, server, tides):
    page = chromium.open(tides)
    page.evaluate(EAVESDROP)
    chromium.select(page, SPRING)
    button(page, "Add a note").click()
    frame = editor(page)
    eventually(lambda: frame.evaluate("document.hasFocus()"))
    page.keyboard.type("Ask Quill")
    page.keyboard.press("Tab")
    page.keyboard.type("sea, moon")
    assert page.evaluate(
        "[heard, frames.length, document.querySelector('inkgrove-note').shadowRoot]"
    ) == [[], 0, None]
    page.keyboard.press("Enter")
    eventually(lambda: stored(server, tides)[0]["note"], "Ask Quill")
    assert stored(server, tides)[0]["tags"] == ["sea", "moon"]

    click_on(page, SPRING)
    expect(editor(page).get_by_label("Note")).to_have_value("Ask Quill")
    assert "Quill" not in page.content()


def test_closing_the_editor_in_the_middle_of_a_note_keeps_the_draft(chromium, server, tides):
    page = chromium.open(tides)
    chromium.select(page, SPRING)
    chromium.command(page, "annotate")
    editor(page).get_by_label("Note").fill("half a tho")
    page.mouse.click(5, 5)
    expect(page.get_by_text("kept as a draft")).to_be_visible()

    page.reload()
    expect_painted(chromium, page, SPRING)
    click_on(page, SPRING)
    button(page, "Add a note").click()
    expect(editor(page).get_by_label("Note")).to_have_value("half a tho")
    assert stored(server, tides)[0]["note"] == ""


def test_a_note_leaves_the_pages_other_highlights_alone(chromium, server, tides):
    page = chromium.open(tides)
    chromium.highlight(page, "The moon pulls")
    chromium.highlight(page, SPRING)
    click_on(page, SPRING)
    button(page, "Add a note").click()
    write_note(page, "why twice?")
    chromium.highlight(page, NEAP)
    page.reload()
    expect_painted(chromium, page, "The moon pulls", SPRING, NEAP)
    assert [one["note"] for one in stored(server, tides, 3)] == ["", "why twice?", ""]


def test_with_nothing_selected_the_note_is_the_pages_and_tags_are_completed(
    chromium, server, tides
):
    server.save("https://example.org/reefs", tags=["oceanography"])
    page = chromium.open(tides)
    chromium.command(page, "annotate")
    editor(page).get_by_label("Tags", exact=True).fill("ocea")
    button(editor(page), "oceanography").click()
    write_note(page, "For the trip")
    eventually(lambda: (server.page(tides) or {}).get("note"), "For the trip")
    assert server.page(tides)["tags"] == ["oceanography"]


def test_a_draft_does_not_overwrite_what_was_written_elsewhere_since(chromium, server, tides):
    page = chromium.open(tides)
    chromium.select(page, SPRING)
    button(page, "Add a note").click()
    editor(page).get_by_label("Note").fill("half a thought")
    page.mouse.click(5, 5)
    expect(page.get_by_text("kept as a draft")).to_be_visible()
    target = {"page": tides, "highlight": stored(server, tides)[0]["id"]}
    change = {"op": "edit_highlight", **target, "note": "From the panel", "tags": ["sea"]}
    chromium.send("change", change=change)

    page.reload()
    expect_painted(chromium, page, SPRING)
    click_on(page, SPRING)
    button(editor(page), "Save").click()
    eventually(lambda: stored(server, tides)[0]["note"], "From the panel\n\nhalf a thought")
    assert stored(server, tides)[0]["tags"] == ["sea"]


def test_an_open_editor_saves_only_the_field_that_was_changed(chromium, server, tides):
    page = chromium.open(tides)
    chromium.select(page, SPRING)
    button(page, "Add a note").click()
    editor(page)
    server.change(
        "edit_highlight", page=tides, highlight=stored(server, tides)[0]["id"], tags=["a"]
    )
    write_note(page, "why twice?")
    eventually(lambda: stored(server, tides)[0]["note"], "why twice?")
    assert stored(server, tides)[0]["tags"] == ["a"]
