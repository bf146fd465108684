import gzip

import pytest

from inkgrove import formats
from inkgrove.errors import InkgroveError
from tests.formats.samples import SAMPLES, URL, WHEN, as_bytes, only, read, urls, zipped


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("format", SAMPLES)
def test_each_format_is_told_from_its_content(format, pack):
    content, expected = SAMPLES[format]
    reading = read(pack(as_bytes(content)))
    page = reading.bookmarks[0]
    found = {name: getattr(page, name, None) for name in expected}
    if "quotes" in expected:
        found["quotes"] = [highlight.exact for highlight in page.highlights]
    assert (reading.format, reading.skipped, reading.warnings) == (format, [], [])
    assert (page.url, page.title, page.created, found) == (URL, "Otters", WHEN, expected)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Dear diary,\nnothing happened.\n", "not recognized"),
        (b"<html><body><a href='https://example.org/'>Home</a></body></html>", "a web page"),
        (b"%PDF-1.7\n\xff", "PDF"),
        (b"SQLite format 3\0\xff", "inkgrove restore"),
        (b"mozLz40\0\xff", "Firefox"),
        (b'{"name": "a package"}', "no bookmarks"),
        (b'[{"url": "https://example.org/"}, {"url": "ht', "cut off"),
        (b'[\n{"url": "https://example.org/"},\n{"url": "https://example.org/b"}\n', "cut off"),
        (b'[\n{"url": "https://example.org/"},\n{url}]', "line 3"),
        (gzip.compress(b"https://example.org/\n" * 99)[:-12], "cut off"),
        (zipped({"a.csv": "url\nhttps://example.org/"})[:-30], "cut off"),
        (zipped({"[Content_Types].xml": ""}), "Save the sheet as CSV"),
        (zipped({"cat.png": b"\0"}), "no bookmarks"),
        ("url,title\nhttps://example.org/,Thé\n".encode("cp1252"), "not UTF-8"),
        (b"name,url,username,password\nBank,https://example.org/,me,secret\n", "passwords"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(content, cause):
    with pytest.raises(InkgroveError, match=f"^mine: .*{cause}"):
        formats.read_bytes(content, "mine")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InkgroveError, match=r"gone\.html: .*No such file"):
        formats.read_file(tmp_path / "gone.html")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_can_be_named(encoding):
    assert only(f"url,title\n{URL},Thé\n".encode(encoding), encoding=encoding).title == "Thé"


@pytest.mark.parametrize("encoding", ["klingon", "hex", "unicode_escape"])
def test_an_unusable_encoding_is_refused(encoding):
    with pytest.raises(InkgroveError, match="not an encoding"):
        read(URL, encoding=encoding)


def test_a_list_of_addresses_may_have_titles_bullets_and_comments():
    reading = read(
        "# To read\nhttps://example.org/at/1,2\n\nhttps://example.org/b | Bees\n"
        "- [Cats](https://example.org/c_(pet))\nwww.example.org/d\nnot one\njavascript:go(1, 2)"
    )
    assert [(page.url, page.title) for page in reading.bookmarks] == [
        ("https://example.org/at/1,2", ""),
        ("https://example.org/b", "Bees"),
        ("https://example.org/c_(pet)", "Cats"),
        ("https://www.example.org/d", ""),
        ("javascript:go(1, 2)", ""),
    ]
    assert [row.place for row in reading.skipped] == ["line 7"]


def test_pocket_s_zip_brings_its_highlights():
    marks = [{"url": URL, "highlights": [{"quote": "Paws.", "created_at": 1609459200}]}]
    reading = read(zipped({"annotations/0.json": marks, "0.csv": SAMPLES["pocket-csv"][0]}))
    assert urls(reading) == [URL, URL]
    assert [(h.exact, h.created) for h in reading.bookmarks[1].highlights] == [("Paws.", WHEN)]


def test_omnivore_s_zip_brings_highlights_with_labels_and_notes():
    files = {
        "metadata_0_to_1.json": SAMPLES["omnivore-json"][0],
        "content/otters.html": "<html>The whole page</html>",
        "highlights/otters.md": "> Paws. \n\n#cute #long read\n\nSweet\n\n> Thick\nfur. ",
    }
    reading = read(zipped(files))
    assert reading.skipped == []
    assert [(h.exact, h.tags, h.note) for h in reading.bookmarks[1].highlights] == [
        ("Paws.", ["cute", "long read"], "Sweet"),
        ("Thick\nfur.", [], ""),
    ]


@pytest.mark.parametrize(
    "form",
    [
        "\ufeff[{%s}]",
        '[{%s, "title": "\\ud83e"}]',
        '[{%s}, {"slug": null}]',
    ],
    ids=["byte-order mark", "half an emoji", "no slug"],
)
def test_omnivore_s_highlights_arrive_whenever_their_pages_do(form):
    listed = form % f'"url": "{URL}", "slug": "otters", "savedAt": "{WHEN}"'
    reading = read(zipped({"metadata.json": listed, "highlights/otters.md": "> Paws."}))
    assert [mark.exact for page in reading.bookmarks for mark in page.highlights] == ["Paws."]


def test_a_bad_part_of_a_zip_is_reported_and_the_rest_lands():
    reading = read(zipped({"a.txt": URL, "b.json": "[{"}))
    assert (urls(reading), [row.place for row in reading.skipped]) == ([URL], ["b.json"])


def test_addresses_typed_without_their_scheme_arrive_but_file_names_do_not():
    typed = ["example.org", "docs.example.de/a?b=1", "notes.txt"]
    for head in ([], ["url"]):
        reading = formats.read_bytes("\n".join(head + typed).encode(), "typed")
        assert [page.url for page in reading.bookmarks] == [f"https://{url}" for url in typed[:2]]
        assert len(reading.skipped) == 1
