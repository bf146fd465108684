"""Housekeeping that no user waits for: snapshots, the trash's expiry, and erasing for good."""

import sqlite3

from inkgrove.home import Home
from inkgrove.library import organizer, snapshots, tags, trash
from inkgrove.library.database import empty_log, get_meta, transaction


def daily(home: Home, db: sqlite3.Connection) -> None:
    """Quick when there is nothing to do, so it can be called often."""
    erase_if_due(home, db)
    if not home.is_demo:
        snapshots.daily(home)
    trash.expire(db)


def erase_if_due(home: Home, db: sqlite3.Connection) -> None:
    """Removes every trace of what was deleted for good: index, log and snapshots."""
    if not (due := get_meta(db, trash.ERASURE_DUE)):
        return
    with transaction(db):
        organizer.forget(db)
        tags.forget(db)
        # FTS5 only marks a row as deleted; its words stay until the index is rewritten.
        db.execute("INSERT INTO search (search) VALUES ('optimize')")
    snapshots.scrub(home)
    if not empty_log(home.database):
        return  # The log still holds the words, so the next round tries again.
    with transaction(db):
        if get_meta(db, trash.ERASURE_DUE) == due:
            db.execute("DELETE FROM meta WHERE key = ?", (trash.ERASURE_DUE,))
