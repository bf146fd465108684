"""Reads the files that are named on the command line, and reports their faulty rows."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from inkgrove import formats
from inkgrove.cli.common import say
from inkgrove.errors import InkgroveError
from inkgrove.formats import Skipped
from inkgrove.formats.dates import DATE_ORDERS
from inkgrove.formats.source import DEFAULT_ENCODING, MAX_BYTES, EmptyFileError, naming, open_file
from inkgrove.records import Bookmark

if TYPE_CHECKING:
    from inkgrove.formats.tagging import Tagging

Command = TypeVar("Command", bound=Callable[..., Any])

LISTED = 50
_SKIPPED_SHOWN = 5


def reading_options(command: Command) -> Command:
    order = click.option(
        "--date-order", type=click.Choice(DATE_ORDERS), help="How to read 01/02/2024."
    )
    encoding = click.option(
        "--encoding", default=DEFAULT_ENCODING, help="For files that are not UTF-8."
    )
    verbose = click.option(
        "--verbose", is_flag=True, help=f"List all skipped rows, not the first {LISTED}."
    )
    return order(encoding(verbose(command)))


def read_source(name: str, options: formats.Options) -> formats.Reading:
    if name == "-":
        return formats.read_bytes(sys.stdin.buffer.read(MAX_BYTES + 1), "", options)
    return formats.read_file(name, options)


def list_faults(name: str, skipped: list[Skipped], warnings: list[Skipped], verbose: bool) -> None:
    most = None if verbose else LISTED
    for label, rows in (("skipped", skipped), ("warning", warnings)):
        for row in rows[:most]:
            say(f"{name}, {row.place}: {label}: {row.reason}")
        if unlisted := len(rows) - len(rows[:most]):
            say(f"{name}: and {unlisted:,} more, which --verbose lists.")


def read_bookmarks(file: str, options: formats.Options, verbose: bool) -> list[Bookmark]:
    try:
        reading = read_source(file, options)
    except EmptyFileError as error:
        say(str(error))
        return []
    list_faults(file, reading.skipped, reading.warnings, verbose)
    if reading.homeless:
        say(f"Left out {len(reading.homeless):,} highlights that name no address.")
    if not reading.bookmarks and (reading.skipped or reading.homeless):
        raise InkgroveError(f"{file}: No bookmark could be read.")
    return reading.bookmarks


@contextmanager
def tagging_file(file: Path, encoding: str) -> Iterator["Tagging"]:
    """The file's rows; once they are read, reports those that had to be left out."""
    from inkgrove.formats.tagging import read_tagging

    with naming(str(file)), open_file(file) as stream:
        yield (tagging := read_tagging(stream, encoding))
    for note in tagging.notes:
        say(f"{file}: {note}")
    for skipped in tagging.skipped[:_SKIPPED_SHOWN]:
        say(f"{file}: skipped {skipped.place}: {skipped.reason}")
    if (more := len(tagging.skipped) - _SKIPPED_SHOWN) > 0:
        say(f"{file}: skipped {more:,} more.")
