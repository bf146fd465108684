"""Clusters as a table of all their similarities."""

import numpy as np

from inkgrove.organize.arrays import Floats, Indices, blocks, take_largest

# Similarities that differ by less than this differ only by rounding.
TIE = 1e-13


def best_columns(similarities: Floats, rows: Indices, columns: Indices) -> Indices:
    """For each row, the one of `columns` that it is most similar to. Spoils `similarities`."""
    places, values = take_largest(similarities, 1)
    best = columns[places[:, 0]]
    tied = np.flatnonzero(similarities.max(axis=1) >= values[:, 0] - TIE)
    if tied.size:
        # If all chose the first of their equals, a thousand duplicates would take a thousand
        # rounds. XOR is the same from both sides, and pairs them all off at once.
        equal = similarities[tied] >= values[tied] - TIE
        equal[np.arange(len(tied)), places[tied, 0]] = True
        order = np.where(equal, rows[tied, None] ^ columns, np.iinfo(np.intp).max)
        best[tied] = columns[order.argmin(axis=1)]
    return best


class Table:
    def __init__(self, similarities: Floats) -> None:
        self.cells = similarities
        np.fill_diagonal(self.cells, -np.inf)
        self.places = np.arange(len(similarities))
        # Added to a row, this hides the clusters that are gone.
        self.hidden = np.zeros(len(similarities))

    def nearest(self, clusters: Indices) -> Indices:
        parts = (clusters[block] for block in blocks(len(clusters), 64))
        return np.concatenate(
            [best_columns(self.cells[part] + self.hidden, part, self.places) for part in parts]
        )

    def between(self, first: Indices, second: Indices) -> Floats:
        return self.cells[first, second]

    def merge(self, kept: Indices, gone: Indices, share: Floats) -> None:
        merged = self.cells[kept] * share[:, None]
        merged += self.cells[gone] * (1 - share[:, None])
        merged[:, kept] = merged[:, kept] * share + merged[:, gone] * (1 - share)
        self.cells[:, kept] = merged.T
        self.cells[kept] = merged
        self.hidden[gone] = -np.inf
