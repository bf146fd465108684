"""Clusters as their mean vectors, each with a dense part and perhaps a sparse one."""

from typing import Any

import numpy as np

from inkgrove.errors import InkgroveError
from inkgrove.organize.arrays import Floats, Indices, blocks
from inkgrove.organize.linkage.table import best_columns

# The share of rows from which a sparse column is cheaper to treat as dense.
COMMON = 0.04
# So many rows at a time stay in the processor's cache.
FEW_ROWS = 128
SPARSE_ROWS = 4096


class Means:
    def __init__(self, vectors: Any) -> None:
        # Told apart by their attributes, so that dense input need not wait for SciPy to load.
        self._sparse = None
        if hasattr(vectors, "tocsr"):
            self._sparse = vectors.tocsr().astype(float)
            vectors = np.empty((vectors.shape[0], 0))
        elif hasattr(vectors, "dense"):
            self._sparse = vectors.sparse.astype(float) if vectors.sparse.nnz else None
            vectors = vectors.dense
        self._dense = np.array(vectors, float, order="C")
        if self._sparse is not None:
            self._make_common_columns_dense()
        if self._dense.ndim != 2 or not (self._squared_lengths() < 1.01).all():
            raise InkgroveError("The vectors to cluster must be rows of unit length.")
        self._rough = self._dense.astype(np.float32)

    def _make_common_columns_dense(self) -> None:
        """A sparse product costs the square of each column's entries, a dense one far less each."""
        matrix: Any = self._sparse
        common = np.bincount(matrix.indices, minlength=matrix.shape[1]) > COMMON * matrix.shape[0]
        self._dense = np.hstack([self._dense, matrix[:, np.flatnonzero(common)].toarray()])
        self._sparse = matrix[:, np.flatnonzero(~common)]

    def __len__(self) -> int:
        return len(self._dense)

    def _squared_lengths(self) -> Floats:
        stems = 0 if self._sparse is None else np.ravel(self._sparse.power(2).sum(axis=1))
        lengths: Floats = np.vecdot(self._dense, self._dense) + stems
        return lengths

    def rough_products(self, rows: slice | Indices, columns: slice) -> Floats:
        """The similarity of each of `rows` with each of `columns`, in single precision."""
        return self._products(self._rough, rows, columns)

    def table(self) -> Floats:
        return self._products(self._dense, slice(None), slice(None))

    def _products(self, dense: Floats, rows: slice | Indices, columns: slice) -> Floats:
        products: Floats = dense[rows] @ dense[columns].T
        if self._sparse is not None:
            products += (self._sparse[rows] @ self._sparse[columns].T).toarray()
        return products

    def nearest(self) -> Indices:
        """Each cluster's nearest, by a search of all."""
        everyone, found = np.arange(len(self)), []
        for block in blocks(len(self), FEW_ROWS):
            products = self._products(self._dense, block, slice(None))
            np.fill_diagonal(products[:, block], -np.inf)
            found.append(best_columns(products, everyone[block], everyone))
        return np.concatenate(found)

    def between(self, first: Indices, second: Indices, rough: bool = False) -> Floats:
        """The similarity of each of `first` with its partner in `second`."""
        dense = self._rough if rough else self._dense
        products = np.empty(len(first), dense.dtype)
        for block in blocks(len(first), FEW_ROWS):
            rows = dense.take(first[block], axis=0), dense.take(second[block], axis=0)
            np.vecdot(*rows, out=products[block])
        if self._sparse is not None:
            for block in blocks(len(first), SPARSE_ROWS):
                shared = self._sparse[first[block]].multiply(self._sparse[second[block]])
                products[block] += np.ravel(shared.sum(axis=1))
        return products

    def products_with_sum(self, rows: Indices, weights: Floats) -> Floats:
        """Each cluster's product with the weighted sum of `rows`."""
        products: Floats = self._dense @ (weights @ self._dense[rows])
        if self._sparse is not None:
            products += self._sparse @ (weights @ self._sparse[rows])
        return products

    def gather(self, owners: Indices, weights: Floats) -> None:
        """Each owner becomes the weighted sum of the clusters that it owns."""
        mixing = self._mixing(owners, weights)
        self._rough[:] = self._dense[:] = mixing @ self._dense
        if self._sparse is not None:
            self._sparse = mixing @ self._sparse

    def _mixing(self, owners: Indices, weights: Floats) -> Any:
        from scipy.sparse import csr_array

        return csr_array((weights, (owners, np.arange(len(self)))), (len(self), len(self)))

    def merge(self, kept: Indices, gone: Indices, share: Floats) -> None:
        for block in blocks(len(kept), FEW_ROWS):
            merged = self._dense[kept[block]] * share[block, None]
            merged += self._dense[gone[block]] * (1 - share[block, None])
            self._dense[kept[block]] = self._rough[kept[block]] = merged
        if self._sparse is not None:
            rows, weights = np.arange(len(self)), np.ones(len(self))
            rows[gone], weights[kept], weights[gone] = kept, share, 1 - share
            self._sparse = self._mixing(rows, weights) @ self._sparse

    def keep(self, clusters: Indices) -> None:
        """Leaves only these, in rising order. They move up in place, which takes no new memory."""
        for block in blocks(len(clusters), FEW_ROWS):
            self._rough[block] = self._dense[block] = self._dense[clusters[block]]
        self._dense, self._rough = self._dense[: len(clusters)], self._rough[: len(clusters)]
        if self._sparse is not None:
            self._sparse = self._sparse[clusters]
