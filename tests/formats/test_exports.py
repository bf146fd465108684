import csv
import io
import itertools
import json
import re
import zipfile
from pathlib import PurePosixPath

import pytest
import yaml
from hypothesis import example, given
from markdown_it import MarkdownIt

from inkgrove import formats
from inkgrove.addresses import is_web
from inkgrove.formats import obsidian
from inkgrove.formats.exports import EXPORTS
from inkgrove.records import Bookmark, Highlight
from inkgrove.validation import clean
from tests.formats.samples import URL, WHEN, read, written
from tests.formats.strategies import libraries

OTTERS = Bookmark(
    url=URL,
    title="Otters",
    note="For Sunday",
    tags=["river life"],
    created=WHEN,
    folder=["Nature", "Rivers"],
    highlights=[Highlight(id="h1", exact="Paws.", note="Sweet", anchor={"page": 3})],
)


@pytest.mark.parametrize("format", ["html", "jsonl", "csv", "annotations"])
@given(libraries())
@example([clean(Bookmark(url=URL, created=WHEN, folder=["a\r\nb"], imported_folder=[]))])
def test_what_is_written_reads_back_the_same(format, records):
    reading = read(written(format, records))
    assert (reading.bookmarks, reading.skipped, reading.warnings) == (records, [], [])


@pytest.mark.parametrize("format", EXPORTS)
def test_every_export_streams(format):
    assert next(formats.chunks(format, itertools.repeat(OTTERS)))


def test_html_shows_highlights_in_the_description():
    assert "<DD>For Sunday\n\n“Paws.”\nSweet\n" in written("html", [OTTERS]).decode()


@given(libraries())
def test_each_html_entry_stands_on_one_line_as_chrome_needs(records):
    for line in written("html", records).split(b"\n"):
        assert (b"<DT>" in line) == line.endswith((b"</A>", b"</H3>"))


@given(libraries())
def test_no_csv_cell_can_run_as_a_formula(records):
    text = written("csv", records).decode()
    for row in csv.reader(io.StringIO(text, newline="")):
        assert not any(re.match(r"\s*[-=+@]|[\t\r]", cell) for cell in row)
    assert not re.search(r"[;\t\r\n]=", text)


@given(libraries())
@example([Bookmark(url="https://example.org/\x7f")])
def test_markdown_links_only_web_pages_and_adds_no_markup_of_the_user_s(records):
    blocks = MarkdownIt().parse(written("markdown", records).decode())
    inline = [token for block in blocks for token in block.children or []]
    links = [token.attrs["href"] for token in inline if token.type == "link_open"]
    assert len(links) == sum(is_web(record.url) for record in records)
    assert all(link.startswith("https://example.org/") for link in links)
    assert {token.type for token in inline} <= {"text", "hardbreak", "link_open", "link_close"}
    kinds = {block.type.removesuffix("_open").removesuffix("_close") for block in blocks}
    assert kinds <= {"heading", "paragraph", "blockquote", "inline"}


def test_markdown_reads_well():
    assert written("markdown", [OTTERS]).decode() == (
        f"# Bookmarks\n\n## Nature / Rivers\n\n### [Otters]({URL})\n\n2021-01-01 · river life\n\n"
        "For Sunday\n\n> Paws.\n\nSweet\n"
    )


@given(libraries())
def test_each_obsidian_note_has_a_safe_path_and_true_front_matter(records):
    archive = zipfile.ZipFile(io.BytesIO(written("obsidian", records)))
    assert len({path.casefold() for path in archive.namelist()}) == len(records)
    for path, record in zip(archive.namelist(), records, strict=True):
        for part in path.split("/"):
            assert re.fullmatch(r'[^. ]([^\x00-\x1f<>:"\\|?*]*[^. ])?', part)
        front = yaml.safe_load(archive.read(path).decode()[4:].partition("\n---\n")[0])
        assert (front["url"], front.get("title", "")) == (record.url, record.title)


def test_obsidian_names_are_distinct_short_and_allowed_on_windows():
    titles = ["Tea", "tea", "Tea (2)", "Tea", "CON", "../..", "茶" * 200]
    paths = [path for path, _ in obsidian.notes(Bookmark(url=URL, title=t) for t in titles)]
    assert [PurePosixPath(path).stem for path in paths] == [
        *("Tea", "tea (2)", "Tea (2) (2)", "Tea (3)", "_CON", "Untitled", "茶" * 33)
    ]


def test_annotations_follow_the_standard_s_model():
    collection = json.loads(written("annotations", [OTTERS]))
    page, highlight = collection["first"]["items"]
    assert (collection["@context"], collection["total"]) == ("http://www.w3.org/ns/anno.jsonld", 2)
    assert [(body["purpose"], body["value"]) for body in page["body"]] == [
        ("commenting", "For Sunday"),
        ("tagging", "river life"),
    ]
    quote, pdf_page = highlight["target"]["selector"]
    assert quote == {"type": "TextQuoteSelector", "exact": "Paws."}
    assert (highlight["target"]["source"], pdf_page["value"]) == (URL, "page=3")
    assert page["id"] != highlight["id"]
