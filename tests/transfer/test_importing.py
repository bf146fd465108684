import json

import pytest
from hypothesis import given, settings

from inkgrove.library import importing, reading, saving
from tests.formats.samples import SAMPLES, URL, as_bytes, read, written
from tests.formats.strategies import libraries
from tests.support import change, save

READWISE = (
    "Highlight,Book Title,Note,Color,Tags,Highlighted at,Document tags\n"
    "Paws.,OTTERS,Sweet,blue,cute,2021-01-01,river\nLost.,A paper book,,,,,\n"
)


@pytest.fixture
def file(tmp_path):
    def write(name, content):
        (tmp_path / name).write_bytes(as_bytes(content))
        return tmp_path / name

    return write


def stored(db):
    return list(reading.records(db))


@pytest.mark.parametrize("format", SAMPLES)
def test_importing_twice_adds_nothing(format, client, db):
    data = as_bytes(SAMPLES[format][0])
    first, before = client.post("/api/import", data=data).json, stored(db)
    second = client.post("/api/import", data=data).json
    assert (first["format"], first["added"]) == (format, len(before))
    assert (second["added"], second["merged"], second["highlights"]) == (0, 0, 0)
    assert stored(db) == before != []


def test_the_command_reports_bad_rows_and_lands_the_rest(cli, db, file):
    result = cli("import", file("a.csv", f"url,tags\n{URL},\nnonsense,\n"), "--no-organize")
    assert (result.exit_code, len(stored(db))) == (0, 1)
    assert "1 added, 1 skipped" in result.stdout
    assert "a.csv, line 3: skipped: The url 'nonsense'" in result.stderr


def test_an_unreadable_file_fails_the_command_but_not_the_other_files(cli, db, file):
    result = cli("import", file("bad.json", "[{"), file("good.txt", URL), "--no-organize")
    assert (result.exit_code, len(stored(db))) == (1, 1)
    assert "bad.json: The JSON is cut off" in result.stderr


def test_a_file_of_only_bad_rows_fails_the_command(cli):
    result = cli("import", "-", "--no-organize", input="url\n" + "nonsense\n" * 60)
    assert result.exit_code == 1
    assert "10 more, which --verbose lists" in result.stderr


def test_the_command_returns_once_the_bookmarks_are_filed(cli, db, file, monkeypatch):
    monkeypatch.setenv("INKGROVE_OFFLINE", "1")
    topics = ["sourdough bread baking oven", "telescope planet orbit moon"]
    lines = [json.dumps({"url": f"{URL}/{n}", "title": topics[n % 2]}) for n in range(20)]
    assert cli("import", file("a.jsonl", "\n".join(lines))).exit_code == 0
    assert all(page.folder for page in stored(db))


def test_an_ambiguous_date_imports_nothing_until_the_order_is_given(client, db):
    data = f"url,date\n{URL}/a,2021-01-01\n{URL}/b,01/02/2021\n"
    refused = client.post("/api/import?name=mine.csv", data=data)
    assert (refused.status_code, stored(db)) == (400, [])
    assert refused.json["message"].startswith("mine.csv: The date '01/02/2021' (line 3)")
    assert client.post("/api/import?date_order=dmy", data=data).json["added"] == 2
    assert stored(db)[1].created == "2021-02-01T00:00:00Z"


@pytest.mark.parametrize("together", [True, False])
def test_highlights_with_no_address_are_joined_by_title_or_reported(cli, db, file, together):
    pages = file("pages.txt", f"{URL} Otters")
    if not together:
        cli("import", pages, "--no-organize")
    result = cli("import", file("marks.csv", READWISE), *[pages] * together, "--no-organize")
    (page,) = stored(db)
    assert (page.title, page.tags) == ("Otters", ["river"])
    assert [(h.exact, h.note, h.color, h.tags) for h in page.highlights] == [
        ("Paws.", "Sweet", "blue", ["cute"])
    ]
    assert "line 3: skipped: The highlight has no address" in result.stderr


def test_a_title_that_two_pages_share_joins_neither(db):
    save(db, f"{URL}/a", title="Otters")
    save(db, f"{URL}/b", title="Otters")
    (report,) = importing.import_readings(db, [read(READWISE)])
    assert report.highlights == 0
    assert "2 bookmarks have the title" in report.skipped[0].reason


def test_an_interrupted_import_keeps_whole_batches_and_can_be_finished(db, monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 4)
    text = "\n".join(f"{URL}/{n}" for n in range(10))
    save_many = saving.save_many

    def interrupted(records):
        for record in records:
            if record.url.endswith("/6"):
                raise KeyboardInterrupt
            yield record

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(saving, "save_many", lambda db, batch, _: save_many(db, interrupted(batch)))
        importing.import_readings(db, [read(text)])
    assert len(stored(db)) == 4
    (report,) = importing.import_readings(db, [read(text)])
    assert (report.added, report.unchanged, len(stored(db))) == (6, 4, 10)


def test_others_can_write_between_batches(db, monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 2)
    locked = []
    text = "\n".join(f"{URL}/{n}" for n in range(5))
    importing.import_readings(db, [read(text)], progress=lambda _: locked.append(db.in_transaction))
    assert locked == [False] * 3


def test_a_deleted_bookmark_does_not_come_back(client, db):
    client.post("/api/import", data=URL)
    change(db, "purge_bookmarks", pages=[URL])
    assert (client.post("/api/import", data=URL).json["deleted"], stored(db)) == (1, [])


@settings(max_examples=40)
@given(libraries())
def test_a_jsonl_export_rebuilds_the_same_library(cli, tmp_path_factory, monkeypatch, records):
    def through_an_empty_library(data):
        monkeypatch.setenv("INKGROVE_HOME", str(tmp_path_factory.mktemp("home")))
        assert cli("import", "-", "--keep-folders", "--no-organize", input=data).exit_code == 0
        return cli("export", "--format", "jsonl", "--text").stdout_bytes

    first = through_an_empty_library(written("jsonl", records))
    assert through_an_empty_library(first) == first
    kept = {page.url: (page.title, page.note, page.highlights) for page in read(first).bookmarks}
    assert {url: (*rest, sorted(map(repr, marks))) for url, (*rest, marks) in kept.items()} == {
        page.url: (page.title, page.note, sorted(map(repr, page.highlights))) for page in records
    }


def test_a_row_that_takes_its_page_past_a_limit_costs_only_that_row(client, db):
    rows = [{"url": URL, "note": letter * 150_000} for letter in "ab"] + [{"url": f"{URL}2"}]
    report = client.post("/api/import", data="\n".join(map(json.dumps, rows))).json
    (skipped,) = report["skipped"]
    assert (report["added"], skipped["place"]) == (2, URL)
    assert "merged note" in skipped["reason"]


def test_the_note_of_a_row_with_no_highlight_goes_to_the_page(client, db):
    client.post("/api/import", data=f"url,highlight,note\n{URL},Paws.,Sweet\n{URL},,Read again\n")
    (page,) = stored(db)
    assert (page.note, [mark.note for mark in page.highlights]) == ("Read again", ["Sweet"])


def test_a_bookmark_with_a_target_key_is_no_annotation(client, db):
    client.post("/api/import", json=[{"url": URL, "title": "Otters", "target": "_blank"}])
    assert [page.title for page in stored(db)] == ["Otters"]
