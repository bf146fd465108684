"""A small sentence encoder that runs locally. Importing this package loads nothing heavy."""

import os
import shutil
import zlib
from collections.abc import Sequence
from contextlib import suppress
from heapq import nsmallest
from typing import TYPE_CHECKING, Protocol

from inkgrove.organize.encoder.models import (
    ABOUT,
    ENGLISH,
    ENGLISH_PAIR,
    MODELS,
    MULTILINGUAL,
    SECOND_ENGLISH,
    WIDTH,
    ModelError,
    first_of,
    width_of,
)
from inkgrove.organize.encoder.progress import Progress, part_of
from inkgrove.organize.encoder.store import prepare, prepared_folder

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = [
    "ABOUT",
    "ENGLISH",
    "ENGLISH_PAIR",
    "MULTILINGUAL",
    "WIDTH",
    "Encoder",
    "ModelError",
    "Progress",
    "choose_model",
    "first_of",
    "load",
    "offline",
    "part_of",
    "width_of",
]

# The multilingual model loses a little on English and gains much on other languages.
FOREIGN_SHARE = 0.15
# A change of model encodes everything again, so a library near that share must not flip to and fro.
FOREIGN_SHARE_TO_STAY = 0.1
LANGUAGE_SAMPLE = 500
# A second model doubles the time and memory that vectors take, which a larger library would feel.
PAIR_UP_TO = 4000
# The first model's part of a pair's download.
FIRST_SHARE = 0.28


class Encoder(Protocol):
    name: str

    def encode(
        self, texts: Sequence[str], progress: Progress | None = None
    ) -> "NDArray[np.float32]":
        """One row for each text. Its first WIDTH numbers are a unit vector."""

    def encode_built_in(self, texts: Sequence[str]) -> "NDArray[np.float32]":
        """The same for Inkgrove's own texts, never a user's: the rows are kept with the model."""

    def __hash__(self) -> int: ...


def offline() -> bool:
    """Whether the user has forbidden downloads."""
    return os.environ.get("INKGROVE_OFFLINE", "") not in ("", "0")


def choose_model(texts: Sequence[str], size: int | None = None, now: str | None = None) -> str:
    """The name of the model that suits a library of these texts, in whatever order they come.

    `size` is the library's, when the texts are only a sample of it, and `now` its model so far.
    """
    from inkgrove.organize.text import detect_language

    sample = nsmallest(LANGUAGE_SAMPLE, texts, key=lambda text: (zlib.crc32(text.encode()), text))
    foreign = sum(detect_language(text) != "en" for text in sample)
    if foreign > (FOREIGN_SHARE_TO_STAY if now == MULTILINGUAL else FOREIGN_SHARE) * len(sample):
        return MULTILINGUAL
    return ENGLISH_PAIR if (size or len(texts)) <= PAIR_UP_TO else ENGLISH


def load(name: str, download: bool = True, progress: Progress | None = None) -> Encoder | None:
    """The named model, or None when it is not on this machine and may not be downloaded.

    `progress` is told the share of a download that has arrived; one that fails raises ModelError.
    A model that is already here is loaded without any use of the network.
    """
    if name != ENGLISH_PAIR:
        return _load_one(name, download, progress)
    from inkgrove.organize.encoder.pair import Pair

    if not (download or _is_here(SECOND_ENGLISH)):
        return None
    first = _load_one(ENGLISH, download, part_of(progress, 0, FIRST_SHARE))
    second = first and _load_one(SECOND_ENGLISH, download, part_of(progress, FIRST_SHARE, 1))
    return Pair(first, second) if first and second else None


def _load_one(name: str, download: bool, progress: Progress | None) -> Encoder | None:
    model = MODELS[name]
    folder = prepared_folder(model)
    if folder.exists():
        # Each library has errors of its own for a damaged file. All have the same cure.
        with suppress(Exception):
            return _open(name)
        shutil.rmtree(folder, ignore_errors=True)
    return _open(name) if prepare(model, download and not offline(), progress) else None


def _is_here(name: str) -> bool:
    return prepared_folder(MODELS[name]).exists() or prepare(MODELS[name], False, None)


def _open(name: str) -> Encoder:
    from inkgrove.organize.encoder.runtime import OnnxEncoder

    return OnnxEncoder(MODELS[name], prepared_folder(MODELS[name]))
