"""Clusters as their mean vectors.

Neighbours are sought in single precision, which is twice as fast. Where that leaves any doubt,
double precision decides.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from inkgrove.errors import InkgroveError
from inkgrove.organize.arrays import Floats, Indices, blocks, take_largest
from inkgrove.organize.linkage.table import best_columns

# Well above the rounding error of a single-precision dot product of unit vectors.
DOUBT = 5e-6
RIVALS = 4
# The share of rows from which a sparse column is cheaper to treat as dense.
COMMON = 0.04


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
        if self.sparse is not None:
            self._make_common_columns_dense()
        if self.dense.ndim != 2 or not (self._squared_lengths() < 1.01).all():
            raise InkgroveError("The vectors to cluster must be rows of unit length.")
        # The living clusters, packed at the front of `rough`, and where each of them is.
        self.rough = self.dense.astype(np.float32)
        self.alive = np.arange(len(self.dense))
        self.place = self.alive.copy()
        self._columns: Any = None
        # From each cluster's last search: its nearest few, and a similarity that no other exceeded.
        # No merger of those others exceeds it either. `owner` follows a rival through its merges.
        self.rivals = np.zeros((len(self.dense), RIVALS), np.intp)
        self.ceiling = np.full(len(self.dense), np.inf)
        self.owner = self.alive.copy()

    def _make_common_columns_dense(self) -> None:
        """A sparse product costs the square of each column's entries, a dense one far less each."""
        matrix: Any = self.sparse
        common = np.bincount(matrix.indices, minlength=matrix.shape[1]) > COMMON * matrix.shape[0]
        self.dense = np.hstack([self.dense, matrix[:, np.flatnonzero(common)].toarray()])
        self.sparse = matrix[:, np.flatnonzero(~common)]

    def __len__(self) -> int:
        return len(self.alive)

    def _squared_lengths(self) -> Floats:
        stems = 0 if self.sparse is None else np.ravel(self.sparse.power(2).sum(axis=1))
        lengths: Floats = np.einsum("ij,ij->i", self.dense, self.dense) + stems
        return lengths

    def nearest(self, clusters: Indices) -> Indices:
        nearest, sure = self._recall(clusters)
        if not sure.all():
            nearest[~sure] = self._search(clusters[~sure])
        return nearest

    def _recall(self, clusters: Indices) -> tuple[Indices, NDArray[np.bool]]:
        """The best of each cluster's earlier rivals, and whether no other can be as near."""
        nearest, sure = clusters.copy(), self.ceiling[clusters] < np.inf
        asking = clusters[sure]
        rivals = self.owner[self.rivals[asking]]
        values = self.between(asking.repeat(RIVALS), rivals.ravel()).reshape(-1, RIVALS)
        values[rivals == asking[:, None]] = -np.inf
        nearest[sure] = best = rivals[np.arange(len(asking)), values.argmax(axis=1)]
        others = np.where(rivals == best[:, None], self.ceiling[asking, None], values)
        sure[sure] = values.max(axis=1) > others.max(axis=1) + DOUBT
        return nearest, sure

    def _search(self, clusters: Indices) -> Indices:
        if len(clusters) == len(self.dense):
            places, values = self._best_of_all()
        else:
            found = [self._best(clusters[block]) for block in blocks(len(clusters))]
            places, values = (np.concatenate(part) for part in zip(*found, strict=True))
        self.rivals[clusters], self.ceiling[clusters] = self.alive[places[:, :-1]], values[:, -1]
        nearest = self.alive[places[:, 0]]
        unsure = np.flatnonzero(values[:, 0] - values[:, 1] < DOUBT)
        for block in blocks(len(unsure), 64):
            part = clusters[unsure[block]]
            products = (self.dense[part] @ self.dense.T).take(self.alive, axis=1)
            nearest[unsure[block]] = best_columns(self._completed(products, part), part, self.alive)
        return nearest

    def _best(self, clusters: Indices) -> tuple[Indices, Floats]:
        products = self.rough[self.place[clusters]] @ self.rough[: len(self)].T
        return take_largest(self._completed(products, clusters), RIVALS + 1)

    def _best_of_all(self) -> tuple[Indices, Floats]:
        """The first round, in which each product serves both its row and its column."""
        count = RIVALS + 1
        places = np.empty((len(self), count), np.intp)
        values = np.empty((len(self), count), np.float32)
        for block in blocks(len(self)):
            products = self.rough[block] @ self.rough[: block.stop].T
            if self.sparse is not None:
                products += (self.sparse[block] @ self.sparse[: block.stop].T).toarray()
            np.fill_diagonal(products[:, block], -np.inf)
            earlier = products[:, : block.start]
            better = np.flatnonzero(earlier.max(axis=0) > values[: block.start, -1])
            contest = np.empty((len(better), count + len(earlier)), np.float32)
            contest[:, :count], contest[:, count:] = values[better], earlier.take(better, axis=1).T
            ranks, values[better] = take_largest(contest, count)
            former = np.take_along_axis(places[better], ranks.clip(max=RIVALS), axis=1)
            places[better] = np.where(ranks < count, former, ranks - count + block.start)
            places[block], values[block] = take_largest(products, count)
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
        products = np.empty(len(first))
        for block in blocks(len(first), 128):
            products[block] = np.vecdot(self.dense[first[block]], self.dense[second[block]])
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
        self.ceiling[kept] = np.inf
        self.owner[gone] = kept
        self.owner = self.owner[self.owner]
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
