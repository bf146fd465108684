"""Weighs names and use together into the support for "this tag lies somewhere under that one"."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, diags_array

from inkgrove.taxonomy import association
from inkgrove.taxonomy.association import Flags
from inkgrove.taxonomy.corpus import Floats, Ints, row_numbers, row_sizes, tally
from inkgrove.taxonomy.names import Names
from inkgrove.taxonomy.similarity import pattern

# Each signal lies between 0 and 1.
WEIGHTS = {
    "inclusion": 0.45,
    "step": 0.3,
    "two_steps": 0.3,
    "kind_of": 0.7,
    "mentions": 0.5,
    "same_head": 0.15,
    "other_type": -0.3,
}
# How much varied company adds to generality, beside the logarithm of the number of objects.
BREADTH = 0.5
# Without a hint from the names, a parent must be this much more general. Between near equals,
# the direction would be a guess.
MARGIN = 0.35
LEAST_SUPPORT = 0.2
# An object with more tags says nothing about any pair of them, at great cost.
_MOST_TAGS_ON_OBJECT = 1000
_TAGS_FOR_A_HEAD = 3


@dataclass(frozen=True)
class Evidence:
    # Tags, the most general first. Support only ever points to an earlier one.
    order: Ints
    # Rows are tags and columns their possible ancestors.
    support: csr_array
    # The part of `support` that is good enough for a direct parent.
    candidates: csr_array
    # How strongly each tag goes with others, whichever is the broader.
    companions: csr_array


def weigh(vectors: csr_array, names: Names, filing: Flags, childless: Flags) -> Evidence:
    """`filing` tags stay out of the hierarchy; `childless` ones may only be leaves."""
    counts = row_sizes(vectors)
    usable = np.bincount(vectors.indices, minlength=vectors.shape[1]) <= _MOST_TAGS_ON_OBJECT
    vectors = (_only(~filing) @ vectors @ _only(usable)).tocsr()
    present = pattern(vectors)
    step, entropy = association.steps(vectors)
    kind_of = pattern(names.kind_of + names.ends_in.multiply(pattern(step + step.T)))
    # Whatever is tagged "hard rock" is about "rock", whether or not anyone said so.
    implied = pattern((present + kind_of.T @ present).tocsr())

    generality = np.log(np.maximum(row_sizes(implied), counts)) + BREADTH * entropy
    generality = _above_their_kinds(generality, kind_of)
    order = np.argsort(-generality, kind="stable")
    rank = np.argsort(order)
    may_lead = ~(filing | childless)

    def allowed(tags: Ints, above: Ints) -> Flags:
        return (rank[above] < rank[tags]) & may_lead[above] & ~filing[tags]

    signals = {
        "inclusion": association.inclusion(present, implied, allowed).sqrt(),
        "step": _relative(step),
        "two_steps": _relative(association.two_steps(step)),
        "kind_of": kind_of,
        "mentions": names.mentions - names.mentions.multiply(kind_of),
    }
    pairs = sum(signals.values(), _leaders_by_head(names.heads, order[may_lead[order]])).tocsr()
    tags, above = row_numbers(pairs), pairs.indices
    kept = allowed(tags, above)
    tags, above = tags[kept], above[kept]
    values = {name: _at(signal, tags, above) for name, signal in signals.items()}
    same_head = names.heads[tags] == names.heads[above]
    is_kind = values["kind_of"] > 0
    values["same_head"] = same_head * 1.0
    values["other_type"] = (names.typed[tags] & names.typed[above] & ~same_head & ~is_kind) * 1.0
    support = sum((WEIGHTS[name] * value for name, value in values.items()), np.zeros(len(tags)))

    clearly_above = generality[above] - generality[tags] > MARGIN
    # A companion's companion is no reason by itself.
    linked = (values["inclusion"] > 0) | (values["mentions"] > 0) | same_head
    direct = is_kind | (linked & clearly_above & (support > LEAST_SUPPORT))

    def matrix(chosen: Flags) -> csr_array:
        return csr_array((support[chosen], (tags[chosen], above[chosen])), shape=step.shape)

    return Evidence(order, matrix(support > 0), matrix(direct), step)


def _only(kept: Flags) -> csr_array:
    """The diagonal matrix that keeps some rows or columns and empties the rest."""
    return diags_array(kept.astype(np.float32)).tocsr()


def _at(matrix: csr_array, rows: Ints, columns: Ints) -> Floats:
    return matrix[rows, columns] if len(rows) else np.zeros(0)


def _relative(matrix: csr_array) -> csr_array:
    """Each row as shares of its highest value."""
    highest = matrix.max(axis=1).toarray().ravel()
    return (diags_array(1 / np.maximum(highest, 1e-12)) @ matrix).tocsr()


def _above_their_kinds(generality: Floats, kind_of: csr_array) -> Floats:
    """Raises "database" just above "graph database", however rarely it is used by itself."""
    raised = generality.copy()
    kinds = row_numbers(kind_of)
    for _ in range(3):
        np.maximum.at(raised, kind_of.indices, raised[kinds] + 1e-6)
    return raised


def _leaders_by_head(heads: Ints, order: Ints) -> csr_array:
    """For each tag, the most general tags with the same head word."""
    size = len(heads)
    grouped = order[np.argsort(heads[order], kind="stable")]
    place = np.arange(len(grouped)) - np.searchsorted(heads[grouped], heads[grouped])
    leaders = grouped[place < _TAGS_FOR_A_HEAD]
    return tally(np.arange(size), heads, (size, size)) @ tally(
        heads[leaders], leaders, (size, size)
    )
