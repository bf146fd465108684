"""Narrows thousands of folders down to those worth comparing a page with, at array speed."""

import zlib
from collections.abc import Iterable, Sequence
from math import hypot

import numpy as np
from scipy import sparse

from inkgrove.organize.features import Bag
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.rows import Floats, Rows

# For each page: this many by their stems, and as many by their meaning.
CANDIDATES = 100
_SLOTS = 2**20
_ENTRY = np.dtype([("slot", "<u4"), ("weight", "<f2")])


def sketch(bag: Bag) -> bytes:
    """A bag of unit length, with each stem hashed."""
    entries = np.empty(len(bag), _ENTRY)
    entries["slot"] = _slots(bag)
    entries["weight"] = np.array(list(bag.values())) / (hypot(*bag.values()) or 1)
    return entries.tobytes()


def promising(pages: Pages, ids: list[int], vectors: Floats, sketches: Sequence[bytes]) -> set[int]:
    """The positions of the profiles that any of these bookmarks is much like."""
    if len(sketches) <= 2 * CANDIDATES:
        return set(range(len(sketches)))
    entries = np.frombuffer(b"".join(sketches), _ENTRY)
    ends = np.cumsum([0, *map(len, sketches)]) // _ENTRY.itemsize
    rarity = np.log(len(sketches) / (1 + np.bincount(entries["slot"], minlength=_SLOTS)))
    weights = entries["weight"] * rarity[entries["slot"]]
    folders = sparse.csr_array((weights, entries["slot"], ends), (len(sketches), _SLOTS))
    rows, slots = pages.of(ids), np.array(_slots(pages.space.terms), int)
    stems = rows.sparse
    asked = sparse.csr_array((stems.data, slots[stems.indices], stems.indptr), (len(ids), _SLOTS))
    tables = [(folders @ asked.T).toarray()]
    if pages.has_meaning:
        tables.append(Rows.of(vectors - pages.space.mean).unit().dense @ rows.dense.T)
    best = (np.argpartition(table, -CANDIDATES, axis=0)[-CANDIDATES:] for table in tables)
    return {position for part in best for position in part.ravel().tolist()}


def _slots(stems: Iterable[str]) -> list[int]:
    return [zlib.crc32(stem.encode()) % _SLOTS for stem in stems]
