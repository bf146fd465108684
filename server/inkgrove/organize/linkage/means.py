"""Clusters as their mean vectors.

Neighbours are sought in single precision, which is twice as fast. Where that leaves any doubt,
double precision decides.
"""

from typing import Any

import numpy as np

from inkgrove.organize.arrays import Floats, Indices, blocks, take_largest
from inkgrove.organize.linkage.table import best_columns

# Well above the rounding error of a single-precision dot product of unit vectors.
DOUBT = 5e-6


class Means:
    def __init__(self, vectors: Any) -> None:
        # Told apart by their attributes, so that dense input need not wait for SciPy to load.
        self.sparse = None
        if hasattr(vectors, "tocsr"):
            self.sparse = vectors.tocsr().astype(float)
            vectors = np.empty((vectors.shape[0], 0))
        elif hasattr(vectors, "dense"):
            self.sparse = vectors.sparse.astype(float) if vectors.sparse.nnz else None
            vectors = vectors.dense
        self.dense = np.array(vectors, float)
        # The living clusters, packed at the front of `rough`, and where each of them is.
        self.rough = self.dense.astype(np.float32)
        self.alive = np.arange(len(self.dense))
        self.place = self.alive.copy()
        self._columns: Any = None

    def __len__(self) -> int:
        return len(self.alive)

    def finite(self) -> bool:
        stems = 0 if self.sparse is None else self.sparse.data.sum()
        return bool(np.isfinite(self.dense.sum() + stems))

    def nearest(self, clusters: Indices) -> Indices:
        if len(clusters) == len(self.dense) and self.sparse is None:
            places, values = self._two_best_of_all()
        else:
            found = [self._two_best(clusters[block]) for block in blocks(len(clusters))]
            places, values = (np.concatenate(part) for part in zip(*found, strict=True))
        nearest = self.alive[places[:, 0]]
        unsure = np.flatnonzero(values[:, 0] - values[:, 1] < DOUBT)
        for block in blocks(len(unsure), 64):
            part = clusters[unsure[block]]
            products = (self.dense[part] @ self.dense.T).take(self.alive, axis=1)
            nearest[unsure[block]] = best_columns(self._completed(products, part), part, self.alive)
        return nearest

    def _two_best(self, clusters: Indices) -> tuple[Indices, Floats]:
        products = self.rough[self.place[clusters]] @ self.rough[: len(self)].T
        return take_largest(self._completed(products, clusters), 2)

    def _two_best_of_all(self) -> tuple[Indices, Floats]:
        """The first round, in which each product serves both its row and its column."""
        places = np.zeros((len(self), 2), np.intp)
        values = np.empty((len(self), 2), np.float32)
        for block in blocks(len(self)):
            products = self.rough[block] @ self.rough[: block.stop].T
            np.fill_diagonal(products[:, block], -np.inf)
            earlier = products[:, : block.start]
            improved = np.flatnonzero(earlier.max(axis=0) > values[: block.start, 1])
            rivals = np.hstack([values[improved], earlier.take(improved, axis=1).T])
            ranks, values[improved] = take_largest(np.ascontiguousarray(rivals), 2)
            beaten = ranks[:, 0] >= 2
            places[improved[beaten], 0] = ranks[beaten, 0] - 2 + block.start
            places[block], values[block] = take_largest(products, 2)
        return places, values

    def _completed(self, products: Floats, clusters: Indices) -> Floats:
        """Products of the dense parts, with the sparse parts' added and self-matches hidden."""
        if self.sparse is not None:
            if self._columns is None:
                self._columns = self.sparse[self.alive].T.tocsr()
            products += (self.sparse[clusters] @ self._columns).toarray()
        products[np.arange(len(clusters)), self.place[clusters]] = -np.inf
        return products

    def between(self, first: Indices, second: Indices) -> Floats:
        products: Floats = np.einsum("ij,ij->i", self.dense[first], self.dense[second])
        if self.sparse is not None:
            products += np.ravel(self.sparse[first].multiply(self.sparse[second]).sum(axis=1))
        return products

    def merge(self, kept: Indices, gone: Indices, share: Floats) -> None:
        for block in blocks(len(kept), 128):
            merged = self.dense[kept[block]] * share[block, None]
            merged += self.dense[gone[block]] * (1 - share[block, None])
            self.dense[kept[block]] = self.rough[self.place[kept[block]]] = merged
        if self.sparse is not None:
            self._merge_sparse(kept, gone, share)
        # The last clusters move into the gaps, so that the rest need not be copied.
        count = len(self) - len(gone)
        gaps = self.place[gone][self.place[gone] < count]
        movers = np.setdiff1d(self.alive[count:], gone, assume_unique=True)
        self.rough[gaps] = self.rough[self.place[movers]]
        self.alive[gaps], self.place[movers] = movers, gaps
        self.alive = self.alive[:count]

    def _merge_sparse(self, kept: Indices, gone: Indices, share: Floats) -> None:
        from scipy.sparse import csr_array

        rows, weights = np.arange(len(self.dense)), np.ones(len(self.dense))
        rows[gone], weights[kept], weights[gone] = kept, share, 1 - share
        mixing = csr_array((weights, (rows, np.arange(len(rows)))), (len(rows), len(rows)))
        self.sparse, self._columns = mixing @ self.sparse, None

    def table(self, clusters: Indices) -> Floats:
        """The similarities of these clusters with each other."""
        dense = self.dense[clusters]
        products: Floats = dense @ dense.T
        if self.sparse is not None:
            rows = self.sparse[clusters]
            columns = rows.T.tocsr()
            for block in blocks(len(clusters)):
                products[block] += (rows[block] @ columns).toarray()
        return products
