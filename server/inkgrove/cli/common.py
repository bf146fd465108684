"""What the commands share."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from inkgrove.home import Home

_CONTROLS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


@contextmanager
def library() -> Iterator[tuple[Home, sqlite3.Connection]]:
    from inkgrove.library.database import connect

    home = Home.default()
    with closing(connect(home.database)) as db:
        yield home, db


def printable(text: str, width: int | None = None) -> str:
    """One line, with nothing in it that a terminal would act on."""
    text = _CONTROLS.sub(" ", text).strip()
    return text if width is None or len(text) <= width else text[: width - 1].rstrip() + "…"


def say(message: str) -> None:
    click.echo(printable(message), err=True)
