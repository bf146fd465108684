"""Finds the bookmark that an address or an id names."""

import sqlite3
from collections.abc import Iterable

from inkgrove.addresses import page_key
from inkgrove.errors import NotFoundError
from inkgrove.library.journal import Id

# The extension names a page by address, since it must work while the server is down.
Page = Id | str


def by_address(db: sqlite3.Connection, urls: Iterable[str]) -> sqlite3.Row | None:
    """The bookmark of the first address that has one, whether in the trash or not."""
    return by_key(db, map(page_key, urls))


def by_key(db: sqlite3.Connection, keys: Iterable[str]) -> sqlite3.Row | None:
    for key in keys:
        row: sqlite3.Row | None = db.execute(
            "SELECT b.* FROM addresses a JOIN bookmarks b ON b.id = a.bookmark_id WHERE key = ?",
            (key,),
        ).fetchone()
        if row:
            return row
    return None


def require(db: sqlite3.Connection, page: Page) -> sqlite3.Row:
    row: sqlite3.Row | None
    if isinstance(page, str):
        row = by_address(db, [page])
    else:
        row = db.execute("SELECT * FROM bookmarks WHERE id = ?", (page,)).fetchone()
    if row is None:
        raise NotFoundError(f"The library has no bookmark {str(page)[:200]}.")
    return row
