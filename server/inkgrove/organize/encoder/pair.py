"""Two models that read each text side by side. They err differently, so together they err less."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from inkgrove.organize.encoder import Encoder
from inkgrove.organize.encoder.models import ENGLISH_PAIR
from inkgrove.organize.encoder.progress import Progress, part_of

# The second model's vectors all lie closer together. This gives its differences an equal say.
SECOND_WEIGHT = 1.7


class Pair:
    name = ENGLISH_PAIR

    def __init__(self, first: Encoder, second: Encoder) -> None:
        self._first, self._second = first, second

    def encode(self, texts: Sequence[str], progress: Progress | None = None) -> NDArray[np.float32]:
        first = self._first.encode(texts, part_of(progress, 0, 0.5))
        second = self._second.encode(texts, part_of(progress, 0.5, 1))
        return _joined(first, second)

    def encode_built_in(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return _joined(self._first.encode_built_in(texts), self._second.encode_built_in(texts))


def _joined(first: NDArray[np.float32], second: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.hstack([first, SECOND_WEIGHT * second])
