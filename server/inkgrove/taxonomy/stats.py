"""The paper's measures of whether tagging data can give a good tree."""

from dataclasses import dataclass

import numpy as np

from inkgrove.taxonomy.corpus import Corpus, row_sizes, tally

# Rules of thumb; the paper says only that low density and low overlap make the task hard.
_LOW_DENSITY = 0.5
_LOW_OVERLAP = 0.1
_FEW_OBJECTS = 100
_FEW_TAGS_TOGETHER = 0.25


@dataclass(frozen=True)
class Stats:
    users: int
    objects: int
    tags: int
    uses: int
    # Annotated objects / objects. None when the input lists only annotated ones.
    density: float | None
    # Objects annotated by several users / annotated objects. None without several users.
    overlap: float | None
    # Why the data is too thin for a good tree; empty if it is not.
    thin: list[str]


def measure(corpus: Corpus, lists_untagged: bool) -> Stats:
    """`lists_untagged`: whether the input would show an object that has no tags."""
    tags_on = np.bincount(corpus.vectors().indices, minlength=corpus.object_count)
    annotated = int(np.count_nonzero(tags_on))
    users = int(np.count_nonzero(np.bincount(corpus.users)))

    density = overlap = None
    if corpus.object_count and (lists_untagged or annotated < corpus.object_count):
        density = annotated / corpus.object_count
    if users > 1:
        shape = (corpus.object_count, int(corpus.users.max()) + 1)
        people = row_sizes(tally(corpus.objects, corpus.users, shape))
        overlap = int(np.count_nonzero(people > 1)) / annotated

    together = np.count_nonzero(tags_on > 1) / max(annotated, 1)
    checks = {
        f"fewer than {_FEW_OBJECTS} objects have tags": annotated < _FEW_OBJECTS,
        "most objects have no tags": density is not None and density < _LOW_DENSITY,
        "people rarely tag the same objects": overlap is not None and overlap < _LOW_OVERLAP,
        "few objects have more than one tag": together < _FEW_TAGS_TOGETHER,
    }
    thin = [reason for reason, holds in checks.items() if holds]
    sizes = (corpus.object_count, len(corpus.names), len(corpus.tags))
    return Stats(users, *sizes, density, overlap, thin)
