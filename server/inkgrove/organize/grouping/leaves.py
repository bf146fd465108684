"""Finds the innermost folders. A label numbers a row's folder from zero, or is UNFILED."""

import numpy as np

from inkgrove.organize.arrays import Floats, Indices, take_largest
from inkgrove.organize.grouping.neighbours import CHANCE, blended
from inkgrove.organize.linkage import average_linkage
from inkgrove.organize.rows import Rows

UNFILED = -1

# Merging stops at this cosine distance between blended rows. It is later in a large library,
# where each page has nearer neighbours, and with stems alone, which are all further apart.
CUT_BY_SIZE = {500: 0.37, 1500: 0.42}
STEMS_LATER = 0.11
# Two pages make a folder only in a library smaller than this.
PAIRS_BELOW = 1000
SETTLING_ROUNDS = 3
# A page between two folders more likely belongs to the larger one.
SIZE_PULL = 0.02
CENTRE_STEMS = 240
# Up to this size, merging goes on from an earlier cut for as long as the modularity rises.
SMALL_LIBRARY = 50
SMALL_CUT = 0.3


class Leaves:
    """One clustering of at least two rows, which can be cut to any number of folders."""

    def __init__(self, rows: Rows) -> None:
        small = len(rows) <= SMALL_LIBRARY
        self.rows = blended(rows, small)
        # Blending finds the folders, but a page is placed by its own words as much.
        self._halfway = Rows(rows.dense + self.rows.dense, rows.sparse + self.rows.sparse).unit()
        self._merges = average_linkage(self.rows)
        cut = np.interp(len(rows), list(CUT_BY_SIZE), list(CUT_BY_SIZE.values()))
        cut += 0 if rows.has_meaning else STEMS_LATER
        self._steps = int(np.searchsorted(self._merges[:, 2], SMALL_CUT if small else cut))
        if small:
            self._steps = max(self._steps, _most_modular(self._merges, self.rows))

    def labels(self, most: int) -> Indices:
        """At most `most` folders. Only a row that resembles no folder is left unfiled."""
        labels = cut_after(self._merges, self._steps)
        smallest = 2 if len(self.rows) < PAIRS_BELOW else 3
        for _ in range(SETTLING_ROUNDS):
            labels = self._settled(_largest(labels, most, smallest))
        return _largest(labels, most, 1)

    def _settled(self, labels: Indices) -> Indices:
        """Each row moved to the folder whose centre is nearest."""
        if labels.max() == UNFILED:
            return labels
        rows = self._halfway
        sums = _sums(rows, labels)
        lengths = np.maximum(sums.norms(), 1e-9)
        pull = SIZE_PULL * np.log(np.maximum(np.bincount(labels[labels != UNFILED]), 1))
        settled = np.empty_like(labels)
        for block, products in rows.similarity_blocks(sums):
            cosines = products / lengths
            if len(rows) > SMALL_LIBRARY:
                # A row is compared with the rest of its folder, or a small one would never let go.
                filed = np.flatnonzero(labels[block] != UNFILED)
                own = labels[block][filed]
                rest = lengths[own] ** 2 - 2 * products[filed, own] + 1
                cosines[filed, own] = (products[filed, own] - 1) / np.sqrt(np.maximum(rest, 1e-3))
            nearest = np.where(cosines > 0, cosines + pull, 0).argmax(axis=1)
            settled[block] = np.where(cosines.max(axis=1) > 0, nearest, UNFILED)
        return settled


def centres(rows: Rows, labels: Indices) -> Rows:
    return _sums(rows, labels).unit()


def _sums(rows: Rows, labels: Indices) -> Rows:
    filed = np.flatnonzero(labels != UNFILED)
    return rows[filed].sums(labels[filed], labels.max() + 1).pruned(CENTRE_STEMS)


def nearest_centres(rows: Rows, among: Rows) -> tuple[Indices, Floats]:
    found = [take_largest(part, 1) for _, part in rows.similarity_blocks(among)]
    nearest, similarity = (np.concatenate(part)[:, 0] for part in zip(*found, strict=True))
    return nearest, similarity


def cut_after(merges: Floats, steps: int) -> Indices:
    """For each row of a linkage, the number of its cluster after the first `steps` merges."""
    count = len(merges) + 1
    owner = np.arange(count + steps)
    for step, (first, second) in reversed(list(enumerate(merges[:steps, :2].astype(int)))):
        owner[first] = owner[second] = owner[count + step]
    return owner[:count]


def _largest(labels: Indices, most: int, smallest: int) -> Indices:
    """The largest folders, numbered anew; the rows of the others are unfiled."""
    sizes = np.bincount(labels[labels != UNFILED], minlength=1)
    kept = np.argsort(-sizes, kind="stable")[: min(most, np.count_nonzero(sizes >= smallest))]
    numbers = np.full(len(sizes) + 1, UNFILED)
    numbers[kept] = np.arange(len(kept))
    return numbers[labels]


def _most_modular(merges: Floats, rows: Rows) -> int:
    """The number of merges that keeps most likeness inside folders, beyond what chance would.

    A small library has too few neighbours for blending to work, and would be cut too finely.
    """
    links = rows.similarity(rows)
    links[links < CHANCE] = 0
    np.fill_diagonal(links, 0)
    links /= max(links.sum(), 1e-9)
    surplus = links - np.outer(links.sum(axis=1), links.sum(axis=1))
    cuts = (cut_after(merges, steps) for steps in range(len(merges) + 1))
    return int(np.argmax([surplus[cut[:, None] == cut].sum() for cut in cuts]))
