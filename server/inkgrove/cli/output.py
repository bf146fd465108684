"""Writes a command's result to a file or to standard output."""

import sys
from collections.abc import Iterable
from pathlib import Path

import click

from inkgrove import formats
from inkgrove.errors import InkgroveError
from inkgrove.files import replacing
from inkgrove.home import Home
from inkgrove.records import Bookmark

output_option = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="A file instead of standard output.",
)


def check_target(file: Path) -> None:
    library = Home.default().database.resolve()
    if file.resolve() in {Path(f"{library}{end}") for end in ("", "-wal", "-shm")}:
        raise InkgroveError(f"{file} is the library itself. Choose another file.")


def write_output(chunks: Iterable[bytes], file: Path | None) -> None:
    """A file appears only when it is complete."""
    if file is None or file == Path("-"):
        sys.stdout.buffer.writelines(chunks)
        sys.stdout.buffer.flush()
    elif file.exists() and not file.is_file():  # A pipe or a device must not be replaced.
        with file.open("wb") as stream:
            stream.writelines(chunks)
    else:
        check_target(file)
        with replacing(file.resolve()) as draft, draft.open("wb") as stream:
            stream.writelines(chunks)


def write_records(format: str, records: Iterable[Bookmark], file: Path | None) -> None:
    write_output(formats.chunks(format, records), file)
