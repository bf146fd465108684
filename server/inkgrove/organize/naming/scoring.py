"""Scores a folder's candidates, alone and in pairs ("Email & webmail")."""

from collections.abc import Sequence

import numpy as np

from inkgrove.organize.arrays import Floats, Indices
from inkgrove.organize.naming.candidates import Candidate, strength
from inkgrove.organize.naming.corpus import Flags
from inkgrove.organize.naming.layout import Place
from inkgrove.organize.naming.meaning import Meaning, sample
from inkgrove.organize.naming.phrases import PhraseIndex

MEANING_WEIGHT = 1.4
# The share of the meaning that a pair gains, page by page, that counts. The rest is luck.
SPREAD_WEIGHT = 0.5
# A page is always close to its own words, so the pages that do not say a phrase count extra.
SILENT_WEIGHT = 0.4
# A second phrase has to earn its place by speaking for pages that the first does not. In a small
# folder any phrase does so by chance.
PAIR_COST = 0.15
CHANCE_COST = 0.45
LONG_PAIR_COST = 0.08
# One good phrase does not make up for a poor one beside it.
LOPSIDED_COST = 0.2
MOST_WORDS = 4
# Subfolders have a say in their parent's name by this power of their size.
SIZE_POWER = 0.6
# How much it counts against a parent's name that some subfolders fit it worse than the rest.
NEGLECT_COST = 1.0


def scores(
    candidates: Sequence[Candidate], place: Place, index: PhraseIndex, meaning: Meaning | None
) -> Floats:
    """A square matrix: each pair's score, with each candidate's own on the diagonal."""
    hits = np.zeros((len(candidates), len(place.span)), np.float32)
    precision = np.array([_mark(c, hits[row], place, index) for row, c in enumerate(candidates)])
    appeal = np.array([candidate.appeal for candidate in candidates])
    uses = hits.sum(axis=1)
    pair_precision = _sums(uses * precision) / np.maximum(_sums(uses), 1e-6)
    # Each subfolder is judged apart, so that a little of all beats all of one.
    sizes = np.array(place.parts)
    coverage = np.add.reduceat(_best_of_two(hits), sizes.cumsum() - sizes, axis=2) / sizes
    fits = strength(coverage, pair_precision[..., None])
    if meaning:
        similarity = meaning.phrases(c.text for c in candidates) @ meaning.bookmarks(place.span).T
        fits += MEANING_WEIGHT * _closeness(similarity, sizes)
        appeal += SILENT_WEIGHT * _lead_of(sample(hits.T).T < 1, similarity)
    say = sizes**SIZE_POWER / (sizes**SIZE_POWER).sum()
    fit = fits @ say
    fit -= NEGLECT_COST * np.maximum(fit[..., None] - fits, 0) @ say
    fit += _sums(appeal) / 2 - LOPSIDED_COST * np.abs(np.subtract.outer(appeal, appeal))
    chance = CHANCE_COST / len(place.span)
    costs = np.zeros_like(fit)
    for row, one in enumerate(candidates):
        costs[row, :row] = [chance + _pair_cost(one, other) for other in candidates[:row]]
    table: Floats = fit - costs - costs.T
    return table


# OpenBLAS now and then flags these tiny products as invalid, although every factor is finite.
@np.errstate(invalid="ignore")
def _closeness(similarity: Floats, sizes: Indices) -> Floats:
    """For each pair and each part of a folder, from each phrase's cosine with each sampled page."""
    parts = sample(np.repeat(np.arange(len(sizes)), sizes))
    inside = parts[:, None] == np.arange(len(sizes))
    inside |= ~inside.any(axis=0)  # A part too small to be sampled goes with the whole.
    shares = (inside / inside.sum(axis=0)).astype(np.float32)
    average = _sums(similarity @ shares) / 2
    closeness: Floats = average + SPREAD_WEIGHT * (_best_of_two(similarity) @ shares - average)
    return closeness


def _lead_of(chosen: Flags, values: Floats) -> Floats:
    """For each row, how far the mean of its chosen values is above that of all; 0 if none is."""
    above = (values - values.mean(axis=1, keepdims=True)) * chosen
    lead: Floats = above.sum(axis=1) / np.maximum(chosen.sum(axis=1), 1)
    return lead


def _pair_cost(one: Candidate, other: Candidate) -> float:
    """Endless if the pair is too long with its "&", or one thing twice: "Japan & Japanese"."""
    first, second = one.text.casefold(), other.text.casefold()
    too_long = first.count(" ") + second.count(" ") + 3 > MOST_WORDS
    alike = first.startswith(second[:5]) or second.startswith(first[:5])
    if too_long or alike or one.stems & other.stems:
        return np.inf
    return PAIR_COST + LONG_PAIR_COST * ((len(one.stems) > 1) + (len(other.stems) > 1))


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
