"""Writes bookmarks to a file or to standard output."""

import sys
from collections.abc import Iterable
from pathlib import Path

from inkgrove import formats
from inkgrove.files import replacing
from inkgrove.records import Bookmark


def write_records(format: str, records: Iterable[Bookmark], file: Path | None) -> None:
    if file is None:
        formats.write(format, records, sys.stdout.buffer)
        sys.stdout.buffer.flush()
    elif file.exists() and not file.is_file():  # A pipe or a device must not be replaced.
        with file.open("wb") as stream:
            formats.write(format, records, stream)
    else:
        with replacing(file.resolve()) as draft, draft.open("wb") as stream:
            formats.write(format, records, stream)
