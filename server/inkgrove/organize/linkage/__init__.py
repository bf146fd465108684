"""Exact group-average clustering of unit vectors, in memory that grows linearly.

The average similarity of two clusters is the dot product of their mean vectors, so no matrix of
all distances is needed. And since a merger is never nearer to a third cluster than the nearer of
its parts was, all pairs that are each other's nearest neighbours can merge in one round.
"""

from typing import Any

from inkgrove.organize.arrays import Floats
from inkgrove.organize.linkage.chain import merge_along_chain
from inkgrove.organize.linkage.history import History
from inkgrove.organize.linkage.links import Links
from inkgrove.organize.linkage.means import Means
from inkgrove.organize.linkage.table import Table, mutual_pairs

# Late rounds merge few pairs each, and are cheaper on a table of all similarities.
TABLE_SIZE = 1024
# A stage that leaves this share of its clusters was held up by ties, or by a hub.
STALLED = 0.95


def average_linkage(vectors: Any) -> Floats:
    """SciPy's linkage matrix for `method="average", metric="cosine"`.

    `vectors` has rows of unit length: a NumPy array, a SciPy sparse matrix or `Rows`. A row of
    zeros is at distance one from all others. Equally near pairs may merge in another order than
    SciPy's.
    """
    means = Means(vectors)
    history = History(len(means))
    while (count := len(means)) > TABLE_SIZE:
        _merge_all(Links(means), history)
        means.keep(history.renumber())
        if len(means) > STALLED * count:
            kept, gone = mutual_pairs(means.nearest(), means.between)
            means.merge(kept, gone, history.record(kept, gone, means.between(kept, gone)))
            means.keep(history.renumber())
        if len(means) > max(STALLED * count, TABLE_SIZE):
            merge_along_chain(means, history, TABLE_SIZE)
            means.keep(history.renumber())
    _merge_all(Table(means.table()), history)
    return history.matrix()


def _merge_all(clusters: Links | Table, history: History) -> None:
    while found := clusters.pairs():
        kept, gone, similarities = found
        clusters.merge(kept, gone, history.record(kept, gone, similarities))
