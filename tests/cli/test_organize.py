import msgspec
import pytest

from inkgrove import formats
from inkgrove.organize import encoder
from tests.organize.samples import groups, thirty


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    monkeypatch.setattr(encoder, "load", lambda *_, **__: None)


@pytest.fixture
def file(tmp_path):
    """Thirty pages, each in its topic's folder and with its text."""
    bookmarks, topics = thirty()
    for bookmark, topic in zip(bookmarks, topics, strict=True):
        bookmark.folder, bookmark.text = [topic], f"Read all about {topic}"
    path = tmp_path / "pages.jsonl"
    path.write_bytes(msgspec.json.Encoder().encode_lines(bookmarks))
    return path


def rows(result):
    assert result.exit_code == 0, result.stderr
    return msgspec.json.Decoder().decode_lines(result.stdout)


def test_every_row_comes_out_in_order_with_a_new_folder(cli, file, home):
    bookmarks, topics = thirty()
    result = cli("organize", file)
    assert [row["url"] for row in rows(result)] == [bookmark.url for bookmark in bookmarks]
    assert groups([tuple(row["folder"]) for row in rows(result)]) == groups(topics)
    assert [row["imported_folder"] for row in rows(result)] == [[topic] for topic in topics]
    assert "stems alone" in result.stderr and not home.database.exists()


def test_the_files_own_folders_change_nothing(cli, file):
    records = msgspec.json.Decoder().decode_lines(file.read_bytes())
    mixed = [record | {"folder": [f"Pile {number % 2}"]} for number, record in enumerate(records)]
    other = cli("organize", "-", input=msgspec.json.Encoder().encode_lines(mixed))
    assert [r["folder"] for r in rows(other)] == [r["folder"] for r in rows(cli("organize", file))]


def test_addresses_come_out_as_saved_even_when_they_are_one_page(cli):
    urls = ["https://Example.org/a/?utm_source=x#top", "https://example.org/a"]
    text = "\n".join(f'{{"url": "{url}"}}' for url in urls)
    assert [row["url"] for row in rows(cli("organize", "-", input=text))] == urls


@pytest.mark.parametrize("options", [(), ("--method", "paper", "--linkage", "complete")])
def test_html_holds_the_same_folders(cli, file, tmp_path, options):
    assert cli("organize", file, "-o", tmp_path / "out.html", *options).stdout == ""
    reading = formats.read_file(tmp_path / "out.html")
    assert reading.format == "html"
    expected = {row["url"]: row["folder"] for row in rows(cli("organize", file, *options))}
    assert {bookmark.url: bookmark.folder for bookmark in reading.bookmarks} == expected


def test_a_bad_row_is_reported_and_the_others_are_organized(cli):
    result = cli("organize", "-", input='{"url": "https://example.org/"}\n{"title": "No address"}')
    assert len(rows(result)) == 1 and "line 2: skipped" in result.stderr


def test_an_empty_file_gives_nothing(cli):
    assert rows(cli("organize", "-", input="")) == []


def test_evaluate_scores_each_linkage_on_both_texts_and_plots_them(cli, file, tmp_path):
    result = cli("evaluate", file, "--plot", tmp_path / "quality.svg")
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert lines[0] == "30 bookmarks in 3 folders; perfect is 135."
    assert sum(line.startswith("paper highlights") for line in lines) == 3
    assert "paper full text single 135 27 3" in lines and "default all average 135 27 3" in lines
    assert "complete link, full text" in (tmp_path / "quality.svg").read_text()


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("organize", "missing.jsonl"), "missing.jsonl"),
        (("organize", "-", "--linkage", "single"), "needs --method paper"),
        (("evaluate", "-"), "two or more folders"),
        (("evaluate", "-", "--plot", "quality.txt"), ".png"),
    ],
)
def test_what_cannot_be_done_is_one_line(cli, arguments, reason):
    result = cli(*arguments, input='{"url": "https://example.org/"}')
    assert result.exit_code != 0 and result.stdout == ""
    assert reason in result.stderr and len(result.stderr.splitlines()) == 1
