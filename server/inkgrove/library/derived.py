"""Keeps what follows from a bookmark in step with it: index, taggings and the organizer's queue."""

import sqlite3

from inkgrove.library.columns import LISTED, pack
from inkgrove.library.rows import load_records
from inkgrove.library.search.index import index_row

_BATCH = 500


def refresh(db: sqlite3.Connection, ids: list[int]) -> None:
    if not ids:
        return
    # All deleting comes first, because it makes FTS5 write out what it has gathered so far.
    listed = (pack(ids),)
    db.execute(f"DELETE FROM search WHERE rowid IN {LISTED}", listed)
    for table in ("taggings", "imported", "pending"):
        db.execute(f"DELETE FROM {table} WHERE bookmark_id IN {LISTED}", listed)
    for start in range(0, len(ids), _BATCH):
        _derive(db, ids[start : start + _BATCH])


def _derive(db: sqlite3.Connection, ids: list[int]) -> None:
    live = [(row["id"], page) for row, page in load_records(db, ids, True) if not row["deleted"]]
    db.executemany(
        """INSERT INTO search (rowid, marks, tags, title, address, body, facets)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        ((id, *index_row(page)) for id, page in live),
    )
    db.executemany(
        "INSERT OR IGNORE INTO taggings VALUES (?, ?)",
        ((id, tag) for id, page in live for tag in page.all_tags()),
    )
    db.executemany(
        "INSERT OR IGNORE INTO imported VALUES (?, ?)",
        (
            (id, pack(path))
            for id, page in live
            for path in (page.imported_folder, *page.also_imported_in)
            if path
        ),
    )
    db.executemany("INSERT INTO pending (bookmark_id) VALUES (?)", ((id,) for id, _ in live))
