"""Remembers, as hashes alone, what was deleted for good and what has been merged already."""

import sqlite3
from hashlib import blake2b

import msgspec


def digest(*parts: object) -> bytes:
    return blake2b(msgspec.json.encode(parts, order="sorted"), digest_size=16).digest()


def quote_key(exact: str) -> str:
    """What two copies of a quote have in common after a trip through another file format."""
    return " ".join(exact.split())


def bury(db: sqlite3.Connection, *parts: str) -> None:
    db.execute("INSERT OR IGNORE INTO tombstones VALUES (?)", (digest(*parts),))


def is_buried(db: sqlite3.Connection, *parts: str) -> bool:
    found = db.execute("SELECT 1 FROM tombstones WHERE hash = ?", (digest(*parts),))
    return found.fetchone() is not None


def is_first_sight(db: sqlite3.Connection, *parts: object) -> bool:
    """True once for each distinct content."""
    return db.execute("INSERT OR IGNORE INTO receipts VALUES (?)", (digest(*parts),)).rowcount > 0
