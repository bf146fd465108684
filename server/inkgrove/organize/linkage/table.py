"""Clusters as a table of all their similarities."""

from collections.abc import Callable

import numpy as np

from inkgrove.organize.arrays import Floats, Indices, blocks, take_largest

# Similarities that differ by less than this differ only by rounding.
TIE = 1e-13

# Clusters that stay, those that join them, and their similarities.
Pairs = tuple[Indices, Indices, Floats]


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


def mutual_pairs(
    nearest: Indices, between: Callable[[Indices, Indices], Floats], alive: Indices | None = None
) -> tuple[Indices, Indices]:
    """The clusters that are each other's nearest: at least one pair."""
    alive = np.arange(len(nearest)) if alive is None else alive
    chosen = nearest[alive]
    kept = alive[(nearest[chosen] == alive) & (alive < chosen)]
    if not kept.size:
        # Rounding has turned a tie into a ring of choices. Its best link is as good as any.
        kept = alive[[between(alive, chosen).argmax()]]
    return kept, nearest[kept]


class Table:
    def __init__(self, similarities: Floats) -> None:
        self._cells = similarities
        np.fill_diagonal(self._cells, -np.inf)
        self._places = np.arange(len(similarities))
        # Added to a row, this hides the clusters that are gone.
        self._hidden = np.zeros(len(similarities))
        self._nearest = self._places.copy()
        self._stale = np.ones(len(similarities), bool)

    def pairs(self) -> Pairs | None:
        """Those that are each other's nearest, until one cluster is left."""
        alive = np.flatnonzero(self._hidden == 0)
        if len(alive) < 2:
            return None
        stale = alive[self._stale[alive]]
        for block in blocks(len(stale), 64):
            rows = stale[block]
            self._nearest[rows] = best_columns(self._cells[rows] + self._hidden, rows, self._places)
        kept, gone = mutual_pairs(self._nearest, lambda *ends: self._cells[ends], alive)
        return kept, gone, self._cells[kept, gone]

    def merge(self, kept: Indices, gone: Indices, share: Floats) -> None:
        merged = self._cells[kept] * share[:, None]
        merged += self._cells[gone] * (1 - share[:, None])
        merged[:, kept] = merged[:, kept] * share + merged[:, gone] * (1 - share)
        self._cells[:, kept] = merged.T
        self._cells[kept] = merged
        self._hidden[gone] = -np.inf
        changed = np.zeros(len(self._places), bool)
        changed[kept] = changed[gone] = True
        self._stale = changed | changed[self._nearest]
