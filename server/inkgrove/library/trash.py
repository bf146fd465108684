"""Deleted bookmarks and highlights wait here, until they are restored or deleted for good."""

import os
import sqlite3
from datetime import UTC, datetime, timedelta

from inkgrove.library import pages, tombstones
from inkgrove.library.columns import LISTED, pack
from inkgrove.library.database import set_meta, transaction
from inkgrove.library.journal import Change, Edit
from inkgrove.records import timestamp

DAYS_KEPT = 30
# Set with the deletion itself, so that a crash cannot skip the erasing that follows.
ERASURE_DUE = "erasure_due"
ERASING_OPS = ("purge_bookmarks", "empty_trash")


class TrashBookmarks(Change, tag="trash_bookmarks"):
    pages: list[pages.Page]

    def apply(self, edit: Edit) -> None:
        for page in self.pages:
            row = pages.require(edit.db, page)
            edit.update("bookmarks", row["id"], deleted=row["deleted"] or timestamp())


class RestoreBookmarks(Change, tag="restore_bookmarks"):
    pages: list[pages.Page]

    def apply(self, edit: Edit) -> None:
        for page in self.pages:
            restore(edit, pages.require(edit.db, page))


class PurgeBookmarks(Change, tag="purge_bookmarks"):
    pages: list[pages.Page]

    def apply(self, edit: Edit) -> None:
        _delete_for_good(edit.db, [pages.require(edit.db, page)["id"] for page in self.pages], [])


class EmptyTrash(Change, tag="empty_trash"):
    def apply(self, edit: Edit) -> None:
        _delete_for_good(edit.db, *_deleted_before(edit.db, "9999"))


CHANGES = (TrashBookmarks, RestoreBookmarks, PurgeBookmarks, EmptyTrash)


def restore(edit: Edit, row: sqlite3.Row) -> None:
    edit.update("bookmarks", row["id"], deleted=None)
    if row["folder_id"] is not None and edit.row("folders", row["folder_id"]) is None:
        edit.update("bookmarks", row["id"], folder_id=None, pinned=0)


def expire(db: sqlite3.Connection, now: datetime | None = None) -> None:
    """Removes what has waited its time. Snapshots keep it until they rotate out."""
    cutoff = timestamp((now or datetime.now(UTC)) - timedelta(days=DAYS_KEPT))
    if any(_deleted_before(db, cutoff)):
        with transaction(db):
            _purge(db, *_deleted_before(db, cutoff))


def _deleted_before(db: sqlite3.Connection, cutoff: str) -> tuple[list[int], list[int]]:
    def expired(table: str) -> list[int]:
        found = db.execute(f"SELECT id FROM {table} WHERE deleted < ?", (cutoff,))
        return [id for (id,) in found]

    return expired("bookmarks"), expired("highlights")


def _purge(db: sqlite3.Connection, bookmarks: list[int], highlights: list[int]) -> None:
    listed = (pack(bookmarks),)
    for (key,) in db.execute(f"SELECT key FROM addresses WHERE bookmark_id IN {LISTED}", listed):
        tombstones.bury(db, key)
    for key, uid, exact in db.execute(
        f"""SELECT key, uid, exact FROM highlights h JOIN addresses USING (bookmark_id)
        WHERE h.bookmark_id IN {LISTED} OR h.id IN {LISTED}""",
        (*listed, pack(highlights)),
    ):
        tombstones.bury(db, key, uid)
        tombstones.bury(db, key, tombstones.quote_key(exact))
    db.execute(f"DELETE FROM highlights WHERE id IN {LISTED}", (pack(highlights),))
    db.execute(f"DELETE FROM search WHERE rowid IN {LISTED}", listed)
    db.execute(f"DELETE FROM bookmarks WHERE id IN {LISTED}", listed)


def _delete_for_good(db: sqlite3.Connection, bookmarks: list[int], highlights: list[int]) -> None:
    if not (bookmarks or highlights):
        return  # Erasing costs the user their snapshots and their undo.
    _purge(db, bookmarks, highlights)
    # Journals hold earlier wordings, so nothing before this point can be undone.
    db.execute("UPDATE changes SET journal = NULL WHERE journal IS NOT NULL")
    db.execute("UPDATE changes SET result = json_remove(result, '$.tag') WHERE op LIKE '%tag%'")
    # A new value each time, so that an erasure under way does not count for this deletion too.
    set_meta(db, ERASURE_DUE, os.urandom(8).hex())
