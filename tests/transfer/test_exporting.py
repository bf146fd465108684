import io
import zipfile

import pytest

from inkgrove.errors import InkgroveError
from inkgrove.formats.exports import EXPORTS
from inkgrove.library import reading
from tests.formats.samples import URL, read, urls
from tests.support import change, save

BREAD = "https://example.org/bread"


@pytest.fixture
def rivers(db):
    """Fills the library, and gives the id of the folder that holds the otters."""
    marks = [{"exact": "They hold paws.", "note": "Sweet", "color": "blue"}]
    save(db, URL, title="=Otters", note="Mine", tags=["wild, free"], highlights=marks, text="All")
    save(db, BREAD, title="Bread", imported_folder=["Old", "Food"], also_imported_in=[["Bar"]])
    nature = change(db, "create_folder", name="Nature", parent=None)["folder"]
    rivers = change(db, "create_folder", name="Rivers", parent=nature)["folder"]
    change(db, "move_bookmarks", pages=[URL], folder=rivers)
    return rivers


pytestmark = pytest.mark.usefixtures("rivers")


@pytest.mark.parametrize("folders", ["automatic", "imported"])
@pytest.mark.parametrize("format", ["html", "jsonl", "csv", "annotations"])
def test_our_own_export_adds_nothing_to_its_library(format, folders, client, db):
    before = list(reading.records(db))
    data = client.get(f"/api/export?format={format}&folders={folders}").data
    report = client.post("/api/import", data=data).json
    assert (report["added"], report["merged"], report["skipped"]) == (0, 0, [])
    assert report["unchanged"] >= 2
    assert list(reading.records(db)) == before


@pytest.mark.parametrize("choice", ["--folder=Nature", "--tag=wild, free", "--search=paws"])
def test_the_command_exports_one_folder_tag_or_search(cli, choice):
    assert urls(read(cli("export", choice).stdout)) == [URL]


def test_the_api_exports_one_folder_tag_or_search(client, rivers):
    for choice in (f"folder={rivers}", "tag=wild, free", "q=paws"):
        assert urls(read(client.get(f"/api/export?{choice}").data)) == [URL]


def test_with_imported_folders_a_page_filed_twice_stands_in_both(cli):
    pages = read(cli("export", "--format=html", "--folders=imported").stdout).bookmarks
    assert [(page.url, page.folder) for page in pages] == [
        (URL, []),
        (BREAD, ["Bar"]),
        (BREAD, ["Old", "Food"]),
    ]


def test_page_text_is_exported_only_on_request(cli):
    texts = [read(cli("export", *flag).stdout).bookmarks[0].text for flag in ([], ["--text"])]
    assert texts == ["", "All"]


@pytest.mark.parametrize("format", EXPORTS)
def test_a_download_is_a_named_attachment(client, format):
    response = client.get(f"/api/export?format={format}")
    assert response.headers["Content-Disposition"].startswith("attachment; filename=inkgrove-")
    assert response.headers["Content-Disposition"].endswith(EXPORTS[format].suffix)
    assert response.data


@pytest.mark.parametrize(("query", "status"), [("format=pdf", 400), ("folder=999", 404)])
def test_a_bad_request_is_an_error_and_not_a_broken_download(client, query, status):
    response = client.get(f"/api/export?{query}")
    assert (response.status_code, list(response.json)) == (status, ["message"])


def test_the_output_s_name_chooses_the_format(cli, tmp_path):
    cli("export", "-o", tmp_path / "out.html")
    assert read((tmp_path / "out.html").read_bytes()).format == "html"


def test_a_failed_export_leaves_the_old_file(cli, tmp_path, monkeypatch):
    def failing(*_):
        raise InkgroveError("The disk is full.")

    monkeypatch.setattr(reading, "records_by_id", failing)
    (folder := tmp_path / "exports").mkdir()
    (folder / "out.html").write_text("good")
    assert cli("export", "-o", folder / "out.html").exit_code == 1
    assert {file.name: file.read_text() for file in folder.iterdir()} == {"out.html": "good"}


def test_a_missing_folder_is_named(cli, tmp_path):
    result = cli("export", "-o", tmp_path / "nowhere" / "out.html")
    assert (result.exit_code, "out.html" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    "command", [["export", "-o"], ["backup"], ["taxonomy", "-o"], ["community", "export", "-o"]]
)
def test_nothing_is_written_over_the_library(cli, home, command):
    assert "the library itself" in cli(*command, home.database).stderr
    assert len(read(cli("export").stdout).bookmarks) == 2


def test_obsidian_notes_go_to_a_new_folder_and_never_over_the_user_s(cli, client, tmp_path):
    vault = tmp_path / "vault"
    assert cli("export", "--format=obsidian", "-o", vault).exit_code == 0
    notes = sorted(file.relative_to(vault).as_posix() for file in vault.rglob("*.*"))
    assert notes == ["Bread.md", "Nature/Rivers/=Otters.md"]
    assert "in use" in cli("export", "--format=obsidian", "-o", vault).stderr
    download = zipfile.ZipFile(io.BytesIO(client.get("/api/export?format=obsidian").data))
    assert {name: download.read(name) for name in notes} == {
        name: (vault / name).read_bytes() for name in notes
    }


def test_an_export_of_nothing_says_so(cli):
    result = cli("export", "--tag", "mistyped")
    assert (result.stdout, result.stderr) == ("", "No bookmark matches, so the export is empty.\n")


@pytest.mark.parametrize("format", ["html", "jsonl", "csv", "annotations"])
def test_a_page_with_very_many_highlights_comes_back_whole(format, cli, db):
    for part in range(2):
        save(db, BREAD, highlights=[f"Step {part}.{number}" for number in range(5_001)])
    pages = read(cli("export", "--format", format).stdout_bytes).bookmarks
    assert {page.url: len(page.highlights) for page in pages} == {URL: 1, BREAD: 10_002}


@pytest.mark.parametrize("typed", ["Rivers", "Rivers/", "/Rivers"])
def test_a_folder_at_the_top_wins_over_its_deeper_namesake(typed, cli, db):
    top = change(db, "create_folder", name="Rivers")["folder"]
    change(db, "move_bookmarks", pages=[BREAD], folder=top)
    assert urls(read(cli("export", "--folder", typed).stdout)) == [BREAD]
