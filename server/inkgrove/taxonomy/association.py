"""What the use of tags says: which go together more often than chance would have it."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, diags_array, vstack

from inkgrove.taxonomy.corpus import NOBODY, Corpus, Floats, Ints, row_numbers, row_sizes, tally
from inkgrove.taxonomy.similarity import best_in_rows, blocks

Flags = NDArray[np.bool_]

# Each tag keeps this many companions of each kind, which bounds memory and time.
COMPANIONS = 24
# Imagined further objects without the other tag, so that one meeting is not taken for a rule.
_DOUBT = 2
# Imagined untagged objects, so that a tag on most of a tiny collection is not taken for chance.
_UNSEEN_OBJECTS = 20
# Standard errors by which a share must exceed chance.
_SIGNIFICANCE = 1.5


def _best_of_product(
    left: csr_array, right: csr_array, score: Callable[[Ints, Ints, Floats], Floats]
) -> csr_array:
    """Each row's highest scores off the diagonal. `score` takes rows, columns and products."""
    parts = []
    for block in blocks(left, right):
        part = left[block] @ right
        rows = row_numbers(part)
        other = rows + block.start != part.indices
        rows, columns = rows[other], part.indices[other]
        scores = score(rows + block.start, columns, part.data[other])
        best = np.flatnonzero(scores > 0)
        best = best[best_in_rows(rows[best], scores[best], COMPANIONS)]
        parts.append(csr_array((scores[best], (rows[best], columns[best])), shape=part.shape))
    return vstack(parts, format="csr")


def steps(vectors: csr_array) -> tuple[csr_array, Floats]:
    """A random step from a tag to one of its objects, and on to another tag of that object.

    Gives how much likelier than usual each tag is to be reached, and the entropy of each tag's
    step, which is high for a tag that is used in varied company.
    """
    size = vectors.shape[0]
    load = np.maximum(vectors.sum(axis=0), 1)
    onward = (vectors @ diags_array(1 / load)).tocsr()
    leaving = np.maximum(vectors.sum(axis=1) - onward.multiply(vectors).sum(axis=1), 1e-3)
    usual = leaving / leaving.sum()
    entropy = np.zeros(size)

    def excess(rows: Ints, columns: Ints, flow: Floats) -> Floats:
        chance = flow / leaving[rows]
        entropy[:] -= np.bincount(rows, chance * np.log(chance), size)
        beyond: Floats = chance - usual[columns]
        return beyond

    return _best_of_product(onward, vectors.T.tocsr(), excess), entropy


def two_steps(step: csr_array) -> csr_array:
    """Companions' companions: they reach a broad tag that people leave out as too obvious."""
    return _best_of_product(step, step, lambda rows, columns, chance: chance)


def inclusion(
    own: csr_array, implied: csr_array, allowed: Callable[[Ints, Ints], Flags]
) -> csr_array:
    """The share of the row tag's objects that the column tag is on, beyond what chance gives.

    Correcting for chance is what keeps the commonest tag from becoming everyone's parent.
    """
    counts = row_sizes(own)
    objects = np.count_nonzero(np.bincount(own.indices))
    usual = row_sizes(implied) / (objects + _UNSEEN_OBJECTS)

    def certainty(rows: Ints, columns: Ints, shared: Floats) -> Floats:
        count, chance = counts[rows], usual[columns]
        surplus = shared - count * chance
        significant = surplus > _SIGNIFICANCE * np.sqrt(count * chance * (1 - chance))
        share: Floats = surplus / ((count + _DOUBT) * (1 - chance))
        return share * (significant & allowed(rows, columns))

    return _best_of_product(own, implied.T.tocsr(), certainty)


def indiscriminate(present: csr_array) -> Flags:
    """Common tags that fall on all topics alike, as a filing tag does in any language.

    Against the other common tags, their chi-square per comparison is near 1, as for a tag that
    was handed out by lot; a topic's is many times that.
    """
    common = np.argsort(-row_sizes(present), kind="stable")[:300]
    rows = present[common]
    counts = row_sizes(rows).astype(float)
    share = counts / max(np.count_nonzero(np.bincount(present.indices)), 1)
    expected = np.outer(share, counts)
    variance = expected * np.outer(1 - share, 1 - share)
    telling = (variance >= 1) & ~np.eye(len(common), dtype=bool)
    squares = ((rows @ rows.T).toarray() - expected) ** 2 / np.maximum(variance, 1)
    comparisons = telling.sum(axis=1)
    flags = np.zeros(present.shape[0], bool)
    flags[common] = (comparisons >= 6) & ((squares * telling).sum(axis=1) < 2 * comparisons)
    return flags


def idiosyncratic(corpus: Corpus) -> Flags:
    """Tags that are nearly all the work of one person among many."""
    uses = tally(corpus.tags, corpus.users, (len(corpus.names), int(corpus.users.max()) + 1))
    one_of_many = uses.sum(axis=0) < 0.02 * len(corpus.tags)
    one_of_many[NOBODY] = False
    rows = row_numbers(uses)
    dominant = (uses.data > 0.8 * uses.sum(axis=1)[rows]) & one_of_many[uses.indices]
    return np.bincount(rows[dominant], minlength=len(corpus.names)) > 0
