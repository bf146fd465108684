"""Keeps the stored profiles of the folders complete."""

import sqlite3
from collections.abc import Sequence
from itertools import islice

import msgspec
import numpy as np

from inkgrove.library.columns import pack
from inkgrove.library.database import snapshot, transaction
from inkgrove.library.organizer import pace
from inkgrove.library.organizer.loading import column, read_bookmarks, sample_ids, unprofiled
from inkgrove.library.organizer.vectors import STORED, vectors_of
from inkgrove.organize import features
from inkgrove.organize.encoder import Encoder, width_of
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.growth.profiles import Profile, summarize
from inkgrove.organize.growth.sketches import promising, sketch
from inkgrove.organize.rows import Floats

# A folder's newest bookmarks are enough to tell what it is about.
MEMBERS_READ = 200
# So many give a rough idea of it.
_GLANCED_AT = 10
_FOLDERS_AT_ONCE = 100


def likely(
    db: sqlite3.Connection, encoder: Encoder | None, pages: Pages, ids: list[int], also: set[int]
) -> dict[int, Profile]:
    """The profiles of the folders that might suit these bookmarks, and `also` those of others."""
    model = encoder.name if encoder else None
    missing = unprofiled(db, model)
    # After a reorganization all are missing, and the user must not wait for the whole library.
    if model and pace.many_unprofiled(len(missing)):
        missing = [*_nearest(db, model, pages, ids, missing) | also.intersection(missing)]
    make(db, encoder, missing)

    usable = "length(sketch) > 0 AND (?1 IS NULL OR model = ?1)"
    found = db.execute(f"SELECT folder_id, vector, sketch FROM profiles WHERE {usable}", (model,))
    folders, vectors, sketches = list(zip(*found, strict=True)) or ((), (), ())
    means = _joined(vectors, model) if model else np.empty((len(folders), 0))
    chosen = [folders[row] for row in promising(pages, ids, means, sketches)]
    found = db.execute(
        f"""SELECT folder_id, vector, stems FROM profiles
        WHERE {usable} AND folder_id IN (SELECT value FROM json_each(?2))""",
        (model, pack([*chosen, *also])),
    )
    return {
        id: Profile(msgspec.msgpack.decode(stems), np.frombuffer(vector, STORED))
        for id, vector, stems in found
    }


def _nearest(
    db: sqlite3.Connection, model: str, pages: Pages, ids: list[int], folders: list[int]
) -> set[int]:
    """Those of the folders whose stored vectors are nearest to any of these bookmarks'."""
    means = {}
    for folder in folders:
        found = db.execute(
            """SELECT vector FROM bookmarks CROSS JOIN vectors ON bookmark_id = id AND model = ?
            WHERE folder_id = ? AND deleted IS NULL ORDER BY created DESC LIMIT ?""",
            (model, folder, _GLANCED_AT),
        )
        if vectors := [vector for (vector,) in found]:
            means[folder] = _joined(vectors, model).mean(axis=0)
    stacked = np.reshape([*means.values()], (-1, width_of(model)))
    rows = pages.space.embed([{}] * len(means), stacked)
    best = np.argsort(-pages.of(ids).similarity(rows))[:, : pace.SHORTLIST]
    return set(np.array([*means])[best].ravel().tolist())


def _joined(vectors: Sequence[bytes], model: str) -> Floats:
    return np.frombuffer(b"".join(vectors), STORED).astype(np.float32).reshape(-1, width_of(model))


def make(db: sqlite3.Connection, encoder: Encoder | None, folders: list[int]) -> None:
    for start in range(0, len(folders), _FOLDERS_AT_ONCE):
        _make(db, encoder, folders[start : start + _FOLDERS_AT_ONCE])


def _make(db: sqlite3.Connection, encoder: Encoder | None, folders: list[int]) -> None:
    with snapshot(db):
        groups = {folder: _settled(db, folder) for folder in folders}
        bookmarks = read_bookmarks(db, (id for group in groups.values() for id in group))
        # Others go along to show the library's language.
        others = read_bookmarks(db, sample_ids(db, 30))
    vectors = vectors_of(db, bookmarks, encoder)
    bags = list(islice(features.bags([*bookmarks.values(), *others.values()]), len(bookmarks)))
    index = {id: row for row, id in enumerate(bookmarks)}
    stored = dict.fromkeys(groups, (b"", b"", b""))
    for folder, group in groups.items():
        if rows := [index[id] for id in group]:
            bag, mean = summarize(
                [bags[i] for i in rows], None if vectors is None else vectors[rows]
            )
            vector = b"" if mean is None else mean.astype(STORED).tobytes()
            stored[folder] = vector, sketch(bag), msgspec.msgpack.encode(bag)
    with transaction(db):
        for folder, group in groups.items():
            if _settled(db, folder) == group:  # Else the user has changed it meanwhile.
                db.execute(
                    "INSERT OR REPLACE INTO profiles VALUES (?, ?, ?, ?, ?)",
                    (folder, encoder.name if encoder else None, *stored[folder]),
                )


def _settled(db: sqlite3.Connection, folder: int) -> list[int]:
    return column(
        db,
        """SELECT id FROM bookmarks b WHERE folder_id IS nullif(?1, 0) AND deleted IS NULL
        AND (pinned OR ?1 AND NOT EXISTS (SELECT 1 FROM loose WHERE bookmark_id = b.id)
            AND NOT EXISTS (SELECT 1 FROM pending WHERE bookmark_id = b.id))
        ORDER BY created DESC LIMIT ?2""",
        folder,
        MEMBERS_READ,
    )
