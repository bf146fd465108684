"""Tagging data: a table of user, object and tag, or the tags in any bookmark file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO

from inkgrove.addresses import page_key
from inkgrove.errors import InkgroveError
from inkgrove.formats import source
from inkgrove.formats.reading import Options, Reading, Skipped
from inkgrove.formats.recognition import read_bytes
from inkgrove.formats.tables import Table, read_table
from inkgrove.validation import MAX_NAME

Row = tuple[str, str, str]

_COLUMNS = {
    "user": ("user", "userid", "username"),
    "object": ("object", "objectid", "item", "itemid", "resource", "url"),
    "tag": ("tag", "tagname"),
}
_NEEDS = "A tagging table has the columns user, object and tag."
# How JSON, HTML and zip files begin. Their text could pass for a header by chance.
_NOT_A_TABLE = re.compile(rb'\s*(<|{|\[\s*[{"\]])|PK\x03\x04')


@dataclass
class Tagging:
    """`rows` streams (user, object, tag) once; an untagged object has the empty tag."""

    rows: Iterator[Row]
    # A bookmark file, unlike a table, is one person's and lists their untagged pages too.
    is_table: bool = True
    # Complete once `rows` has been read.
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_tagging(stream: IO[bytes], encoding: str = source.DEFAULT_ENCODING) -> Tagging:
    """Reads a seekable file, plain or gzipped, which must stay open while `rows` is read."""
    opening = source.unpacked(stream).read(1 << 16).removeprefix(b"\xef\xbb\xbf")
    if len(opening) < 1 << 15 and not opening.strip():
        return Tagging(iter(()))
    faults = Reading()
    if not _NOT_A_TABLE.match(opening):
        table = read_table(
            stream, _is_header, lambda line, reason: faults.skip(f"line {line}", reason), encoding
        )
        if table is not None:
            return _from_table(table, faults)
    stream.seek(0)
    try:
        # Dates play no part here, so an ambiguous one must not stop the reading.
        reading = read_bytes(stream.read(), options=Options(date_order="dmy", encoding=encoding))
    except InkgroveError as error:
        if "not recognized" in str(error):
            error.args = (f"{error} {_NEEDS}",)
        raise
    first_address: dict[str, str] = {}
    rows = (
        ("", first_address.setdefault(page_key(page.url), page.url), tag)
        for page in reading.bookmarks
        for tag in page.all_tags() or [""]
    )
    return Tagging(rows, is_table=False, skipped=reading.skipped)


def _positions(columns: list[str]) -> dict[str, int]:
    return {
        column: columns.index(present[0])
        for column, names in _COLUMNS.items()
        if (present := [name for name in names if name in columns])
    }


def _is_header(columns: list[str]) -> bool:
    """Two of the three columns. Bookmark tables have addresses too, so `url` needs both others."""
    found = _positions(columns)
    by_address = "object" in found and columns[found["object"]] == "url"
    return len(found) >= (3 if by_address else 2)


def _from_table(table: Table, faults: Reading) -> Tagging:
    found = _positions(table.columns)
    for column in ("object", "tag"):
        if column not in found:
            raise InkgroveError(f'The column "{column}" is missing. {_NEEDS}')
    user_at, object_at, tag_at = found.get("user"), found["object"], found["tag"]

    def rows() -> Iterator[Row]:
        for line, cells in table:
            item, tag = cells[object_at].strip(), cells[tag_at].strip()
            if not item:
                faults.skip(f"line {line}", "The row names no object.")
            elif len(tag) > MAX_NAME:
                faults.skip(f"line {line}", f"The tag is longer than {MAX_NAME} characters.")
            else:
                yield "" if user_at is None else cells[user_at].strip(), item, tag

    notes = ['The column "user" is missing, so all rows count as one person\'s.']
    return Tagging(rows(), skipped=faults.skipped, notes=notes if user_at is None else [])
