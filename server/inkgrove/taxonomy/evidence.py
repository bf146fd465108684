"""Weighs names and use together into the support for "this tag lies somewhere under that one"."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, diags_array

from inkgrove.taxonomy import association
from inkgrove.taxonomy.association import DOUBT, HANDFUL, Flags, Usage
from inkgrove.taxonomy.corpus import Floats, Ints, row_numbers, row_sizes, tally
from inkgrove.taxonomy.names import Names
from inkgrove.taxonomy.similarity import pattern

# Each signal lies between 0 and 1.
WEIGHTS = {
    "inclusion": 0.55,
    "step": 0.2,
    "step_back": 0.25,
    "two_steps": 0.35,
    "kind_of": 0.75,
    "mentions": 0.75,
    "other_type": -0.5,
}
LEAST_SUPPORT = 0.25
# Generality is a logarithm. A parent must be this far above its child, unless names or counts
# settle it; between near equals the direction would be a guess.
LEAST_GAP = 0.4
# From no gap to a clear one, support grows by this share.
CLEAR_GAP, GAP_EFFECT = 3, 0.4
# A tag that is on this share of another's objects, beyond chance, contains it.
CONTAINS = 0.9
_TAGS_FOR_A_HEAD = 3


@dataclass(frozen=True)
class Evidence:
    """In each matrix, rows are tags and columns are tags earlier in `order`."""

    # The most general tag first.
    order: Ints
    support: csr_array
    # The ancestors that are good enough for a direct parent, and the support for that edge.
    parents: csr_array
    # How strongly each tag goes with others, whichever is the broader.
    companions: csr_array


def weigh(usage: Usage, names: Names, childless: Flags) -> Evidence:
    step = association.steps(usage.votes)
    kind_of = pattern(names.kind_of + names.ends_in.multiply(pattern(step + step.T)))
    # Whatever is tagged "hard rock" is about "rock", whether or not anyone said so.
    implied = pattern((usage.present + kind_of.T @ usage.present).tocsr())
    generality = _generality(usage, implied, kind_of)
    order = np.argsort(-generality, kind="stable")
    rank = np.argsort(order)

    def allowed(tags: Ints, above: Ints) -> Flags:
        return (rank[above] < rank[tags]) & ~childless[above]

    signals = {
        "inclusion": association.inclusion(usage.present, implied, allowed),
        "step": (relative_step := _relative(step)),
        "step_back": relative_step.T.tocsr(),
        "two_steps": _relative(association.two_steps(step)),
        "kind_of": kind_of,
        "mentions": names.mentions - names.mentions.multiply(kind_of),
    }
    pairs = sum(signals.values(), _leaders_by_head(names.heads, order[~childless[order]])).tocsr()
    kept = allowed(row_numbers(pairs), pairs.indices)
    tags, above = row_numbers(pairs)[kept], pairs.indices[kept]
    values = {name: _at(signal, tags, above) for name, signal in signals.items()}
    gap = generality[above] - generality[tags]
    support, direct = _combine(values, tags, above, gap, names, row_sizes(usage.present))

    def matrix(scores: Floats) -> csr_array:
        chosen = scores > 0
        return csr_array((scores[chosen], (tags[chosen], above[chosen])), shape=step.shape)

    return Evidence(order, matrix(support), matrix(direct), step)


def _combine(
    values: dict[str, Floats], tags: Ints, above: Ints, gap: Floats, names: Names, counts: Ints
) -> tuple[Floats, Floats]:
    """For each pair, the support for an ancestor and for a direct parent."""

    def best(value: Floats) -> Floats:
        """For each pair, the highest value among its tag's pairs."""
        highest = np.full(len(counts), 1e-9)
        np.maximum.at(highest, tags, value)
        return highest[tags]

    contains = values["inclusion"] >= CONTAINS
    is_kind = values["kind_of"] > 0
    same_head = names.heads[tags] == names.heads[above]
    values = values | {
        "inclusion": np.sqrt(values["inclusion"] * counts[tags] / (counts[tags] + DOUBT)),
        # A broad tag steps mostly to its own narrower tags, which should not wholly drown out
        # the best of those above it.
        "step": values["step"] / np.sqrt(best(values["step"])),
        "two_steps": values["two_steps"] / np.sqrt(best(values["two_steps"])),
        "other_type": 1.0 * (names.typed[tags] & names.typed[above] & ~same_head & ~is_kind),
    }
    total = sum((WEIGHTS[name] * value for name, value in values.items()), np.zeros(len(tags)))
    support = total * (1 + GAP_EFFECT * (np.minimum(gap / CLEAR_GAP, 1) - 0.5))

    # Being a companion's companion is no reason by itself.
    linked = (values["inclusion"] > 0) | (values["mentions"] > 0) | same_head
    by_count = (counts[above] > counts[tags]) & (contains | (counts[tags] < HANDFUL))
    is_above = (gap > LEAST_GAP) | by_count
    fits = is_kind | (linked & is_above & (support > LEAST_SUPPORT))
    # Weak evidence is safer with the broader of two parents, which `support` leans to. A tag that
    # is plainly contained in others should get the nearest of them.
    nearest = total - WEIGHTS["two_steps"] * values["two_steps"]
    return support, fits * np.where(best(1.0 * contains) == 1, nearest, support)


def _generality(usage: Usage, implied: csr_array, kind_of: csr_array) -> Floats:
    """A general tag is on many objects, of unlike kinds, and was given by many people."""
    reach = np.maximum(row_sizes(implied), 1) * usage.independence
    generality: Floats = np.log(reach / association.coherence(usage.present))
    # "database" stands above "graph database", however rarely it is used by itself.
    kinds = row_numbers(kind_of)
    for _ in range(4):
        np.maximum.at(generality, kind_of.indices, generality[kinds] + 1e-3)
    return generality


def _at(matrix: csr_array, rows: Ints, columns: Ints) -> Floats:
    return matrix[rows, columns] if len(rows) else np.zeros(0)


def _relative(matrix: csr_array) -> csr_array:
    """Each row as shares of its highest value."""
    highest = matrix.max(axis=1).toarray().ravel()
    return (diags_array(1 / np.maximum(highest, 1e-12)) @ matrix).tocsr()


def _leaders_by_head(heads: Ints, order: Ints) -> csr_array:
    """For each tag, the most general tags with the same head word."""
    shape = (len(heads), len(heads))
    grouped = order[np.argsort(heads[order], kind="stable")]
    place = np.arange(len(grouped)) - np.searchsorted(heads[grouped], heads[grouped])
    leaders = grouped[place < _TAGS_FOR_A_HEAD]
    return tally(np.arange(len(heads)), heads, shape) @ tally(heads[leaders], leaders, shape)
