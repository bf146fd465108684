"""Pieces of a WHERE clause over `bookmarks b`, with their parameters."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from inkgrove.library.columns import LISTED, pack


class Condition(NamedTuple):
    sql: str
    values: tuple[object, ...] = ()

    def negated(self) -> "Condition":
        return Condition(f"({self.sql}) IS NOT TRUE", self.values)


def all_of(parts: Iterable[Condition]) -> Condition:
    parts = list(parts)
    return Condition(
        " AND ".join(part.sql for part in parts) or "TRUE",
        tuple(value for part in parts for value in part.values),
    )


def in_folders(ids: list[int]) -> Condition:
    if len(ids) == 1:  # SQLite can then take the order by date from the index too.
        return Condition("b.folder_id = ?", (ids[0],))
    return Condition(f"b.folder_id IN {LISTED}", (pack(ids),))


def tagged(db: sqlite3.Connection, tag: str) -> Condition:
    """With this tag in any spelling, or with one below it, as the tag's own view lists them."""
    from inkgrove.library.tags.browsing import pages_of

    return pages_of(db, tag)
