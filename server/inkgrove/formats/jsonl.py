"""Inkgrove's own format: one bookmark record a line, with nothing left out."""

from collections.abc import Iterable, Iterator

import msgspec

from inkgrove.records import Bookmark

_OMITTED_WHEN_EMPTY = ("also_imported_in", "description", "aliases", "text")


def write(records: Iterable[Bookmark]) -> Iterator[str]:
    for record in records:
        fields = msgspec.to_builtins(record)
        for name in _OMITTED_WHEN_EMPTY:
            if not fields[name]:
                del fields[name]
        if record.imported_folder is None:
            del fields["imported_folder"]
        for highlight in fields["highlights"]:
            if not highlight["context"]:
                del highlight["context"]
        yield _one_line(msgspec.json.encode(fields).decode()) + "\n"


def _one_line(line: str) -> str:
    """JSON allows these separators in a string, but many programs split lines at them."""
    for separator in "\x85\u2028\u2029":
        line = line.replace(separator, f"\\u{ord(separator):04x}")
    return line
