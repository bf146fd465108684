"""Reads whole bookmark records, for exports and for the organizer."""

import sqlite3
from collections.abc import Iterable, Iterator

from inkgrove.library import folders
from inkgrove.library.database import snapshot
from inkgrove.library.rows import load_records
from inkgrove.library.selection import Selection
from inkgrove.records import Bookmark

_BATCH = 500
_EVERYTHING = Selection()


def records(
    db: sqlite3.Connection,
    selection: Selection = _EVERYTHING,
    with_text: bool = False,
) -> Iterator[Bookmark]:
    """Streams one state of the library, each folder's bookmarks together and oldest first."""
    with snapshot(db):
        ids = _ordered(db, selection)
        for start in range(0, len(ids), _BATCH):
            yield from records_by_id(db, ids[start : start + _BATCH], with_text).values()


def records_by_id(
    db: sqlite3.Connection, ids: Iterable[int], with_text: bool = False
) -> dict[int, Bookmark]:
    return {row["id"]: page for row, page in filed_records(db, list(ids), with_text)}


def filed_records(
    db: sqlite3.Connection, ids: list[int], with_text: bool = False
) -> list[tuple[sqlite3.Row, Bookmark]]:
    with snapshot(db):
        found = load_records(db, ids, with_text)
        paths = folders.paths(db, {row["folder_id"] for row, _ in found})
    for row, page in found:
        page.folder = list(paths[row["folder_id"]])
    return found


def _ordered(db: sqlite3.Connection, selection: Selection) -> list[int]:
    where = selection.condition(db)
    rows = db.execute(
        f"SELECT id, folder_id FROM bookmarks b WHERE {where.sql} ORDER BY created, id",
        where.values,
    ).fetchall()
    ranks = {id: rank for rank, id in enumerate(folders.Tree(db).walk())}
    rows.sort(key=lambda row: ranks.get(row[1], len(ranks)))
    return [id for id, _ in rows]
