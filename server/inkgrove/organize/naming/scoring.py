"""Scores a folder's candidates, alone and in pairs ("Email & webmail")."""

from collections.abc import Sequence

import numpy as np

from inkgrove.organize.naming import candidates as C
from inkgrove.organize.naming.candidates import Candidate, strength
from inkgrove.organize.naming.corpus import Floats
from inkgrove.organize.naming.meaning import Meaning
from inkgrove.organize.naming.phrases import PhraseIndex

MEANING_WEIGHT = 1.0
# A second phrase has to earn its place by speaking for pages that the first does not.
PAIR_COST = 0.1
FORM_WEIGHT = 0.5


def scores(
    candidates: Sequence[Candidate],
    span: range,
    parent: range,
    index: PhraseIndex,
    meaning: Meaning | None,
) -> Floats:
    """A square matrix: each pair's score, with each candidate's own on the diagonal."""
    hits = np.zeros((len(candidates), len(span)), np.float32)
    precision = np.zeros(len(candidates), np.float32)
    for row, candidate in enumerate(candidates):
        precision[row] = _mark(candidate, hits[row], span, parent, index)
    weight = hits.sum(axis=1)
    shared = np.add.outer(weight * precision, weight * precision)
    pair_precision = shared / np.maximum(np.add.outer(weight, weight), 1e-6)
    fit = strength(_best_of_two(hits).sum(axis=2), len(span), pair_precision)
    if meaning:
        similarity = meaning.phrases(c.text for c in candidates) @ meaning.bookmarks(span).T
        fit += MEANING_WEIGHT * _best_of_two(similarity).mean(axis=2)
    form = np.array([candidate.form for candidate in candidates], np.float32)
    fit *= np.minimum.outer(form, form) ** FORM_WEIGHT
    fit *= 1 - PAIR_COST * (1 - np.eye(len(candidates), dtype=np.float32))
    return fit


def _best_of_two(values: Floats) -> Floats:
    return np.maximum(values[:, None], values[None])


def _mark(
    candidate: Candidate, hits: Floats, span: range, parent: range, index: PhraseIndex
) -> float:
    """Fills `hits` with the candidate's weight in each bookmark, and returns its precision.

    That is the share of its uses that fall in this folder: those under the same parent count in
    full, since a name has to tell siblings apart, and those elsewhere in part.
    """
    here = near = everywhere = 0.0
    sources = [(candidate.phrase, 1.0)] * (candidate.phrase >= 0)
    for phrase, worth in sources + [(hint, C.HINT_WEIGHT) for hint in candidate.hints]:
        holders, weights = index.holders(phrase)
        limits = (parent.start, span.start, span.stop, parent.stop)
        before, first, last, after = holders.searchsorted(limits).tolist()
        if last > first:
            rows = holders[first:last] - span.start
            hits[rows] = np.maximum(hits[rows], worth * weights[first:last])
        here += worth * (last - first)
        near += worth * (after - before)
        everywhere += worth * len(holders)
    return here / float(np.sqrt(near * everywhere)) if here else 0
