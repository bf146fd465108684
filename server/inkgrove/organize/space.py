"""The feature space of one library. It can be stored, so that later bookmarks join the same one."""

from array import array
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import msgspec
import numpy as np
from scipy import sparse

from inkgrove.organize.arrays import Floats, Indices
from inkgrove.organize.features import Bag
from inkgrove.organize.rows import Rows

# The part of a similarity that comes from the encoder; stems give the rest.
MEANING_SHARE = 0.55


@dataclass(frozen=True)
class Space:
    """`terms` names the sparse columns. `mean` is empty in a space of stems alone."""

    terms: list[str]
    idf: Floats
    mean: Floats

    @classmethod
    def fit(cls, bags: Iterable[Bag], vectors: Floats | None) -> tuple["Space", Rows]:
        """The space of a library, and the library's rows in it."""
        columns: dict[str, int] = {}
        weights = term_matrix(bags, columns)
        count = weights.shape[0]
        frequency = np.bincount(weights.indices, minlength=len(columns))
        idf = _idf(frequency, count)
        mean = np.empty(0) if vectors is None else vectors.sum(axis=0) / (count + 1)
        space = cls(list(columns), idf.astype(np.float32), mean.astype(np.float32))
        return space, space._rows(weights, vectors)

    def embed(self, bags: Iterable[Bag], vectors: Floats | None) -> Rows:
        """Unit rows for any bookmarks. Stems that the space lacks match nothing."""
        columns = {term: column for column, term in enumerate(self.terms)}
        return self._rows(term_matrix(bags, columns), vectors)

    def _rows(self, weights: sparse.csr_array, vectors: Floats | None) -> Rows:
        known = len(self.terms)
        # Unknown stems count as the rarest, and so still take their share of the row's length.
        idf = np.pad(
            self.idf, (0, weights.shape[1] - known), constant_values=self.idf.max(initial=1)
        )
        weights.data *= idf[weights.indices]
        stems = Rows.of(weights).unit().sparse[:, :known]
        if not self.mean.size:
            return Rows.of(stems)
        if vectors is None:
            return Rows(np.zeros((stems.shape[0], self.mean.size), np.float32), stems)
        meaning = Rows.of(vectors - self.mean).unit().dense
        return Rows(meaning * MEANING_SHARE**0.5, stems * (1 - MEANING_SHARE) ** 0.5)

    def to_bytes(self) -> bytes:
        return msgspec.msgpack.encode((self.terms, self.idf.tobytes(), self.mean.tobytes()))

    @classmethod
    def from_bytes(cls, data: bytes) -> "Space":
        terms, idf, mean = msgspec.msgpack.decode(data)
        return cls(terms, np.frombuffer(idf, np.float32), np.frombuffer(mean, np.float32))


def _idf(frequency: Indices, count: int) -> Floats:
    return np.log((count + 1) / (frequency + 1)) + 1


def term_matrix(bags: Iterable[Mapping[str, float]], columns: dict[str, int]) -> sparse.csr_array:
    """One row for each bag. New stems are added to `columns`."""
    values, indices, ends = array("f"), array("i"), array("i", [0])
    for bag in bags:
        values.extend(bag.values())
        indices.extend([columns.setdefault(stem, len(columns)) for stem in bag])
        ends.append(len(indices))
    parts = np.array(values), np.array(indices), np.array(ends)
    return sparse.csr_array(parts, shape=(len(ends) - 1, len(columns)))
