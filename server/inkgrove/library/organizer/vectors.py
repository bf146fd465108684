"""Bookmarks' vectors, each encoded once and kept in the library."""

import sqlite3
import time
import zlib
from collections.abc import Callable

import numpy as np

from inkgrove.library.columns import LISTED, pack
from inkgrove.library.database import transaction
from inkgrove.organize.encoder import Encoder, width_of
from inkgrove.organize.rows import Floats
from inkgrove.organize.vectors import Texts, encode
from inkgrove.records import Bookmark

STORED = np.dtype("<f2")
# Few enough that a save never waits long for one of these writes.
_BATCH = 1_000


def stored_vectors(
    db: sqlite3.Connection, ids: list[int], model: str
) -> dict[int, tuple[int, Floats]]:
    """The vectors that are there, each after the digest of the text that it was made from."""
    found = db.execute(
        f"""SELECT bookmark_id, digest, vector FROM vectors
        WHERE model = ? AND bookmark_id IN {LISTED}""",
        (model, pack(ids)),
    )
    return {id: (digest, np.frombuffer(vector, STORED)) for id, digest, vector in found}


def vectors_of(
    db: sqlite3.Connection,
    bookmarks: dict[int, Bookmark],
    encoder: Encoder | None,
    progress: Callable[[float], None] | None = None,
) -> Floats | None:
    """One row for each bookmark. Those that are not stored yet are encoded and stored."""
    if encoder is None:
        return None
    ids, texts = list(bookmarks), [Texts.of(bookmark) for bookmark in bookmarks.values()]
    digests = [zlib.crc32("".join(parts).encode()) for parts in texts]
    rows = {id: row for row, id in enumerate(ids)}
    vectors = np.empty((len(ids), width_of(encoder.name)), STORED)
    for id, (digest, vector) in stored_vectors(db, ids, encoder.name).items():
        if digest == digests[rows[id]]:
            vectors[rows.pop(id)] = vector
    missing = list(rows.values())
    for start in range(0, len(missing), _BATCH):
        if progress:
            progress(start / len(missing))
        part = missing[start : start + _BATCH]
        vectors[part] = encode([texts[row] for row in part], encoder)
        with transaction(db):
            db.executemany(
                """INSERT OR REPLACE INTO vectors (bookmark_id, model, digest, vector)
                SELECT id, ?, ?, ? FROM bookmarks WHERE id = ?""",
                [(encoder.name, digests[row], vectors[row].tobytes(), ids[row]) for row in part],
            )
    return vectors.astype(np.float32)


def drop_others(db: sqlite3.Connection, model: str) -> None:
    """Removes the vectors of the models that the library no longer uses."""
    stale = [seq for (seq,) in db.execute("SELECT seq FROM vectors WHERE model != ?", (model,))]
    for start in range(0, len(stale), _BATCH):
        with transaction(db):
            part = pack(stale[start : start + _BATCH])
            db.execute(f"DELETE FROM vectors WHERE seq IN {LISTED}", (part,))
        time.sleep(0.02)  # Lets a waiting save go first.
