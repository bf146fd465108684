"""Reads the tree, and the bookmarks that the organizer is to look at."""

import sqlite3
from collections.abc import Iterable

from inkgrove.library.columns import LISTED, pack
from inkgrove.library.rows import load_records
from inkgrove.organize.features import PAGE_CHARACTERS
from inkgrove.organize.growth.layout import Folder, Layout
from inkgrove.records import Bookmark

_BATCH = 1_000

_FOLDERS = """SELECT f.id, coalesce(parent_id, 0), name, pinned, coalesce(own, 0),
    EXISTS (SELECT 1 FROM bookmarks b WHERE b.folder_id = f.id AND b.pinned)
    FROM folders f LEFT JOIN folder_counts ON folder_id = f.id"""
_WITH_ANCESTORS = f"""WITH RECURSIVE up (id) AS (
    SELECT * FROM {LISTED} UNION SELECT parent_id FROM up JOIN folders USING (id)
) {_FOLDERS} WHERE f.id IN up"""


def read_layout(db: sqlite3.Connection, only: Iterable[int] | None = None) -> Layout:
    """All folders, or `only` some and those above them. No bookmark's place is known yet."""
    folders, counts, holding_pins = {}, {}, []
    found = db.execute(_FOLDERS) if only is None else db.execute(_WITH_ANCESTORS, (pack([*only]),))
    for id, parent, name, pinned, own, holds_pin in found:
        folders[id], counts[id] = Folder(parent, name, bool(pinned)), own
        if holds_pin:
            holding_pins.append(id)
    counts.update(db.execute("SELECT folder_id, own FROM folder_counts WHERE folder_id = 0"))
    return Layout(folders, counts, holding_pins)


def read_bookmarks(
    db: sqlite3.Connection, ids: Iterable[int], layout: Layout | None = None
) -> dict[int, Bookmark]:
    """Those of `ids` that are not in the trash. The layout is told their places."""
    wanted, found = sorted(set(ids)), {}
    for start in range(0, len(wanted), _BATCH):
        part = wanted[start : start + _BATCH]
        listed = (pack(part),)
        loose = set(column(db, f"SELECT * FROM loose WHERE bookmark_id IN {LISTED}", *listed))
        texts = dict(
            db.execute(
                f"SELECT id, substr(text, 1, {PAGE_CHARACTERS}) FROM copies WHERE id IN {LISTED}",
                listed,
            )
        )
        for row, bookmark in load_records(db, part):
            id = row["id"]
            if not row["deleted"]:
                found[id], bookmark.text = bookmark, texts.get(id, "")
                if layout:
                    layout.know(id, row["folder_id"] or 0, row["pinned"], id in loose)
    return found


def column(db: sqlite3.Connection, query: str, *values: object) -> list[int]:
    return [value for (value,) in db.execute(query, values)]


def every_id(db: sqlite3.Connection) -> list[int]:
    return column(db, "SELECT id FROM bookmarks WHERE deleted IS NULL")


def sample_ids(db: sqlite3.Connection, size: int) -> list[int]:
    """All of a small library; of a large one, bookmarks from all through it."""
    (highest,) = db.execute("SELECT coalesce(max(id), 0) FROM bookmarks").fetchone()
    found = column(db, "SELECT id FROM bookmarks WHERE deleted IS NULL LIMIT ?", size + 1)
    if len(found) <= size:
        return found
    # Rounded, so that the sample stays the same from one save to the next, and its stems cached.
    highest -= highest % 2 ** max(highest.bit_length() - 6, 0)
    return column(
        db,
        f"""SELECT DISTINCT coalesce(
            (SELECT id FROM bookmarks WHERE id >= value AND +deleted IS NULL ORDER BY id LIMIT 1), ?
        ) FROM {LISTED}""",
        found[0],
        pack([step * highest // size for step in range(size)]),
    )


def newest_in(db: sqlite3.Connection, folder: int, most: int) -> list[int]:
    return column(
        db,
        """SELECT id FROM bookmarks WHERE folder_id IS nullif(?, 0) AND deleted IS NULL
        ORDER BY created DESC LIMIT ?""",
        folder,
        most,
    )


def unprofiled(db: sqlite3.Connection, model: str | None) -> list[int]:
    """The folders that have bookmarks but no profile fit for this model, the fullest first."""
    return column(
        db,
        """SELECT folder_id FROM folder_counts c WHERE own > 0 AND NOT EXISTS (
            SELECT 1 FROM profiles p WHERE p.folder_id = c.folder_id AND (?1 IS NULL OR model = ?1)
        ) ORDER BY own DESC""",
        model,
    )
