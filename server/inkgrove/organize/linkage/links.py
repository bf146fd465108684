"""The pairs of clusters whose similarity is above a floor.

A merger is above the floor with a third cluster only if one of its parts was. So every merge down
to the floor can be found among these few pairs, with no further search.
"""

import numpy as np

from inkgrove.organize.arrays import Floats, Indices, blocks
from inkgrove.organize.linkage.means import Means
from inkgrove.organize.linkage.table import TIE, Pairs

# The floor is set so that a cluster has about this many links, judging by one cluster in so many.
LINKS_EACH = 16
SAMPLED = 64
# Links are weighed in single precision, which is twice as fast. Where two are closer than this,
# well above the rounding error, double precision decides.
DOUBT = 5e-6


class Links:
    def __init__(self, means: Means) -> None:
        self._means = means
        self._floor = _floor(means)
        found = []
        for block in blocks(len(means)):
            products = means.rough_products(block, slice(block.start, None))
            places = np.flatnonzero(products > self._floor - DOUBT)
            rows, columns = np.divmod(places, products.shape[1])
            once = rows < columns
            rows, columns = rows[once] + block.start, columns[once] + block.start
            found.append((rows, columns, products.ravel()[places[once]]))
        self._first, self._second, self._values = map(np.concatenate, zip(*found, strict=True))

    def pairs(self) -> Pairs | None:
        """Those that are each other's nearest, while there are any above the floor."""
        first, second, values = self._first, self._second, self._values
        best = self._best(first, second, values) - DOUBT
        at_first, at_second = values >= best[first], values >= best[second]
        # Only a cluster with a link that may be the best at both ends can merge in this round.
        ready = np.zeros(len(self._means), bool)
        both = np.flatnonzero(at_first & at_second)
        ready[first[both]] = ready[second[both]] = True
        close = np.flatnonzero(at_first & ready[first] | at_second & ready[second])
        first, second = first[close], second[close]
        values = self._means.between(first, second)
        best = self._best(first, second, values) - TIE
        mutual = (values > self._floor) & (values >= best[first]) & (values >= best[second])
        mutual &= ready[first] & ready[second]
        first, second, values = first[mutual], second[mutual], values[mutual]
        # Among equals the order is that of `best_columns`, for the same reason.
        rank = -(first ^ second).astype(float)
        best = self._best(first, second, rank)
        chosen = (rank == best[first]) & (rank == best[second])
        return (first[chosen], second[chosen], values[chosen]) if chosen.any() else None

    def _best(self, first: Indices, second: Indices, values: Floats) -> Floats:
        """For each cluster, the highest value among its links."""
        best = np.full(len(self._means), -np.inf, values.dtype)
        np.maximum.at(best, first, values)
        np.maximum.at(best, second, values)
        return best

    def merge(self, kept: Indices, gone: Indices, share: Floats) -> None:
        self._means.merge(kept, gone, share)
        count = len(self._means)
        owner, merged = np.arange(count), np.zeros(count, bool)
        owner[gone] = kept
        merged[kept] = merged[gone] = True
        touched = merged[self._first] | merged[self._second]
        changed, same = np.flatnonzero(touched), np.flatnonzero(~touched)
        ends = owner[self._first[changed]], owner[self._second[changed]]
        keys = np.sort((np.minimum(*ends) * count + np.maximum(*ends))[ends[0] != ends[1]])
        first, second = np.divmod(keys[np.diff(keys, prepend=-1) > 0], count)
        values = self._means.between(first, second, rough=True)
        strong = np.flatnonzero(values > self._floor - DOUBT)
        self._first = np.concatenate([self._first[same], first[strong]])
        self._second = np.concatenate([self._second[same], second[strong]])
        self._values = np.concatenate([self._values[same], values[strong]])


def _floor(means: Means) -> float:
    """Just above the value found, because any number of pairs may share that."""
    sample = np.random.default_rng(0).permutation(len(means))[: len(means) // SAMPLED + 1]
    wanted = len(sample) * (LINKS_EACH + 1)
    top = np.empty(0, np.float32)
    for block in blocks(len(sample)):
        products = means.rough_products(sample[block], slice(None))
        top = np.concatenate([top, products.ravel()])
        top = np.partition(top, max(len(top) - wanted, 0))[-wanted:]
    return float(top.min()) + 2 * DOUBT
