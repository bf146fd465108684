"""A small sentence encoder that runs locally. Importing this package loads nothing heavy."""

import os
import shutil
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from heapq import nsmallest
from typing import TYPE_CHECKING, Protocol

from inkgrove.organize.encoder.models import ENGLISH, MODELS, MULTILINGUAL, WIDTH, ModelError
from inkgrove.organize.encoder.store import Progress, prepare, prepared_folder

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = [
    "ENGLISH",
    "MULTILINGUAL",
    "WIDTH",
    "Encoder",
    "ModelError",
    "choose_model",
    "load",
    "offline",
]

# The multilingual model loses a little on English and gains much on other languages.
FOREIGN_SHARE = 0.15
LANGUAGE_SAMPLE = 500


class Encoder(Protocol):
    name: str

    def encode(
        self, texts: Sequence[str], progress: Callable[[float], None] | None = None
    ) -> "NDArray[np.float32]":
        """One unit row for each text."""

    def __hash__(self) -> int: ...


def offline() -> bool:
    """Whether the user has forbidden downloads."""
    return os.environ.get("INKGROVE_OFFLINE", "") not in ("", "0")


def choose_model(texts: Iterable[str]) -> str:
    """The name of the model that suits a library of these texts, in whatever order they come."""
    from inkgrove.organize.text import detect_language

    sample = nsmallest(LANGUAGE_SAMPLE, texts, key=lambda text: (zlib.crc32(text.encode()), text))
    foreign = sum(detect_language(text) != "en" for text in sample)
    return MULTILINGUAL if foreign > FOREIGN_SHARE * len(sample) else ENGLISH


def load(name: str, download: bool = True, progress: Progress | None = None) -> Encoder | None:
    """The named model, or None when it is not on this machine and may not be downloaded.

    `progress` is told the share of a download that has arrived; one that fails raises ModelError.
    A model that is already here is loaded without any use of the network.
    """
    model = MODELS[name]
    folder = prepared_folder(model)
    if folder.exists():
        # Each library has errors of its own for a damaged file. All have the same cure.
        with suppress(Exception):
            return _open(name)
        shutil.rmtree(folder, ignore_errors=True)
    return _open(name) if prepare(model, download and not offline(), progress) else None


def _open(name: str) -> Encoder:
    from inkgrove.organize.encoder.runtime import OnnxEncoder

    return OnnxEncoder(MODELS[name], prepared_folder(MODELS[name]))
