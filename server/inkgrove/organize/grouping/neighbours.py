"""Blends each bookmark with its nearest neighbours.

A highlight is short, and two on one topic often share no word. Their neighbours supply the rest.
"""

import numpy as np
from scipy import sparse

from inkgrove.organize.arrays import Floats, Indices, blocks, take_largest
from inkgrove.organize.rows import Rows

NEIGHBOURS = 15
CANDIDATES = 24
# A likeness below this is no link at all.
CHANCE = 0.02
# Vague pages are near everything. This much of a page's usual nearness is held against it.
HUB_PENALTY = 0.5
# Weights are similarities to this power, so that the nearest count most.
SHARPNESS = 2
SHARPNESS_FEW = 1.4
# How much a page learns from those that chose it, against those that it chose.
BACKWARDS = 0.5
BLEND = 0.8
# In a small library the neighbours are a large part of all pages, and would blur the topics.
BLEND_SMALL = 0.7
# A page whose neighbours together weigh no more than this has no real ones, and stays itself.
FAINT = 0.005
STEPS = 2
STEMS_KEPT = 24
STEMS_KEPT_ALONE = 64


def _graph(rows: Rows, sharpness: float) -> sparse.csr_array:
    """For each row, the weights of its neighbours."""
    count = len(rows)
    columns, values = _nearest(rows, min(CANDIDATES, count - 1))
    usual = values[:, :10].mean(axis=1)
    ranks, _ = take_largest(values - HUB_PENALTY * usual[columns], min(NEIGHBOURS, count - 1))
    columns = np.take_along_axis(columns, ranks, axis=1)
    values = np.take_along_axis(values, ranks, axis=1).ravel()
    weights = np.where(values > CHANCE, values, 0) ** sharpness
    starts = np.arange(count + 1) * ranks.shape[1]
    chosen = sparse.csr_array((weights, columns.ravel(), starts), shape=(count, count))
    return chosen + BACKWARDS * chosen.T


def blended(rows: Rows, small: bool) -> Rows:
    """Unit rows, each moved towards its neighbours."""
    # A small library of stems alone has so few links that the weak ones are needed too.
    graph = _graph(rows, SHARPNESS_FEW if small and not rows.has_meaning else SHARPNESS)
    kept = STEMS_KEPT if small or rows.has_meaning else STEMS_KEPT_ALONE
    blend = BLEND_SMALL if small else BLEND
    shares = sparse.diags_array(blend / (graph.sum(axis=1) + FAINT)) @ graph
    step = sparse.csr_array(shares + sparse.diags_array(1 - shares.sum(axis=1)))
    for _ in range(STEPS):
        parts = [rows.mixed(step[block]).pruned(kept) for block in blocks(len(rows), 2048)]
        rows = Rows.stack(parts).unit()
    return rows


def _nearest(rows: Rows, count: int) -> tuple[Indices, Floats]:
    found = []
    for block, similarities in rows.similarity_blocks(rows):
        np.fill_diagonal(similarities[:, block], -np.inf)
        found.append(take_largest(similarities, count))
    columns, values = zip(*found, strict=True)
    return np.concatenate(columns), np.concatenate(values)
