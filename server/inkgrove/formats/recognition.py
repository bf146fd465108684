"""Tells a file's format from its content, and hands it to that format's reader."""

import io
from pathlib import Path
from typing import IO

from inkgrove.errors import InkgroveError
from inkgrove.formats import address_lists, csv_files, json_files, netscape, source
from inkgrove.formats.reading import Options, Reading

_ZIP = b"PK\x03\x04"
_KNOWN_OTHERS = {
    b"SQLite format 3": "This is a database. An Inkgrove backup is read by `inkgrove restore`;"
    " from another program, export the bookmarks as HTML.",
    b"mozLz40": "This is one of Firefox's automatic backups. In its bookmarks manager, choose"
    " Backup or Export Bookmarks to HTML, and import that file.",
    b"bplist": "This is Safari's own bookmarks file. In Safari, choose File > Export instead.",
    b"%PDF": "This is a PDF, not a bookmarks file.",
    b"\xd0\xcf\x11\xe0": "This is an office document. Save the sheet as CSV, and import that.",
    _ZIP: "A zip file inside another is not read: unpack it first.",
}
_UNKNOWN = (
    "The format is not recognized. Inkgrove reads bookmarks HTML, JSON, JSONL, a table with a"
    " column of addresses, or a list of addresses."
)
_NO_OPTIONS = Options()


def read_file(path: Path | str, options: Options = _NO_OPTIONS) -> Reading:
    """A fault of the whole file raises InkgroveError; a fault of a row goes into `skipped`."""
    with source.naming(str(path)), source.open_file(Path(path)) as stream:
        return _read_stream(stream, options)


def read_bytes(data: bytes, name: str = "", options: Options = _NO_OPTIONS) -> Reading:
    """As `read_file`. The name serves only in messages."""
    with source.naming(name):
        return _read_stream(io.BytesIO(data), options)


def _read_stream(stream: IO[bytes], options: Options) -> Reading:
    data = source.unpacked(stream).read()
    if not data.startswith(_ZIP):
        return _read_plain(data, options)
    from inkgrove.formats import archives

    reading = Reading()
    archives.read(data, reading, lambda part: _read_plain(part, options))
    return reading


def _read_plain(data: bytes, options: Options) -> Reading:
    for start, message in _KNOWN_OTHERS.items():
        if data.startswith(start):
            raise InkgroveError(message)
    with source.decoding(options.encoding):
        text = data.decode(options.encoding).removeprefix("\ufeff")
    reading = Reading(date_order=options.date_order)
    opening = text[:4096].lstrip()
    if not text or text.isspace():
        raise source.EmptyFileError("The file is empty.")
    if "\0" in opening[:4]:
        raise InkgroveError(_UNKNOWN)
    if opening.startswith("<") and netscape.recognizes(text):
        netscape.read(text, reading)
    elif not any(reader.read(text, reading) for reader in (json_files, csv_files, address_lists)):
        page = "This is a web page or XML, not a bookmarks export. " if opening[:1] == "<" else ""
        raise InkgroveError(page + _UNKNOWN)
    return reading
