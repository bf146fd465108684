"""Blends each bookmark with its nearest neighbours.

A highlight is short, and two on one topic often share no word. Their neighbours supply the rest.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from inkgrove.organize.arrays import Floats, Indices, blocks, take_largest
from inkgrove.organize.rows import Rows

CANDIDATES = 24
# A likeness below this is no link at all.
CHANCE = 0.02
# Vague pages are near everything. This much of a page's usual nearness is held against it.
HUB_PENALTY = 0.5
# A page whose neighbours together weigh no more than this has no real ones, and stays itself.
FAINT = 0.005


class Recipe(NamedTuple):
    neighbours: int = 15
    # Weights are similarities to this power, so that the nearest count most.
    sharpness: float = 2
    # How much a page learns from those that chose it, against those that it chose.
    backwards: float = 0.5
    # The neighbours' share of a row, at each of so many steps.
    blend: float = 0.8
    steps: int = 2
    stems_kept: int = 24


# The encoder's neighbours are good enough to be followed further.
MEANING = Recipe(neighbours=13, backwards=1, steps=3, stems_kept=40)
STEMS = Recipe(neighbours=19, sharpness=1.8, backwards=1, blend=0.74, stems_kept=80)
# In a small library the neighbours are a large part of all pages, and would blur the topics.
SMALL_MEANING = Recipe(blend=0.7)
# With stems alone it also has so few links that the weak ones are needed too.
SMALL_STEMS = Recipe(blend=0.7, sharpness=1.4)


def blended(rows: Rows, small: bool) -> Rows:
    """Unit rows, each moved towards its neighbours."""
    if rows.has_meaning:
        recipe = SMALL_MEANING if small else MEANING
    else:
        recipe = SMALL_STEMS if small else STEMS
    graph = _graph(rows, recipe)
    shares = sparse.diags_array(recipe.blend / (graph.sum(axis=1) + FAINT)) @ graph
    step = sparse.csr_array(shares + sparse.diags_array(1 - shares.sum(axis=1)))
    for _ in range(recipe.steps):
        parts = (rows.mixed(step[block]) for block in blocks(len(rows), 2048))
        rows = Rows.stack([part.pruned(recipe.stems_kept) for part in parts]).unit()
    return rows


def _graph(rows: Rows, recipe: Recipe) -> sparse.csr_array:
    """For each row, the weights of its neighbours."""
    count = len(rows)
    columns, values = _nearest(rows, min(CANDIDATES, count - 1))
    usual = values[:, :10].mean(axis=1)
    wanted = min(recipe.neighbours, count - 1)
    ranks, _ = take_largest(values - HUB_PENALTY * usual[columns], wanted)
    columns = np.take_along_axis(columns, ranks, axis=1)
    values = np.take_along_axis(values, ranks, axis=1).ravel()
    weights = np.where(values > CHANCE, values, 0) ** recipe.sharpness
    starts = np.arange(count + 1) * wanted
    chosen = sparse.csr_array((weights, columns.ravel(), starts), shape=(count, count))
    return chosen + recipe.backwards * chosen.T


def _nearest(rows: Rows, count: int) -> tuple[Indices, Floats]:
    found = []
    for block, similarities in rows.similarity_blocks(rows):
        np.fill_diagonal(similarities[:, block], -np.inf)
        found.append(take_largest(similarities, count))
    columns, values = zip(*found, strict=True)
    return np.concatenate(columns), np.concatenate(values)
