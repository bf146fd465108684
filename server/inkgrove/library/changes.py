"""Applies the user's changes: each whole or not at all, once only, and undoably."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from inkgrove.errors import InkgroveError, StorageError
from inkgrove.library.columns import pack, unpack
from inkgrove.library.database import transaction
from inkgrove.library.journal import Change, Edit

UNDOABLE = 1_000


def kinds() -> tuple[type[Change], ...]:
    # Imported here because these modules record edits of their own through this one.
    from inkgrove.library import arranging, editing, saving, tags, trash, undoing

    return (
        saving.Save,
        *editing.CHANGES,
        *arranging.CHANGES,
        *trash.CHANGES,
        *tags.CHANGES,
        undoing.Undo,
    )


def parse(decoded: Any) -> Change:
    try:
        change: Change = msgspec.convert(decoded, _any_change())
    except msgspec.ValidationError as error:
        raise InkgroveError(f"Not a valid change: {error}") from None
    return change


def apply(db: sqlite3.Connection, change: Change) -> dict[str, Any]:
    """Returns the change's id and results; for a repeat, those of the first time."""
    id = change.id or os.urandom(16).hex()
    with transaction(db):
        if done := db.execute("SELECT result FROM changes WHERE id = ?", (id,)).fetchone():
            return {"id": id, **unpack(done["result"])}
        with recording(db, id, str(change.__struct_config__.tag)) as edit:
            result = change.apply(edit) or {}
        db.execute("UPDATE changes SET result = ? WHERE id = ?", (pack(result), id))
    return {"id": id, **result}


def apply_each(db: sqlite3.Connection, decoded: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Applies changes in order, in one commit. One that is refused does not stop the rest."""
    results = []
    with transaction(db):
        for item in decoded:
            try:
                results.append({"ok": True, **apply(db, parse(item))})
            except StorageError:
                raise
            except InkgroveError as error:
                results.append({"ok": False, "id": item.get("id"), "message": str(error)})
    return results


@contextmanager
def recording(db: sqlite3.Connection, id: str, op: str) -> Iterator[Edit]:
    """A transaction whose edits `undo` can take back by this id."""
    with transaction(db):
        edit = Edit(db)
        yield edit
        edit.finish()
        seq = db.execute(
            "INSERT INTO changes (id, op, result, journal) VALUES (?, ?, '{}', ?)",
            (id, op, msgspec.msgpack.encode(edit.entries)),
        ).lastrowid
        db.execute(
            "UPDATE changes SET journal = NULL WHERE journal IS NOT NULL AND seq <= ? - ?",
            (seq, UNDOABLE),
        )


@cache
def _any_change() -> Any:
    return reduce(or_, kinds())
