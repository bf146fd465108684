"""Exact group-average clustering of unit vectors, in memory that grows linearly.

The average similarity of two clusters is the dot product of their mean vectors, so no matrix of
all distances is needed. And since a merger is never nearer to a third cluster than the nearer of
its parts was, all pairs that are each other's nearest neighbours can merge in one round.
"""

from typing import Any

import numpy as np

from inkgrove.organize.arrays import Floats, Indices
from inkgrove.organize.linkage.means import Means
from inkgrove.organize.linkage.table import Table

# Late rounds merge few pairs each, and are cheaper on a table of all similarities (32 MB).
TABLE_SIZE = 2048


def average_linkage(vectors: Any) -> Floats:
    """SciPy's linkage matrix for `method="average", metric="cosine"`.

    `vectors` has rows of unit length: a NumPy array, a SciPy sparse matrix or `Rows`. A row of
    zeros is at distance one from all others. Equally near pairs may merge in another order than
    SciPy's.
    """
    means = Means(vectors)
    history = _History(len(means))
    alive = history.merge_down(means, np.arange(len(means)), TABLE_SIZE)
    history.merge_down(Table(means.table(alive)), alive, 1)
    return history.matrix()


class _History:
    """The merges so far. A cluster goes by the number of one of its rows."""

    def __init__(self, count: int) -> None:
        self.sizes = np.ones(count)
        self.merges: list[tuple[float, int, int]] = []
        self.heights = np.zeros(count)

    def merge_down(self, clusters: Means | Table, names: Indices, target: int) -> Indices:
        """Merges until at most `target` clusters are left, and returns their names."""
        count = len(names)
        if count <= target:
            return names
        places = np.arange(count)
        alive, known = np.ones(count, bool), np.ones(count, bool)
        nearest = clusters.nearest(places)
        while count > target:
            # A cluster whose neighbour has merged looks again only once another has chosen it.
            chosen = np.unique(nearest[known])
            if (unknown := chosen[~known[chosen]]).size:
                nearest[unknown], known[unknown] = clusters.nearest(unknown), True
            mutual = known & known[nearest] & (nearest[nearest] == places)
            kept = np.flatnonzero(mutual & (places < nearest))
            if not kept.size:
                if unknown.size:
                    continue
                # Rounding has turned a tie into a ring of choices. Its best link is as good as any.
                ring = np.flatnonzero(known)
                kept = ring[[clusters.between(ring, nearest[ring]).argmax()]]
            gone = nearest[kept]
            share = self._record(names[kept], names[gone], clusters.between(kept, gone))
            clusters.merge(kept, gone, share)
            count -= len(kept)
            alive[gone] = known[gone] = False
            known &= alive[nearest] & ~np.isin(nearest, kept, kind="table")
            if count > target:
                nearest[kept], known[kept] = clusters.nearest(kept), True
        return names[alive]

    def _record(self, kept: Indices, gone: Indices, similarities: Floats) -> Floats:
        """Notes the merges, and returns each kept cluster's share of its merger."""
        # Rounding must not put a merger below its own parts.
        heights = np.maximum(1 - similarities, np.maximum(self.heights[kept], self.heights[gone]))
        self.heights[kept] = heights
        self.merges += zip(heights.tolist(), kept.tolist(), gone.tolist(), strict=True)
        self.sizes[kept] += self.sizes[gone]
        return 1 - self.sizes[gone] / self.sizes[kept]

    def matrix(self) -> Floats:
        """The merges by height, with SciPy's numbers for the clusters."""
        count = len(self.sizes)
        numbers, sizes = list(range(count)), [1] * count
        rows = []
        for step, (height, kept, gone) in enumerate(sorted(self.merges, key=lambda m: m[0])):
            sizes[kept] += sizes[gone]
            rows.append((*sorted((numbers[kept], numbers[gone])), height, sizes[kept]))
            numbers[kept] = count + step
        return np.array(rows, float).reshape(-1, 4)
