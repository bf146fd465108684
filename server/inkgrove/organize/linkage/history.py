"""The merges so far, and their linkage matrix."""

import numpy as np

from inkgrove.organize.arrays import Floats, Indices


class History:
    """Clusters are told by their places, which hold until `renumber` closes the gaps."""

    def __init__(self, count: int) -> None:
        # By place: the number of the cluster. Mergers follow the rows, in the order of recording.
        self._clusters = np.arange(count)
        self._alive = np.ones(count, bool)
        self._count = self._next = count
        self._parts = np.zeros((2 * count, 2), np.intp)
        self._heights = np.zeros(2 * count)
        self._sizes = np.ones(2 * count)

    def record(self, kept: Indices, gone: Indices, similarities: Floats) -> Floats:
        """Notes the merges, and returns each kept cluster's share of its merger."""
        new = np.arange(self._next, self._next + len(kept))
        first, second = self._clusters[kept], self._clusters[gone]
        self._parts[new, 0], self._parts[new, 1] = first, second
        # Rounding must not put a merger below its own parts.
        below = np.maximum(self._heights[first], self._heights[second])
        self._heights[new] = np.maximum(1 - similarities, below)
        self._sizes[new] = self._sizes[first] + self._sizes[second]
        self._clusters[kept], self._alive[gone] = new, False
        self._next += len(kept)
        return self._sizes[first] / self._sizes[new]

    def renumber(self) -> Indices:
        """Gives the living clusters the first places, and returns their former ones."""
        places = np.flatnonzero(self._alive)
        self._clusters, self._alive = self._clusters[places], self._alive[places]
        return places

    def matrix(self) -> Floats:
        """The merges by height, with SciPy's numbers for the clusters."""
        order = self._count + np.argsort(self._heights[self._count : self._next], kind="stable")
        numbers = np.arange(self._next)
        numbers[order] = np.arange(self._count, self._next)
        parts = np.sort(numbers[self._parts[order]], axis=1)
        return np.column_stack([parts, self._heights[order], self._sizes[order]])
