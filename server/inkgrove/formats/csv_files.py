"""Bookmarks in tables: other programs' exports, people's own sheets, and our CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from inkgrove.errors import InkgroveError
from inkgrove.formats import extras, mappings, tables
from inkgrove.formats.dates import evident_order
from inkgrove.formats.reading import MAX_ENTRIES, Reading, check_count, split_tags
from inkgrove.records import Bookmark

_COLUMNS = ["created", "url", "title", "tags", "folder", "note", "highlights", "description"]
_EXTRAS = "inkgrove"
_FOLDER_SEPARATOR = " / "
_OURS = replace(
    mappings.GENERIC,
    name="inkgrove",
    names={"highlights": ""},  # That column is for reading; `extras` brings the real ones.
    tags=split_tags,
    folder=partial(split_tags, separator=_FOLDER_SEPARATOR),
)
_ADDRESS_NAMES = set(mappings.USUAL_NAMES["url"].split())
_ADDRESS = re.compile(r"\s*(?:https?://|www\.)\S+\s*")
# Where a formula could begin: at the start of a cell, and where a spreadsheet that expects
# another delimiter would start one. An apostrophe there makes it text.
_FORMULA = r"(\A|(?<=[;\t\r\n])(?='*=)){}(?='*\s*[-=+@＝＋－＠]|'*[\t\r])"
_UNGUARDED = re.compile(_FORMULA.format(""))
_GUARDED = re.compile(_FORMULA.format("'"))


def read(text: str, reading: Reading) -> bool:
    """False if the text is not a table of bookmarks."""

    def report(line: int, reason: str) -> None:
        reading.skip(f"line {line}", reason)

    table = tables.find_table(tables.text_lines(text), _is_header, report) or _by_content(
        text, report
    )
    if table is None:
        return False
    if "password" in table.columns:
        raise InkgroveError("This is a list of passwords, not of bookmarks. Nothing was read.")
    mapping = _OURS if _EXTRAS in table.columns else mappings.mapping_for(table.columns)
    reading.format = mapping.format_name("csv")
    reader = mappings.RowReader(mapping, table.columns, reading)
    rows = list(islice(table, MAX_ENTRIES + 1))
    check_count(len(rows))
    if (dates := reader.positions.get("created")) is not None:
        reading.date_order = reading.date_order or evident_order(cells[dates] for _, cells in rows)
    for line, cells in rows:
        if mapping is _OURS:
            _add_ours(reader, f"line {line}", cells, table.columns.index(_EXTRAS))
        else:
            reader.add(f"line {line}", cells)
    reading.skipped.sort(key=lambda row: int(row.place.removeprefix("line ")))
    return True


def _is_header(columns: list[str]) -> bool:
    return not _ADDRESS_NAMES.isdisjoint(columns) or {"highlight", "booktitle"} <= set(columns)


def _by_content(text: str, report: tables.Report) -> tables.Table | None:
    """A table whose address column has an unknown name, or none."""
    lines = islice(tables.text_lines(text), tables.HEADER_LINES)
    head = [line[: tables.MAX_HEADER_LENGTH] for line in lines]
    for number, line in enumerate(head):
        for delimiter in tables.DELIMITERS:
            cells = tables.split_line(line, delimiter)
            column = next((i for i, cell in enumerate(cells) if _ADDRESS.fullmatch(cell)), None)
            if column is None or len(cells) == 1:
                continue
            above = tables.split_line(head[number - 1], delimiter) if number else []
            named = len(above) == len(cells) and not any(map(_ADDRESS.fullmatch, above))
            # Otherwise this is one address with commas in it, or a line of a list.
            if named or column or (delimiter != "|" and not _ADDRESS.fullmatch(line)):
                header = _name_columns(above if named else [""] * len(cells), cells, column)
                lines = islice(tables.text_lines(text), number, None)
                return tables.Table(header, delimiter, lines, number, report)
        if "://" in line:
            break
    return None


def _name_columns(header: list[str], cells: list[str], address: int) -> list[str]:
    header[address] = "url"
    known = set(" ".join(mappings.USUAL_NAMES.values()).split()) | {"password"}
    names = [tables.column_name(name) for name in header]
    if set(mappings.USUAL_NAMES["title"].split()).isdisjoint(names):
        for index, cell in enumerate(cells):
            if names[index] not in known and re.search(r"[^\W\d]{2}", cell):
                header[index] = "title"
                break
    return header


def _add_ours(reader: mappings.RowReader, place: str, cells: list[str], packed: int) -> None:
    cells = [_GUARDED.sub("", cell) for cell in cells]
    bookmark = reader.bookmark(place, cells)
    reader.reading.add(place, extras.restore(bookmark, cells[packed], place, reader.reading))


def write(records: Iterable[Bookmark]) -> Iterator[str]:
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    # Without the byte-order mark, Excel garbles every letter outside ASCII.
    yield "\ufeff" + ",".join([*_COLUMNS, _EXTRAS]) + "\r\n"
    for record in records:
        writer.writerow([_UNGUARDED.sub("'", cell) for cell in _cells(record)])
        yield buffer.getvalue()
        buffer.seek(0)
        buffer.truncate()


def _cells(record: Bookmark) -> list[str]:
    tags, folder = ", ".join(record.tags), _FOLDER_SEPARATOR.join(record.folder)
    read_back = {
        "tags": _OURS.tags(tags),
        "folder": _OURS.folder(folder),
        **{
            name: mappings.text_of(getattr(record, name))
            for name in ("title", "note", "description")
        },
    }
    inexact = [name for name, value in read_back.items() if value != getattr(record, name)]
    return [
        record.created or "",
        record.url,
        record.title,
        tags,
        folder,
        record.note,
        extras.readable_highlights(record),
        record.description,
        extras.pack(record, *inexact),
    ]
