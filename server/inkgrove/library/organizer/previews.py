"""A reorganization on its way from being asked for, through its preview, to being applied."""

import os
import sqlite3
from typing import Any

from inkgrove.errors import ConflictError
from inkgrove.library.database import get_meta, set_meta, transaction

_KEY = "reorganization"
_NONE = {
    "state": "none",
    "moved": 0,
    "total": 0,
    "added": [],
    "removed": [],
    "examples": [],
    "folders": [],
    "change": None,
}


def current(db: sqlite3.Connection) -> dict[str, Any]:
    return {key: value for key, value in _stored(db).items() if key != "ticket"}


def ticket(db: sqlite3.Connection) -> str | None:
    """Names the present request, so that the answer to an earlier one is not taken for its own."""
    found: str | None = _stored(db).get("ticket")
    return found


def request(db: sqlite3.Connection) -> None:
    with transaction(db):
        if current(db)["state"] not in ("working", "applying"):
            _begin(db)


def offer(db: sqlite3.Connection, asked: str | None, plan: bytes, summary: dict[str, Any]) -> None:
    with transaction(db):
        if ticket(db) == asked:
            db.execute("INSERT INTO previewed VALUES (?)", (plan,))
            set_meta(db, _KEY, summary | {"state": "ready"})


def accept(db: sqlite3.Connection) -> None:
    with transaction(db):
        if current(db)["state"] == "ready":
            set_meta(db, _KEY, current(db) | {"state": "applying"})
        elif current(db)["state"] not in ("applying", "applied"):
            raise ConflictError("No reorganization is ready to apply. Ask for a preview first.")


def take(db: sqlite3.Connection, change: str) -> bytes | None:
    """Within the transaction that applies it: the accepted plan, unless it was withdrawn."""
    if current(db)["state"] != "applying":
        return None
    set_meta(db, _KEY, current(db) | {"state": "applied", "change": change})
    ((plan,),) = db.execute("DELETE FROM previewed RETURNING plan").fetchall()
    return bytes(plan)


def discard(db: sqlite3.Connection) -> None:
    with transaction(db):
        db.execute("DELETE FROM previewed")
        db.execute("DELETE FROM meta WHERE key = ?", (_KEY,))


def outdate(db: sqlite3.Connection) -> None:
    """Drops the preview. One that is still being worked out starts again."""
    if current(db)["state"] == "working":
        _begin(db)
    else:
        discard(db)


def _begin(db: sqlite3.Connection) -> None:
    discard(db)
    set_meta(db, _KEY, {"state": "working", "ticket": os.urandom(8).hex()})


def _stored(db: sqlite3.Connection) -> dict[str, Any]:
    return _NONE | dict(get_meta(db, _KEY, {}))
