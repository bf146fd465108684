"""Edits to the library, recorded row by row so that they can be undone."""

import sqlite3
from typing import Annotated, Any

from msgspec import Meta, Struct

from inkgrove.library import derived

Id = Annotated[int, Meta(ge=0, le=2**63 - 1)]
Columns = dict[str, Any]
# Table, row id, the columns before (None: inserted) and after (None: deleted).
Entry = tuple[str, int, Columns | None, Columns | None]

_PLACEMENT = {"folder_id", "parent_id", "name", "pinned"}


class Edit:
    """Writes rows within the caller's transaction. Call `finish` before that ends."""

    def __init__(self, db: sqlite3.Connection, undoable: bool = True) -> None:
        self.db = db
        self.undoable = undoable
        self.entries: list[Entry] = []
        self._reworded: set[int] = set()

    def row(self, table: str, id: int) -> sqlite3.Row | None:
        found: sqlite3.Row | None = self.db.execute(
            f"SELECT * FROM {table} WHERE id = ?", (id,)
        ).fetchone()
        return found

    def insert(self, table: str, /, **columns: Any) -> int:
        marks = ", ".join("?" * len(columns))
        cursor = self.db.execute(
            f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})", tuple(columns.values())
        )
        id = cursor.lastrowid or 0
        self._note((table, id, None, columns), columns)
        return id

    def update(self, table: str, id: int, /, **columns: Any) -> bool:
        """Returns whether anything changed."""
        row = self.row(table, id)
        if row is None or all(row[name] == value for name, value in columns.items()):
            return False
        assignments = ", ".join(f"{name} = ?" for name in columns)
        self.db.execute(f"UPDATE {table} SET {assignments} WHERE id = ?", (*columns.values(), id))
        if table in ("bookmarks", "folders") and not _PLACEMENT.isdisjoint(columns):
            # Recorded so that an undo can tell that the user has pinned the row since.
            columns = {"pinned": row["pinned"]} | columns
        self._note((table, id, {name: row[name] for name in columns}, columns), dict(row))
        return True

    def delete(self, table: str, id: int, /) -> None:
        if row := self.row(table, id):
            self.db.execute(f"DELETE FROM {table} WHERE id = ?", (id,))
            self._note((table, id, dict(row), None), dict(row))

    def touch(self, bookmark_id: int) -> None:
        """Has the bookmark indexed, and looked at by the organizer, again."""
        self._reworded.add(bookmark_id)

    def finish(self) -> None:
        derived.refresh(self.db, sorted(self._reworded))
        self._reworded.clear()

    def _note(self, entry: Entry, row: Columns) -> None:
        if self.undoable:
            self.entries.append(entry)
        table, id, _, after = entry
        if table == "copies" or (table == "bookmarks" and not _only_placement(after)):
            self.touch(id)
        elif table in ("highlights", "addresses"):
            self.touch(row["bookmark_id"])
            self.touch((row | (after or {}))["bookmark_id"])


def _only_placement(columns: Columns | None) -> bool:
    return columns is not None and _PLACEMENT.issuperset(columns)


class Change(Struct, tag_field="op", kw_only=True):
    """One act of the user's. Its id makes sending it twice harmless, and names it for undo."""

    id: Annotated[str, Meta(max_length=200)] = ""

    def apply(self, edit: Edit) -> dict[str, Any] | None:
        raise NotImplementedError
