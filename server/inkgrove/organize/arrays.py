"""Array types, and ways to go through a large matrix."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.integer[Any]]

BLOCK_ROWS = 384


def blocks(count: int, size: int = BLOCK_ROWS) -> Iterator[slice]:
    """Slices that together cover `count` rows."""
    return (slice(start, min(start + size, count)) for start in range(0, count, size))


def take_largest(matrix: Floats, count: int) -> tuple[Indices, Floats]:
    """The columns and values of each row's largest entries, largest first. Spoils `matrix`.

    For a handful of entries, repeated `argmax` is several times as fast as a partition.
    """
    rows = np.arange(len(matrix))
    columns = np.empty((len(matrix), count), np.intp)
    values = np.empty((len(matrix), count), matrix.dtype)
    for rank in range(count):
        columns[:, rank] = best = matrix.argmax(axis=1)
        values[:, rank] = matrix[rows, best]
        matrix[rows, best] = -np.inf
    return columns, values
