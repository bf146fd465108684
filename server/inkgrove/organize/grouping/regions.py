"""Divides a very large library into regions, which are then clustered one at a time.

This is the one approximate step: two bookmarks in different regions never share an innermost
folder. It makes the time grow in step with the library, instead of with its square.
"""

import numpy as np

from inkgrove.organize.arrays import Indices
from inkgrove.organize.grouping.leaves import centres, nearest_centres
from inkgrove.organize.rows import Rows

# Up to this size a library is clustered whole.
LARGEST_WHOLE = 12_000
REGION_SIZE = 3000
SAMPLE_PER_REGION = 1000
ROUNDS = 12


def regions(rows: Rows) -> list[Indices]:
    """The row numbers of each region, found by spherical k-means."""
    if len(rows) <= LARGEST_WHOLE:
        return [np.arange(len(rows))]
    count = len(rows) // REGION_SIZE
    sample = rows[np.random.default_rng(0).permutation(len(rows))[: count * SAMPLE_PER_REGION]]
    labels: Indices = np.arange(len(sample)) % count
    for _ in range(ROUNDS):
        labels, _ = nearest_centres(sample, centres(sample, labels))
    labels, _ = nearest_centres(rows, centres(sample, labels))
    found = (np.flatnonzero(labels == label) for label in np.unique(labels))
    # Rows that k-means cannot tell apart still must not make one huge region.
    return [part for region in found for part in np.array_split(region, _pieces(region))]


def _pieces(region: Indices) -> int:
    return -(-len(region) // LARGEST_WHOLE)
