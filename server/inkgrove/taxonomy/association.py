"""What the use of tags says: which go together more often than chance would have it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, diags_array, vstack

from inkgrove.taxonomy.corpus import NOBODY, Corpus, Floats, Ints, row_numbers, row_sizes, tally
from inkgrove.taxonomy.similarity import best_in_rows, blocks, pattern, unit_rows

Flags = NDArray[np.bool_]

# Each tag keeps this many companions of each kind, which bounds memory and time.
COMPANIONS = 24
# Imagined further objects without the other tag, so that one meeting is not taken for a rule.
DOUBT = 2
# Imagined untagged objects, so that a tag on most of a tiny collection is not taken for chance.
_UNSEEN_OBJECTS = 20
# Standard errors by which a share must exceed chance.
_SIGNIFICANCE = 1.5
_LEAST_MEETINGS = 3
# With fewer objects than this, as in most personal libraries, counts are all there is to go by.
HANDFUL = 10
# Below this, differences in coherence are noise.
_LEAST_COHERENCE = 0.005
# An object with more tags says nothing about any pair of them, at great cost.
_MOST_TAGS_ON_OBJECT = 1000
# A tag is private if one person made most of its uses, and but a sliver of everyone's.
_MOST, _SLIVER = 0.8, 0.02
# The test for a tag that falls on all topics alike.
_COMPARED_TAGS, _LEAST_COMPARISONS, _COMMON_SHARE, _CHANCE_CHI_SQUARE = 300, 6, 0.05, 2


@dataclass(frozen=True)
class Usage:
    """Rows are tags, and columns objects."""

    # The tag vectors, with one person's many uses of a tag counting less than many people's.
    votes: csr_array
    present: csr_array
    # For each tag: its votes as a share of its uses, and whether it is one person's own.
    independence: Floats
    private: Flags

    @classmethod
    def of(cls, corpus: Corpus, ignored: Flags) -> "Usage":
        size = len(corpus.names)
        habits = tally(corpus.tags, corpus.users, (size, int(corpus.users.max()) + 1))
        tags, named = row_numbers(habits), habits.indices != NOBODY
        uses = habits.sum(axis=1)
        one_of_many = named & (habits.sum(axis=0) < _SLIVER * len(corpus.tags))[habits.indices]
        private = np.zeros(size, bool)
        private[tags[one_of_many & (habits.data > _MOST * uses[tags])]] = True

        # Uses without a user's name may each be another person's.
        habits.data = np.where(named, 1 / np.sqrt(habits.data), 1)
        weights = habits[corpus.tags, corpus.users]
        votes = csr_array((weights, (corpus.tags, corpus.objects)), (size, corpus.object_count))
        independence = np.maximum(votes.sum(axis=1), 1) / np.maximum(uses, 1)

        crowded = np.bincount(votes.indices) > _MOST_TAGS_ON_OBJECT
        votes.data[ignored[row_numbers(votes)] | crowded[votes.indices]] = 0
        votes.eliminate_zeros()
        return cls(votes, pattern(votes), independence, private)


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


def steps(vectors: csr_array) -> csr_array:
    """A random step from a tag to one of its objects, and on to another tag of that object.

    Gives how much likelier than usual each tag is to be reached.
    """
    load = np.maximum(vectors.sum(axis=0), 1e-9)
    onward = (vectors @ diags_array(1 / load)).tocsr()
    leaving = np.maximum(vectors.sum(axis=1) - onward.multiply(vectors).sum(axis=1), 1e-3)
    usual = leaving / (leaving.sum() + _UNSEEN_OBJECTS)

    def excess(rows: Ints, columns: Ints, flow: Floats) -> Floats:
        beyond: Floats = flow / leaving[rows] - usual[columns]
        return beyond

    return _best_of_product(onward, vectors.T.tocsr(), excess)


def coherence(present: csr_array) -> Floats:
    """How alike two objects of a tag are in their other tags: low for a broad tag, even a rare one.

    This is their mean cosine, which the squared length of their sum gives without forming pairs.
    """
    counts = row_sizes(present).astype(float)
    rarity = np.log((present.shape[1] + _UNSEEN_OBJECTS) / np.maximum(counts, 1))
    objects = unit_rows((diags_array(rarity) @ present).T.tocsr())
    # Each object's vector is scaled to unit length without the tag in question.
    others = objects.T.tocsr()
    rest = 1 - others.data**2
    others.data = (rest > 1e-9) / np.sqrt(np.maximum(rest, 1e-9))
    accompanied = np.bincount(row_numbers(others), rest > 1e-9, len(counts))
    alike = -accompanied.astype(float)  # Less each object's likeness to itself.
    for block in blocks(others, objects):
        sums = others[block] @ objects
        squares = np.bincount(row_numbers(sums), sums.data**2, sums.shape[0])
        alike[block] += squares - sums.diagonal(block.start) ** 2
    # Imagined pairs of identical objects make a tag with few objects count as narrow.
    mean = (np.maximum(alike, 0) + DOUBT) / (accompanied * (accompanied - 1) + DOUBT)
    trusted: Floats = (mean + _LEAST_COHERENCE) ** np.minimum(counts / HANDFUL, 1) ** 2
    return trusted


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
        significant &= shared >= _LEAST_MEETINGS
        # With a handful of objects little is significant, and a fair share has to do.
        significant |= (count < HANDFUL) & (3 * shared >= count)
        share: Floats = surplus / (count * (1 - chance))
        return share * (significant & allowed(rows, columns))

    return _best_of_product(own, implied.T.tocsr(), certainty)


def indiscriminate(present: csr_array) -> Flags:
    """Common tags that fall on all topics alike, as a filing tag does in any language.

    Against the other common tags, their chi-square per comparison is near 1, as for a tag that
    was handed out by lot; a topic's is many times that.
    """
    common = np.argsort(-row_sizes(present), kind="stable")[:_COMPARED_TAGS]
    rows = present[common]
    counts = row_sizes(rows).astype(float)
    share = counts / max(np.count_nonzero(np.bincount(present.indices)), 1)
    expected = np.outer(share, counts)
    variance = expected * np.outer(1 - share, 1 - share)
    telling = (variance >= 1) & ~np.eye(len(common), dtype=bool)
    squares = ((rows @ rows.T).toarray() - expected) ** 2 / np.maximum(variance, 1)
    comparisons = telling.sum(axis=1)
    by_lot = (squares * telling).sum(axis=1) < _CHANCE_CHI_SQUARE * comparisons
    flags = np.zeros(present.shape[0], bool)
    flags[common] = by_lot & (share >= _COMMON_SHARE) & (comparisons >= _LEAST_COMPARISONS)
    return flags
