import csv
import gzip
import io

import pytest

from inkgrove.formats import tables
from tests.formats.samples import URL, only, read, urls

ROWS = [
    ["url", "title", "tags", "created"],
    [URL, 'Otters, "wild"; tame', "river, mammals", "2021-01-01 10:00"],
    ["https://example.org/b", "Two\nlines", "", ""],
]


def table(rows=ROWS, **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return buffer.getvalue()


@pytest.mark.parametrize(
    "variant",
    [
        table(delimiter=";"),
        table(delimiter="\t"),
        table(quoting=csv.QUOTE_ALL),
        table().replace("\n", "\r\n"),
        "\ufeff" + table(),
        "sep=;\n" + table(delimiter=";"),
        table([["My links", "", "", ""], [], *ROWS]),
        table([[" URL ", "TITLE", "Tags", "Created"], *ROWS[1:]]),
        table([ROWS[0], [""] * 4, ROWS[1], [], ROWS[0], ROWS[2]]),
        table([["", *reversed(row), ""] for row in ROWS]),
        table([*ROWS[:2], ROWS[2][:2]]),
    ],
)
def test_a_table_saved_again_by_a_spreadsheet_reads_the_same(variant):
    assert read(variant) == read(table())
    assert [page.title for page in read(variant).bookmarks] == [row[1] for row in ROWS[1:]]


@pytest.mark.parametrize("header", ["Titel;Adresse\n", ""])
def test_the_address_column_is_found_by_its_content(header):
    page = only(f"{header}Otters;{URL}\n")
    assert (page.url, page.title) == (URL, "Otters")


def test_a_single_column_keeps_its_commas():
    assert only(f"url\n{URL}/1,2\n").url == f"{URL}/1,2"


def test_bad_rows_are_reported_and_swallow_no_good_one():
    reading = read(
        f'url,title\n{URL}/1,"Two\nlines"\nnonsense,x\n{URL}/2,"never closed\n{URL}/3,fine\n'
        f'{URL}/4,"Quoted" start\n{URL}/5,too,many\nTotal: 5,\n{URL}/cu'
    )
    assert urls(reading) == [f"{URL}/1", f"{URL}/3", f"{URL}/4"]
    reasons = {row.place: row.reason for row in reading.skipped}
    assert list(reasons) == ["line 4", "line 5", "line 8", "line 9", "line 10"]
    assert "never closed" in reasons["line 5"]
    assert "3 cells" in reasons["line 8"]
    assert "cut off" in reasons["line 10"]


def test_a_note_beside_a_highlight_column_belongs_to_the_highlight():
    page = only(f"URL,Highlight,Note,Colour\n{URL},Paws.,Sweet,Blue\n")
    assert [(h.exact, h.note, h.color) for h in page.highlights] == [("Paws.", "Sweet", "blue")]


def test_a_gzipped_table_streams_with_line_numbers():
    stream = io.BytesIO(gzip.compress(b'Title\nUser\tTag\nann\t"a" b\n\nbob\tc\td\n'))
    faults = []
    found = tables.read_table(stream, lambda names: "tag" in names, lambda n, _: faults.append(n))
    assert (found.columns, list(found), faults) == (["user", "tag"], [(3, ["ann", '"a" b'])], [5])
