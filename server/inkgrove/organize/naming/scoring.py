"""Scores a folder's candidates, alone and in pairs ("Email & webmail")."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from inkgrove.organize.naming.candidates import Candidate, strength
from inkgrove.organize.naming.corpus import Floats
from inkgrove.organize.naming.meaning import Meaning, sample
from inkgrove.organize.naming.phrases import PhraseIndex

MEANING_WEIGHT = 1.2
# A second phrase has to earn its place by speaking for pages that the first does not.
PAIR_COST = 0.15
CHANCE_COST = 0.4
MOST_WORDS = 4
BALANCE = 0.5
RULED_OUT = -100.0


@dataclass(frozen=True)
class Place:
    """Where a folder's bookmarks lie in the index."""

    span: range
    parent: range
    # The sizes of its parts, in order: its own bookmarks, then each subfolder.
    parts: list[int]

    def shares(self) -> Floats:
        """Each bookmark's say in the name. Small subfolders get more than their size."""
        sizes = np.array([size for size in self.parts if size])
        shares: Floats = np.repeat(sizes**-BALANCE, sizes).astype(np.float32)
        return shares / shares.sum()


def scores(
    candidates: Sequence[Candidate], place: Place, index: PhraseIndex, meaning: Meaning | None
) -> Floats:
    """A square matrix: each pair's score, with each candidate's own on the diagonal."""
    hits = np.zeros((len(candidates), len(place.span)), np.float32)
    precision = np.array(
        [_mark(c, row, place, index) for c, row in zip(candidates, hits, strict=True)]
    )
    shares = place.shares()
    coverage = hits @ shares
    pair_precision = _sums(coverage * precision) / np.maximum(_sums(coverage), 1e-6)
    fit = strength(_best_of_two(hits) @ shares, pair_precision)
    if meaning:
        similarity = meaning.phrases(c.text for c in candidates) @ meaning.bookmarks(place.span).T
        shares = sample(shares)
        fit += MEANING_WEIGHT * (_best_of_two(similarity) @ shares) / shares.sum()
    appeal = np.array([candidate.appeal for candidate in candidates])
    fit += np.minimum.outer(appeal, appeal)
    # In a small folder any second phrase covers much, by chance alone.
    pair_cost = PAIR_COST + CHANCE_COST / len(place.span)
    for first, one in enumerate(candidates):
        for second, other in enumerate(candidates[:first]):
            cost = -pair_cost if _can_pair(one, other) else RULED_OUT
            fit[first, second] = fit[second, first] = fit[first, second] + cost
    return fit


def _can_pair(one: Candidate, other: Candidate) -> bool:
    words = one.text.count(" ") + other.text.count(" ") + 3
    return words <= MOST_WORDS and one.stems.isdisjoint(other.stems)


def _sums(values: Floats) -> Floats:
    return values[:, None] + values[None]


def _best_of_two(values: Floats) -> Floats:
    return np.maximum(values[:, None], values[None])


def _mark(candidate: Candidate, hits: Floats, place: Place, index: PhraseIndex) -> float:
    """Fills `hits` with the candidate's worth in each bookmark, and returns its precision.

    That is the share of its uses that fall in this folder. Uses under the same parent count most
    against it, since a name has to tell siblings apart.
    """
    here = near = everywhere = 0.0
    limits = np.array([place.parent.start, place.span.start, place.span.stop, place.parent.stop])
    for phrase, worth in candidate.evidence:
        holders = index.holders(phrase)
        before, first, last, after = holders.searchsorted(limits).tolist()
        if last > first:
            rows = holders[first:last] - place.span.start
            hits[rows] = np.maximum(hits[rows], worth)
        here += worth**2 * (last - first)
        near += worth**2 * (after - before)
        everywhere += worth**2 * len(holders)
    return here / (near * everywhere) ** 0.5 if here else 0
