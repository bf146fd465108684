"""Reads a bookmark file that is named on the command line, and reports its faulty rows."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

import click

from inkgrove import formats
from inkgrove.cli.common import printable
from inkgrove.formats import Skipped
from inkgrove.formats.dates import DATE_ORDERS
from inkgrove.formats.source import DEFAULT_ENCODING, MAX_BYTES

Command = TypeVar("Command", bound=Callable[..., Any])

LISTED = 50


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
            click.echo(printable(f"{name}, {row.place}: {label}: {row.reason}"), err=True)
        if unlisted := len(rows) - len(rows[:most]):
            click.echo(
                printable(f"{name}: and {unlisted:,} more, which --verbose lists."), err=True
            )
