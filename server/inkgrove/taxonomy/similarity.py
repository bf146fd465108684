"""Products of tag vectors, a block of rows at a time, so that no tag-by-tag matrix is dense."""

import math
from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array, vstack

from inkgrove.errors import TooLargeError
from inkgrove.taxonomy.corpus import Floats, Ints, row_numbers, row_sizes

_BLOCK_ENTRIES = 1_000_000
_MOST_PRODUCTS = 5_000_000_000
_MOST_EDGES = 80_000_000
_SAMPLED_TAGS = 2000
_TOO_DENSE = "Too many tags share the same objects to compare them all. Raise --min-count."


def unit_rows(vectors: csr_array) -> csr_array:
    unit = vectors.astype(np.float64)
    rows = row_numbers(unit)
    unit.data /= np.sqrt(np.bincount(rows, unit.data**2))[rows]
    return unit


def pattern(matrix: csr_array) -> csr_array:
    """One for every stored entry."""
    ones = np.ones(matrix.nnz, np.float32)
    return csr_array((ones, matrix.indices, matrix.indptr), shape=matrix.shape)


def blocks(left: csr_array, right: csr_array) -> Iterator[slice]:
    """Runs of rows of `left` whose product with `right` is of bounded size."""
    products = pattern(left) @ row_sizes(right).astype(np.float64)
    if products.sum() > _MOST_PRODUCTS:
        raise TooLargeError(_TOO_DENSE)
    block = np.cumsum(np.minimum(products, right.shape[1])) // _BLOCK_ENTRIES
    starts = np.flatnonzero(np.diff(block, prepend=-1)).tolist()
    return map(slice, starts, [*starts[1:], left.shape[0]])


def similar_pairs(vectors: csr_array, threshold: float) -> csr_array:
    """The cosines above `threshold` between different tags."""
    unit = unit_rows(vectors)
    transposed = unit.T.tocsr()
    parts, edges = [], 0
    for rows in blocks(unit, transposed):
        part = unit[rows] @ transposed
        # Rounding keeps equal cosines equal, whatever order their terms were added in.
        part.data = part.data.round(12)
        part.data[(part.data <= threshold) | (part.indices == row_numbers(part) + rows.start)] = 0
        part.eliminate_zeros()
        parts.append(part.copy())
        edges += part.nnz
        if edges > _MOST_EDGES:
            raise TooLargeError(_TOO_DENSE)
    return vstack(parts, format="csr")


def drop_off(vectors: csr_array) -> float:
    """The similarity at which the few related pairs give way to the many unrelated ones.

    Sorted, the cosines fall steeply and then lie flat. This is the knee of that curve: its point
    farthest below the straight line between its ends. Rare tags, whose cosines are accidents,
    are left out where there are enough others.
    """
    common = np.argsort(-row_sizes(vectors), kind="stable")[:_SAMPLED_TAGS]
    cosines = np.sort(similar_pairs(vectors[common], 0).data)
    if not len(cosines):
        return 0.0
    sag = np.linspace(cosines[0], cosines[-1], len(cosines)) - cosines
    # Rounded up, so that the knee itself stays among the unrelated.
    return math.ceil(cosines[sag.argmax()] * 1000) / 1000 if sag.max() > 1e-9 else 0.0


def best_in_rows(rows: Ints, scores: Floats, limit: int) -> Ints:
    """Positions of each row's `limit` highest scores, by row and then best first.

    Scores lie between 0 and 1, so one sort of a combined key does the work of two.
    """
    order = np.argsort(rows * 2.0 - scores, kind="stable")
    sizes = np.bincount(rows)
    places = np.arange(len(rows)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    return order[places < limit]
