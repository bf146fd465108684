"""Tagging data as arrays: who put which tag on which object."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]

# The number of the user with an empty name.
NOBODY = 0


@dataclass(frozen=True)
class Corpus:
    """Three parallel arrays with one entry for each use of a tag."""

    names: list[str]
    users: Ints
    objects: Ints
    tags: Ints
    # Objects with no tag count too.
    object_count: int

    @classmethod
    def from_rows(cls, rows: Iterable[Sequence[str]]) -> "Corpus":
        """From (user, object, tag). An empty tag only says that the object exists."""
        user_ids = defaultdict(count(1).__next__, {"": NOBODY})
        object_ids: dict[str, int] = defaultdict(count().__next__)
        tag_ids = defaultdict(count().__next__, {"": -1})
        flat = array("i")
        for user, item, tag in rows:
            flat.extend((user_ids[user], object_ids[item], tag_ids[tag]))
        table = np.frombuffer(flat, np.intc).reshape(-1, 3)
        users, objects, tags = table[table[:, 2] >= 0].T
        # Numbering tags by name makes every tie, and so the tree, independent of the row order.
        names = sorted(tag_ids)[1:]
        renumbered = np.argsort([tag_ids[name] for name in names]).astype(np.int32)
        return cls(names, users.copy(), objects.copy(), renumbered[tags], len(object_ids))

    def renamed(self, names: list[str], new_ids: Ints) -> "Corpus":
        """With tag i turned into tag `new_ids[i]`, or left out where that is negative."""
        tags = new_ids[self.tags].astype(np.int32)
        kept = tags >= 0
        return Corpus(names, self.users[kept], self.objects[kept], tags[kept], self.object_count)

    def names_where(self, chosen: NDArray[np.bool_]) -> list[str]:
        """The tags of the chosen uses."""
        return [self.names[tag] for tag in np.flatnonzero(np.bincount(self.tags[chosen]))]

    def vectors(self) -> csr_array:
        """The tag vectors: how often each tag (row) was put on each object (column)."""
        shape = (len(self.names), self.object_count)
        return tally(self.tags, self.objects, shape)


def tally(rows: Ints, columns: Ints, shape: tuple[int, int]) -> csr_array:
    """How often each (row, column) occurs."""
    return csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape=shape)


def row_sizes(matrix: csr_array) -> Ints:
    sizes: Ints = np.diff(matrix.indptr)
    return sizes


def row_numbers(matrix: csr_array) -> Ints:
    """The row of each stored entry."""
    return np.repeat(np.arange(matrix.shape[0], dtype=np.int32), row_sizes(matrix))
