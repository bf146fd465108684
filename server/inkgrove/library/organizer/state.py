"""What the organizer remembers, and what is waiting for it."""

import sqlite3
from collections.abc import Callable
from typing import Any

import msgspec

from inkgrove.library.database import get_meta, set_meta, transaction

# Told what is being done, and the share of it that is done, if that is known.
Progress = Callable[[str, float | None], None]


class State(msgspec.Struct):
    # The model that the tree was made with; None for stems alone.
    model: str | None = None
    # The model that suits the library, and the library's size when that was judged.
    wanted: str | None = None
    judged_at: int = 0
    # Bookmarks filed since the tree was last tended.
    added: int = 0
    # Changes of path that earlier growth has earned, and tending has not used.
    credit: float = 0
    # The same from pages that arrived in bulk.
    bulk_credit: float = 0

    @classmethod
    def read(cls, db: sqlite3.Connection) -> "State":
        return msgspec.convert(get_meta(db, "organizer", {}), cls)

    @classmethod
    def update(cls, db: sqlite3.Connection, **fields: Any) -> None:
        with transaction(db):
            set_meta(db, "organizer", msgspec.structs.asdict(cls.read(db)) | fields)


def total(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT total(own) FROM folder_counts").fetchone()[0])


def pending(db: sqlite3.Connection, after: int = 0) -> int:
    return int(db.execute("SELECT count(*) FROM pending WHERE seq > ?", (after,)).fetchone()[0])


def last_pending(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(seq), 0) FROM pending").fetchone()[0])


def homeless(db: sqlite3.Connection, after: int = 0) -> list[int]:
    """Where in the queue the bookmarks stand that have no folder yet."""
    found = db.execute(
        """SELECT seq FROM pending CROSS JOIN bookmarks ON id = bookmark_id
        WHERE seq > ? AND folder_id IS NULL AND NOT pinned""",
        (after,),
    )
    return [seq for (seq,) in found]
