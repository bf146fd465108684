"""Divides a very large library into regions, which are then clustered one at a time.

This is the one approximate step: two bookmarks in different regions never share an innermost
folder. It makes the time grow in step with the library, instead of with its square.
"""

import numpy as np

from inkgrove.organize.arrays import Indices
from inkgrove.organize.grouping.leaves import UNFILED, Leaves, centres, nearest_centres
from inkgrove.organize.linkage import average_linkage
from inkgrove.organize.rows import Rows

# Up to this size a library is clustered whole.
LARGEST_WHOLE = 12_000
REGION_SIZE = 6000


def divide(rows: Rows) -> list[Indices]:
    """The row numbers of each region.

    A sample is clustered, and each row joins the nearest of its folders. Folders are then gathered
    into regions along their own tree, so that related ones stay together.
    """
    if len(rows) <= LARGEST_WHOLE:
        return [np.arange(len(rows))]
    sample = Leaves(rows[np.random.default_rng(0).permutation(len(rows))[:REGION_SIZE]])
    labels = sample.labels(REGION_SIZE)
    middles = centres(sample.rows, labels) if labels.max() != UNFILED else rows[:1]
    nearest, _ = nearest_centres(rows, middles)
    # For each cluster of folders, its rows in as few regions as they fit.
    clusters = {label: _cut(np.flatnonzero(nearest == label)) for label in range(len(middles))}
    merges = average_linkage(middles)[:, :2].astype(int).tolist()
    for number, (first, second) in enumerate(merges, len(middles)):
        parts = sorted(clusters.pop(first) + clusters.pop(second), key=len)
        if len(parts[0]) + len(parts[1]) <= REGION_SIZE:
            parts[:2] = [np.concatenate(parts[:2])]
        clusters[number] = parts
    return clusters.popitem()[1]


def _cut(members: Indices) -> list[Indices]:
    """Rows that cannot be told apart still must not make one huge region."""
    return np.array_split(members, len(members) // REGION_SIZE + 1)
