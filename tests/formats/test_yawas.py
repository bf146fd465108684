import pytest

from tests.formats.samples import URL, html, only


def unpacked(entries):
    return only({"url": URL, "title": f"Otters#__#{entries}"})


def test_notes_colours_occurrences_and_pages_arrive():
    page = unpacked("<<paws>> look this up<<fur@2#teal>> <<holt@0,7>> ")
    assert page.title == "Otters"
    assert [(h.exact, h.note, h.color, h.anchor) for h in page.highlights] == [
        ("paws", "", "yellow", {"occurrence": 0}),
        ("fur", "look this up", "teal", {"occurrence": 2}),
        ("holt", "", "yellow", {"occurrence": 0, "page": 7}),
    ]


@pytest.mark.parametrize("quote", ["F# and #hash", "me@example.org", "a >> b", "out << a"])
def test_yawas_s_own_marks_inside_a_quote_are_text(quote):
    assert [h.exact for h in unpacked(f"<<{quote}>> <<next>>").highlights] == [quote, "next"]


def test_a_compacted_quote_keeps_both_ends():
    (highlight,) = unpacked("&ldquo;31~~Otters sthe kelp&rdquo;").highlights
    assert highlight.anchor["compact"] == {"length": 31, "start": "Otters s", "end": "the kelp"}


def test_an_entry_that_the_browser_cut_short_stays_as_a_note():
    page = unpacked("<<paws>> <<thick f")
    assert (len(page.highlights), page.note) == (1, "<<thick f")


def test_google_bookmarks_held_them_in_the_description():
    page = only(html(f'<DT><A HREF="{URL}">Otters</A>\n<DD>&lt;&lt;paws#red&gt;&gt; '))
    assert (page.note, page.highlights[0].exact, page.highlights[0].color) == ("", "paws", "red")
