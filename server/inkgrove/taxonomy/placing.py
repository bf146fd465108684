"""Chooses parents so that the whole tree, not only each edge, agrees with the evidence.

Putting a tag under a parent also puts it, and all its descendants, under each of that parent's
ancestors. Every such pair earns its support less a fixed cost. So a lone tag settles for a fair
parent, while a large branch stays at the top unless its members belong there too.
"""

from itertools import pairwise

from scipy.sparse import csr_array

from inkgrove.taxonomy.evidence import Evidence

ROOT = -1
# The support at which an ancestor is as likely wrong as right.
PAIR_COST = 0.7
# What having a parent at all is worth, and the extra weight of the support for that one edge.
PLACED = 0.1
DIRECT = 1.25
# Deeper than this, a tree is no longer browsed.
_MOST_ANCESTORS = 7

Row = dict[int, float]


def place(evidence: Evidence) -> list[int]:
    """Each tag's parent, or ROOT."""
    order = evidence.order.tolist()
    candidates, support = _rows(evidence.parents), _rows(evidence.support)
    sizes = [1] * len(order)
    parents = _choose(order, candidates, support, sizes)
    # Now that branches are known, each tag chooses again on behalf of its own.
    for tag in reversed(order):
        if (parent := parents[tag]) != ROOT:
            sizes[parent] += sizes[tag]
            pooled = support[parent]
            for above, value in support[tag].items():
                pooled[above] = pooled.get(above, 0) + value
    return _choose(order, candidates, support, sizes)


def _choose(
    order: list[int], candidates: list[Row], support: list[Row], sizes: list[int]
) -> list[int]:
    parents = [ROOT] * len(order)
    # Each tag with its ancestors. The extra, empty one is the root's.
    lines: list[tuple[int, ...]] = [()] * (len(order) + 1)
    for tag in order:
        supported, cost, best = support[tag].get, PAIR_COST * sizes[tag], 0.0
        for parent, value in candidates[tag].items():
            gain = PLACED + DIRECT * value
            for above in lines[parent]:
                gain += supported(above, 0) - cost
            if gain > best and len(lines[parent]) <= _MOST_ANCESTORS:
                best, parents[tag] = gain, parent
        lines[tag] = (tag, *lines[parents[tag]])
    return parents


def _rows(matrix: csr_array) -> list[Row]:
    columns, values = matrix.indices.tolist(), matrix.data.tolist()
    bounds = pairwise(matrix.indptr.tolist())
    return [dict(zip(columns[start:end], values[start:end], strict=True)) for start, end in bounds]
