"""The feature space of one library. Later bookmarks can be placed in the same one."""

from array import array
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress

import numpy as np
from scipy import sparse

from inkgrove.organize.arrays import Floats, Indices, blocks
from inkgrove.organize.compounds import COMMON_FROM, with_parts
from inkgrove.organize.encoder import Encoder
from inkgrove.organize.features import Bag
from inkgrove.organize.rows import Rows

# The part of a similarity that comes from the encoder; stems give the rest.
MEANING_SHARE = 2 / 3
# A library's few broadest contrasts would drown the finer ones, so they are damped a little.
DAMPED_AXES = 10
DAMPING = 0.35
LEAST_FOR_DAMPING = 100
# Likeness is measured from the library's average page. Among a few pages on one subject that would
# leave nothing in common, so the average also counts this many pages on every subject.
WORLD_PAGES = 10
_WORLD = (
    "How to cook rice. Election results by region. A history of the violin. Fixing a leaking tap. "
    "Symptoms of flu. Cheap flights in spring. Sorting a list in code. Football transfer news. "
    "What black holes are. Writing a good cover letter. Review of a new novel. Caring for a cat. "
    "Tax on savings. Drawing with pencils. Your rights as a tenant. Teaching children to read"
)


@lru_cache(maxsize=2)
def world(encoder: Encoder) -> Floats:
    """The average vector of texts on all kinds of subjects."""
    mean: Floats = encoder.encode_built_in(_WORLD.split(". ")).mean(axis=0)
    return mean


@dataclass(frozen=True)
class Space:
    """`terms` names the sparse columns.

    A space of stems alone has an empty `mean` and `axes`, and only such a one has `common` stems.
    """

    terms: list[str]
    common: frozenset[str]
    idf: Floats
    mean: Floats
    axes: Floats

    @classmethod
    def fit(
        cls, bags: Iterable[Bag], vectors: Floats | None, encoder: Encoder | None = None
    ) -> tuple["Space", Rows]:
        """The space of a library, and the library's rows in it."""
        columns: dict[str, int] = {}
        weights = term_matrix(bags, columns)
        count = weights.shape[0]
        common: frozenset[str] = frozenset()
        if vectors is None:
            common = frozenset(compress(columns, _frequency(weights) >= COMMON_FROM))
            weights = with_parts(weights, columns, common)
        idf = np.log((count + 1) / (_frequency(weights) + 1)) + 1
        mean, axes = np.empty(0, np.float32), np.empty((0, 0), np.float32)
        if vectors is not None:
            prior = WORLD_PAGES * world(encoder) if encoder else 0
            mean = (vectors.sum(axis=0) + prior) / (count + (WORLD_PAGES if encoder else 1))
            axes = _broadest_axes(vectors, mean)
        space = cls(list(columns), common, *(part.astype(np.float32) for part in (idf, mean, axes)))
        return space, space._rows(weights, vectors)

    def embed(self, bags: Iterable[Bag], vectors: Floats | None) -> Rows:
        """Unit rows for any bookmarks. Stems that the space lacks match nothing."""
        columns = {term: column for column, term in enumerate(self.terms)}
        return self._rows(with_parts(term_matrix(bags, columns), columns, self.common), vectors)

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
        meaning = np.empty(vectors.shape, np.float32)
        for block in blocks(len(vectors), 4096):
            centred = vectors[block] - self.mean
            meaning[block] = Rows.of(centred - centred @ self.axes.T @ self.axes).unit().dense
        meaning *= MEANING_SHARE**0.5
        return Rows(meaning, stems * (1 - MEANING_SHARE) ** 0.5)


def _broadest_axes(vectors: Floats, mean: Floats) -> Floats:
    """The principal axes, each so long that subtracting a projection on it damps it as wanted."""
    if len(vectors) < LEAST_FOR_DAMPING:
        return np.empty((0, len(mean)))
    centred = vectors - mean
    # The product of either side has the same eigenvalues, and the smaller is far quicker to solve.
    side = centred if len(centred) < len(mean) else centred.T
    variances, axes = np.linalg.eigh((side @ side.T).astype(float))
    # With few distinct pages there is no finer contrast, and nothing is damped.
    floor = variances[-DAMPED_AXES - 1]
    if floor < 1e-3:
        return np.empty((0, len(mean)))
    variances, axes = variances[-DAMPED_AXES:], axes[:, -DAMPED_AXES:]
    if side is centred:
        axes = centred.T @ axes / np.sqrt(variances)
    kept = (floor / variances) ** (DAMPING / 2)
    scaled: Floats = (axes * np.sqrt(1 - kept)).T
    return scaled


def _frequency(weights: sparse.csr_array) -> Indices:
    return np.bincount(weights.indices, minlength=weights.shape[1])


def term_matrix(bags: Iterable[Mapping[str, float]], columns: dict[str, int]) -> sparse.csr_array:
    """One row for each bag. New stems are added to `columns`."""
    values, indices, ends = array("f"), array("i"), array("i", [0])
    for bag in bags:
        values.extend(bag.values())
        indices.extend([columns.setdefault(stem, len(columns)) for stem in bag])
        ends.append(len(indices))
    parts = np.array(values), np.array(indices), np.array(ends)
    return sparse.csr_array(parts, shape=(len(ends) - 1, len(columns)))
