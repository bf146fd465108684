"""The library's vectors in memory, kept current by reading only what is new."""

import sqlite3

import numpy as np

from inkgrove.library.organizer.vectors import STORED
from inkgrove.organize.encoder import WIDTH, width_of
from inkgrove.organize.rows import Floats

_BATCH = 5_000


class Index:
    """Rows are only ever added. One that was replaced or deleted has lost its `seq`.

    Of a pair of models, only the first one's part is kept.
    """

    def __init__(self, model: str) -> None:
        self.model = model
        self._size = 0
        self._seqs = np.empty(0, np.int64)
        self._vectors: Floats = np.empty((0, WIDTH), np.float32)

    def refresh(self, db: sqlite3.Connection) -> None:
        last = int(self._seqs[self._size - 1]) if self._size else 0
        (coming,) = db.execute("SELECT count(*) FROM vectors WHERE seq > ?", (last,)).fetchone()
        if self._size + coming > len(self._seqs):
            room = self._size + coming + _BATCH
            self._seqs = _grown(self._seqs[: self._size], room)
            self._vectors = _grown(self._vectors[: self._size], room)
        found = db.execute(
            "SELECT seq, vector FROM vectors WHERE seq > ? AND +model = ? ORDER BY seq LIMIT ?",
            (last, self.model, coming),
        )
        while rows := found.fetchmany(_BATCH):
            part = slice(self._size, self._size + len(rows))
            self._seqs[part] = [seq for seq, _ in rows]
            packed = b"".join(vector for _, vector in rows)
            vectors = np.frombuffer(packed, STORED).reshape(-1, width_of(self.model))
            self._vectors[part] = vectors[:, :WIDTH]
            self._size = part.stop

    def scores(self, vector: Floats) -> Floats:
        return self._vectors[: self._size] @ vector[:WIDTH].astype(np.float32)

    def best(self, db: sqlite3.Connection, scores: Floats, most: int) -> dict[int, float]:
        """The bookmarks with the highest scores, without those in the trash."""
        found: dict[int, float] = {}
        top = np.arange(len(scores))
        if len(top) > _BATCH:
            top = np.argpartition(-scores, _BATCH)[:_BATCH]
        for row in top[np.argsort(-scores[top])]:
            if len(found) == most:
                break
            live = db.execute(
                """SELECT id FROM vectors JOIN bookmarks ON id = bookmark_id
                WHERE seq = ? AND deleted IS NULL""",
                (int(self._seqs[row]),),
            ).fetchone()
            if live:
                found[live["id"]] = float(scores[row])
        return found


def _grown(array: np.ndarray, length: int) -> np.ndarray:
    grown = np.empty((length, *array.shape[1:]), array.dtype)
    grown[: len(array)] = array
    return grown
