"""A bookmark's vector: what the user marked, joined by the page as far as the two agree."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from inkgrove.organize import features
from inkgrove.organize.arrays import Floats
from inkgrove.organize.encoder import ABOUT, WIDTH, Encoder, Progress, first_of, part_of
from inkgrove.records import Bookmark

# How sharply the page's weight rises from none to all, around the model's cosine for "about it".
STEEPNESS = 3


class Texts(NamedTuple):
    """All that the encoder reads of one bookmark."""

    own: str
    around: str

    @classmethod
    def of(cls, bookmark: Bookmark) -> "Texts":
        # Where nothing is marked, the page is part of the bookmark's own text already.
        around = features.surroundings(bookmark) if features.marked_texts(bookmark) else ""
        return cls(features.encoder_text(bookmark), around[: features.ENCODER_CHARACTERS])


def encode(texts: Sequence[Texts], encoder: Encoder, progress: Progress | None = None) -> Floats:
    """One row for each bookmark's texts."""
    rows = [row for row, each in enumerate(texts) if each.around]
    middle = len(texts) / max(len(texts) + len(rows), 1)
    vectors = encoder.encode([each.own for each in texts], part_of(progress, 0, middle))
    pages = encoder.encode([texts[row].around for row in rows], part_of(progress, middle, 1))
    own, about = vectors[rows], ABOUT[first_of(encoder.name)]
    agreement = (np.vecdot(own[:, :WIDTH], pages[:, :WIDTH]) - about) / (1 - about)
    joined = own + np.clip(0.5 + STEEPNESS * agreement, 0, 1)[:, None] * pages
    vectors[rows] = joined / np.linalg.norm(joined[:, :WIDTH], axis=1, keepdims=True)
    return vectors
