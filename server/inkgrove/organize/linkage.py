"""Group-average clustering."""

from typing import Any

import numpy as np
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import squareform

from inkgrove.organize.rows import Floats, Rows


def average_linkage(vectors: Any) -> Floats:
    """SciPy's linkage matrix for the cosine distances of unit rows."""
    rows = vectors if isinstance(vectors, Rows) else Rows.of(vectors)
    if len(rows) < 2:
        return np.empty((0, 4))
    distances = np.maximum(1 - rows.similarity(rows), 0)
    merges: Floats = linkage(squareform(distances, checks=False), "average")
    return merges
