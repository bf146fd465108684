"""How close a phrase is, in the encoder's eyes, to the bookmarks of a folder."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from inkgrove.organize.arrays import Floats
from inkgrove.organize.encoder import Encoder
from inkgrove.organize.naming.topics import vocabulary

# What all bookmarks share tells no folder from another, so most of their mean is taken off. Not
# all of it, or a library about one thing would be about nothing.
CENTRING = 0.7
# Bookmarks read for each folder; more would not move its centre.
SAMPLE = 200
LEAN_STEP = 8

Value = TypeVar("Value", bound=np.generic)


class Meaning:
    def __init__(self, vectors: Floats, order: list[int], encoder: Encoder) -> None:
        self._vectors, self._order, self._encoder = vectors, np.array(order), encoder
        # Short texts all lean one way. The mean of some topics stands for that lean.
        self._lean = _lean(encoder)
        spread = self._order[:: len(order) // (10 * SAMPLE) + 1]
        self._origin = CENTRING * vectors[spread].mean(axis=0) + (1 - CENTRING) * self._lean
        self._phrases: dict[str, Floats] = {}
        self._topics: dict[str, Floats] = {}

    def learn(self, texts: Iterable[str]) -> None:
        """Encodes phrases, all at once because that is fastest."""
        new = sorted(set(texts) - self._phrases.keys())
        if new:
            self._phrases.update(
                zip(new, _unit(self._encoder.encode(new) - self._lean), strict=True)
            )

    def bookmarks(self, span: range) -> Floats:
        """Rows for a range of bookmarks, scaled so that their mean has length one."""
        rows = self._vectors[sample(self._order[span.start : span.stop])]
        rows = _unit(rows - self._origin)
        scaled: Floats = rows / max(float(np.linalg.norm(rows.mean(axis=0))), 1e-6)
        return scaled

    def phrases(self, texts: Iterable[str]) -> Floats:
        """Unit rows for phrases that were learnt, and for topics."""
        return np.array([self._phrases[text] for text in texts])

    def topic_similarities(self, span: range, language: str) -> Floats:
        """The cosine between a range of bookmarks and each topic of a vocabulary."""
        if language not in self._topics:
            texts = [topic.text for topic in vocabulary(language)]
            rows = _unit(_encode_vocabulary(self._encoder, language) - self._lean)
            own = dict(zip(texts, rows.copy(), strict=True))
            # A broad topic also means what its narrower ones mean.
            for row, topic in zip(rows, vocabulary(language), strict=True):
                if topic.narrower:
                    row += np.mean([own[text] for text in topic.narrower], axis=0)
            self._topics[language] = _unit(rows)
            self._phrases.update(zip(texts, self._topics[language], strict=True))
        cosines: Floats = self._topics[language] @ self.bookmarks(span).mean(axis=0)
        return cosines


def sample(values: NDArray[Value]) -> NDArray[Value]:
    """The entries of those bookmarks of a folder that are read."""
    return values[:: len(values) // SAMPLE + 1]


@lru_cache(maxsize=2)
def _lean(encoder: Encoder) -> Floats:
    texts = [topic.text for topic in vocabulary("en")[::LEAN_STEP]]
    mean: Floats = encoder.encode_built_in(texts).mean(axis=0)
    return mean


@lru_cache(maxsize=16)
def _encode_vocabulary(encoder: Encoder, language: str) -> Floats:
    return encoder.encode_built_in([topic.text for topic in vocabulary(language)])


def _unit(rows: Floats) -> Floats:
    unit: Floats = rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-6)
    return unit
