import pytest

from tests.formats.samples import URL, WHEN, html, only, read, urls


def link(name, attributes=""):
    return f'<DT><A HREF="https://example.org/{name}"{attributes}>{name}</A>'


def test_links_after_a_closed_folder_belong_to_its_parent():
    body = (
        f"<DT><H3>A &amp; B</H3>\n<DD>About the folder\n<DL><p>\n<DT><H3>C</H3>\n<DL><p>{link('c')}"
        f"</DL><p>\n<HR>{link('a')}\n</DL><p>\n<DT><H3>Empty</H3>\n{link('top')}"
    )
    pages = read(html(body)).bookmarks
    assert [(page.folder, page.note) for page in pages] == [
        (["A & B", "C"], ""),
        (["A & B"], ""),
        ([], ""),
    ]


@pytest.mark.parametrize(
    "note",
    [
        "Put a <style> here",
        "A <!-- comment",
        "Use <dl> with <dt> and <dd> inside, then </dl> it",
        'See <a href="https://example.org/other">this</a>',
        "An <h3>heading</h3>",
        "Read more >>",
    ],
)
def test_markup_in_a_description_is_text(note):
    reading = read(html(f"{link('a')}\n<DD>{note}\n{link('b')}"))
    assert [(page.title, page.note) for page in reading.bookmarks] == [("a", note), ("b", "")]
    assert reading.warnings == []


def test_entities_are_decoded_once_and_only_when_complete():
    page = only(html(f'<DT><A HREF="{URL}?a=1&amp;b=2&copy=3">&amp;lt; &#x1F9A6; <b>&nope;</A>'))
    assert (page.url, page.title) == (f"{URL}?a=1&b=2&copy=3", "&lt; 🦦 <b>&nope;")


def test_a_bookmarklet_is_kept_whole():
    script = "javascript:if(a<b&&c>d)go('x')"
    assert only(html(f'<DT><A HREF="{script}">Go</A>')).url == script


def test_bad_links_are_reported_by_line_and_the_rest_land():
    bad = ['<DT><A HREF="http://">x</A>', "<DT><A>x</A>", '<DT><A HREF="place:sort=8">x</A>']
    reading = read(html("\n".join([link("a"), *bad, link("b", ' TAGS=",, ,x"')])))
    assert [row.place for row in reading.skipped] == ["line 4", "line 5", "line 6"]
    assert [page.tags for page in reading.bookmarks] == [[], ["x"]]


@pytest.mark.parametrize("kept", range(12, len(link("second")), 7))
def test_a_cut_off_file_keeps_its_whole_links_and_says_so(kept):
    reading = read(f"<DL><p>\n{link('a')}\n{link('second')[:kept]}")
    assert urls(reading) == ["https://example.org/a"]
    assert "cut off" in reading.skipped[0].reason
    assert "cut off" in reading.warnings[0].reason


def test_pocket_s_headings_are_not_folders():
    page = only(f'<h1>Unread</h1><ul><li><a href="{URL}" time_added="1609459200">O</a></li></ul>')
    assert (page.folder, page.created) == ([], WHEN)


def test_raindrop_s_quotes_become_highlights():
    quote = '<DD><blockquote COLOR="blue" ADD_DATE="1609459200">Paws &amp; fur</blockquote>'
    page = only(html(f"{link('a')}\n<DD>Mine\n{quote}"))
    assert page.note == "Mine"
    assert [(h.exact, h.color, h.created) for h in page.highlights] == [
        ("Paws & fur", "blue", WHEN)
    ]


def test_linkding_s_notes_are_told_from_its_description():
    page = only(html(f"{link('a')}\n<DD>Theirs[linkding-notes]Mine[/linkding-notes]"))
    assert (page.description, page.note) == ("Theirs", "Mine")


def test_diigo_s_word_for_no_tags_is_no_tag():
    assert only(html(link("a", ' TAGS="no_tag"'))).tags == []


def test_damage_to_our_own_attribute_leaves_the_readable_description():
    reading = read(html(link("a", ' DATA-INKGROVE="{broken"') + "\n<DD>“Paws.”"))
    assert reading.bookmarks[0].note == "“Paws.”"
    assert "damaged" in reading.warnings[0].reason
