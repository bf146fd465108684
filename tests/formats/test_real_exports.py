"""Other programs' own export files, and faults that their users reported, with the answers."""

import json

import pytest

from inkgrove import formats
from inkgrove.addresses import is_web
from tests.formats.samples import read, written
from tests.support import SHARED, needs_shared

pytestmark = needs_shared
FOLDER = SHARED / "data" / "imports"


def answers(name, missing):
    file = FOLDER / name
    return json.loads(file.read_text("utf-8")) if file.exists() else missing


FILES = answers("EXPECTED.json", {"files": {}})["files"]
REPORTS = [r for r in answers("reported/REPORTS.json", []) if not r["file"].endswith(".json")]


def check_highlight(found, expected):
    places = found.anchor | {
        key: value for part in found.anchor.get("selectors", []) for key, value in part.items()
    }
    if compact := found.anchor.get("compact"):
        places["compacted"] = {"length": compact["length"]}
        places["compacted"] |= {"head": compact["start"], "tail": compact["end"]}
    for key, value in expected.items():
        if value is not None:
            assert getattr(found, key, places.get(key)) == value


@pytest.mark.parametrize("name", FILES)
def test_a_sample_gives_the_right_records(name):
    reading, answer = formats.read_file(FOLDER / name), FILES[name]
    pages = {page.url: page for page in reading.bookmarks}
    assert (sum(map(is_web, pages)), reading.warnings) == (answer["distinct"], [])
    sample = answer["sample"]
    if sample["url"] is None:
        assert reading.homeless[0].title == sample["title"]
        check_highlight(reading.homeless[0].highlight, sample["highlights"][0])
        return
    page = pages[sample["url"]]
    assert (page.tags, page.folder, page.created) == tuple(
        map(sample.get, ("tags", "folder", "date"))
    )
    assert sample.get("description", "") in [page.note, *(h.exact for h in page.highlights)] or (
        "description" not in sample
    )
    for record in [sample, *answer.get("all_records", [])]:
        page = pages[record["url"]]
        assert page.title == record["title"]
        assert len(page.highlights) >= record.get("highlights_on_page", len(record["highlights"]))
        for found, expected in zip(page.highlights, record["highlights"], strict=False):
            check_highlight(found, expected)


@pytest.mark.parametrize("report", REPORTS, ids=lambda report: report["file"])
def test_a_reported_fault_does_not_happen_here(report, cli):
    for _ in range(2):
        cli("import", FOLDER / "reported" / report["file"], "--no-organize")
    stored = read(cli("export", "--format", "html", "--folders", "imported").stdout).bookmarks
    pages = read(written("html", formats.read_file(FOLDER / "reported" / report["file"]).bookmarks))
    fields = {"urls": "url", "titles": "title", "dates": "created", "descriptions": "note"}
    fields |= {"tags": "tags", "folders": "folder"}
    for key in report["expect"].keys() - {"times"}:
        assert [getattr(page, fields[key]) or None for page in pages.bookmarks] == report["expect"][
            key
        ]
    assert sorted((p.url, p.title, p.note, p.tags, p.folder) for p in stored) == sorted(
        (p.url, p.title, p.note, p.tags, p.folder) for p in pages.bookmarks
    )
