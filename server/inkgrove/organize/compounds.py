"""Finds a library's common stems inside its rare ones: "tide" in "tidecharts".

The encoder sees such parts by itself. With stems alone, a compound would match nothing.
"""

from collections.abc import Mapping

from scipy import sparse

SHORTEST_PART = 4
LONGEST_COMPOUND = 30
# A stem can be a part from this many bookmarks on, and is taken apart only below that.
COMMON_FROM = 3
PART_WEIGHT = 0.7


def with_parts(
    weights: sparse.csr_array, columns: Mapping[str, int], common: frozenset[str]
) -> sparse.csr_array:
    """Bookmarks' weighted stems, and those of the `common` ones that occur inside the others."""
    if not common:
        return weights
    compounds, parts = [], []
    for stem, column in columns.items():
        if stem not in common and len(stem) <= LONGEST_COMPOUND:
            for part in _parts(stem, common):
                compounds.append(column)
                parts.append(columns[part])
    entries = [PART_WEIGHT] * len(parts), (compounds, parts)
    spread = sparse.csr_array(entries, (len(columns), len(columns)), weights.dtype)
    return weights.maximum(weights @ spread)


def _parts(stem: str, common: frozenset[str]) -> list[str]:
    spans = (
        (start, end) for end in range(len(stem) + 1) for start in range(end - SHORTEST_PART + 1)
    )
    found = common.intersection(stem[start:end] for start, end in spans)
    return [part for part in found if not any(part in other for other in found - {part})]
