"""Vectors with a dense part (meaning) and a sparse part (stems), treated as one matrix."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from inkgrove.organize.arrays import Floats, Indices, blocks

__all__ = ["Floats", "Indices", "Rows"]


@dataclass(frozen=True)
class Rows:
    """One row for each bookmark or folder. Either part may have no columns."""

    dense: Floats
    sparse: sparse.csr_array

    @classmethod
    def of(cls, matrix: Any) -> "Rows":
        """A dense or a sparse matrix as rows."""
        if sparse.issparse(matrix):
            return cls(np.empty((matrix.shape[0], 0), matrix.dtype), sparse.csr_array(matrix))
        return cls(matrix, sparse.csr_array((len(matrix), 0), dtype=matrix.dtype))

    @classmethod
    def stack(cls, parts: Sequence["Rows"]) -> "Rows":
        dense = np.vstack([part.dense for part in parts])
        return cls(dense, sparse.vstack([part.sparse for part in parts], format="csr"))

    @property
    def has_meaning(self) -> bool:
        return bool(self.dense.shape[1])

    def __len__(self) -> int:
        return len(self.dense)

    def __getitem__(self, which: slice | Indices | list[int]) -> "Rows":
        return Rows(self.dense[which], self.sparse[which])

    def similarity(self, other: "Rows") -> Floats:
        """The dot product of each of these rows with each of the others."""
        products = np.empty((len(self), len(other)), self.dense.dtype)
        for block, part in self.similarity_blocks(other):
            products[block] = part
        return products

    def similarity_blocks(self, other: "Rows") -> Iterator[tuple[slice, Floats]]:
        """The same, a few of these rows at a time."""
        columns = other.sparse.T.tocsr()
        for block in blocks(len(self)):
            products = (self.sparse[block] @ columns).toarray()
            if self.has_meaning:
                products += self.dense[block] @ other.dense.T
            yield block, products

    def mixed(self, weights: sparse.csr_array) -> "Rows":
        """One weighted sum of these rows for each row of `weights`."""
        weights = weights.astype(self.dense.dtype)
        return Rows(weights @ self.dense, weights @ self.sparse)

    def sums(self, labels: ArrayLike, count: int) -> "Rows":
        """For each label below `count`, the sum of the rows that have it."""
        places = (np.asarray(labels), np.arange(len(self)))
        return self.mixed(sparse.csr_array((np.ones(len(self)), places), (count, len(self))))

    def norms(self) -> Floats:
        squares = np.einsum("ij,ij->i", self.dense, self.dense) + self.sparse.power(2).sum(axis=1)
        norms: Floats = np.sqrt(squares)
        return norms

    def scaled(self, factors: Floats) -> "Rows":
        """Each row times its factor."""
        factors = factors.astype(self.dense.dtype)
        scaled = self.sparse.copy()
        scaled.data *= np.repeat(factors, np.diff(scaled.indptr))
        return Rows(self.dense * factors[:, None], scaled)

    def unit(self) -> "Rows":
        """Rows of length one; an empty row stays empty."""
        return self.scaled(1 / np.maximum(self.norms(), 1e-9))

    def pruned(self, terms: int) -> "Rows":
        """Without all but the `terms` heaviest stems of each row."""
        matrix = self.sparse.copy()
        for row in np.flatnonzero(np.diff(matrix.indptr) > terms):
            values = matrix.data[matrix.indptr[row] : matrix.indptr[row + 1]]
            values[np.argpartition(values, -terms)[:-terms]] = 0
        matrix.eliminate_zeros()
        return Rows(self.dense, matrix)
