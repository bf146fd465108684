"""Closeness centrality by breadth-first search from 64 sources at once, one bit for each."""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from inkgrove.taxonomy.corpus import Floats, Ints, row_sizes

_WORD = 64
# Edges times searches that exact closeness may cost before sampling takes over.
_EXACT_BUDGET = 4_000_000_000
SAMPLED_SOURCES = 256


def affordable_sources(graph: csr_array) -> int:
    return int(max(SAMPLED_SOURCES, _EXACT_BUDGET // max(graph.nnz, 1)))


def closeness(graph: csr_array, sources: int | None = None) -> Floats:
    """Each vertex's closeness in an undirected, unweighted graph.

    It is scaled by the share of the graph that the vertex reaches (Wasserman and Faust), so a
    small island does not count as central. In a component with more than `sources` vertices, the
    mean distance is estimated from that many random ones (Eppstein and Wang).
    """
    size = graph.shape[0]
    # In a symmetric graph strong components are the components, and need no transposed copy.
    _, component = connected_components(graph, connection="strong")
    members = np.bincount(component)
    # Components cannot reach each other, so the nth source of each can share one bit.
    shuffled = np.lexsort((np.random.default_rng(0).random(size), component))
    turn = np.empty(size, np.int64)
    turn[shuffled] = np.arange(size) - np.repeat(np.cumsum(members) - members, members)
    searches = min(sources or size, int(members.max()))

    neighbours = graph.indices.astype(np.intp)
    distance = np.zeros(size)
    for first in range(0, searches, _WORD):
        starts = np.flatnonzero((turn >= first) & (turn < min(first + _WORD, searches)))
        distance += _summed_distances(graph, neighbours, starts, turn[starts] - first)

    others = members[component] - 1
    measured = np.minimum(others + 1, searches) - (turn < searches)
    scores: Floats = measured * others / np.maximum(distance * (size - 1), 1)
    return scores


def _summed_distances(graph: csr_array, neighbours: Ints, starts: Ints, bits: Ints) -> Floats:
    linked = np.flatnonzero(row_sizes(graph))
    offsets = graph.indptr[linked]
    frontier = np.zeros(graph.shape[0], np.uint64)
    frontier[starts] = np.uint64(1) << bits.astype(np.uint64)
    unseen = ~frontier
    total = np.zeros(graph.shape[0])
    steps = 0.0
    while len(linked) and frontier.any():
        steps += 1
        reached = np.zeros_like(frontier)
        reached[linked] = np.bitwise_or.reduceat(frontier.take(neighbours), offsets)
        frontier = reached & unseen
        unseen ^= frontier
        total += steps * np.bitwise_count(frontier)
    return total
