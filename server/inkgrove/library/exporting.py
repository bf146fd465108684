"""The library's records, in the order and the folders that an export shows them."""

import sqlite3
from collections.abc import Generator

from msgspec.structs import replace

from inkgrove.library import reading
from inkgrove.library.columns import unpack
from inkgrove.library.database import snapshot
from inkgrove.library.selection import Selection
from inkgrove.records import Bookmark

FOLDER_CHOICES = ("automatic", "imported")
_BATCH = 500


def records(
    db: sqlite3.Connection, format: str, selection: Selection, folders: str, with_text: bool
) -> Generator[Bookmark, None, None]:
    if folders == "automatic":
        yield from reading.records(db, selection, with_text)
        return
    # As in the browser that it came from, a page that was filed twice stands in both folders.
    most = None if format == "html" else 1
    with snapshot(db):
        where = selection.condition(db)
        rows = db.execute(
            f"SELECT id, imported_folders FROM bookmarks b WHERE {where.sql} ORDER BY created, id",
            where.values,
        )
        places = [(path, id) for id, paths in rows for path in unpack(paths)[:most] or [[]]]
        places.sort(key=lambda place: place[0])
        for start in range(0, len(places), _BATCH):
            batch = places[start : start + _BATCH]
            found = reading.records_by_id(db, {id for _, id in batch}, with_text)
            yield from (replace(found[id], folder=path) for path, id in batch)
