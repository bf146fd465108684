"""Runs a prepared model."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from inkgrove.files import replacing
from inkgrove.organize.encoder.models import WIDTH, Model
from inkgrove.organize.encoder.pieces import Pieces
from inkgrove.organize.encoder.progress import Progress

MAX_TOKENS = 128
# No text needs more characters than this to fill its tokens.
MAX_CHARACTERS = 1500
# Small batches stay in the processor's cache, and are faster than large ones.
BATCH_TOKENS = 384
TEXTS_AT_ONCE = 2048
THREADS = min(os.cpu_count() or 1, 8)


class OnnxEncoder:
    """Turns texts into unit vectors. A text's vector never depends on the other texts."""

    def __init__(self, model: Model, folder: Path) -> None:
        self.name = model.name
        self._folder = folder
        self._mean_pooling = model.mean_pooling
        self._words = np.load(folder / "words.npy", mmap_mode="r")
        self._scales = np.load(folder / "scales.npy")
        self._positions = np.load(folder / "positions.npy")
        self._tokenize = Pieces(folder, MAX_TOKENS) if model.unigram else _tokenizer(folder)
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Whole batches run side by side instead, which wastes less time on waiting.
        options.intra_op_num_threads = 1
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.enable_mem_pattern = False
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(
            folder / "graph.onnx", options, providers=["CPUExecutionProvider"]
        )

    def encode(self, texts: Sequence[str], progress: Progress | None = None) -> NDArray[np.float32]:
        """One row for each text. `progress` is told the share that is done."""
        vectors = np.empty((len(texts), WIDTH), np.float32)
        with ThreadPoolExecutor(THREADS) as pool:
            for start in range(0, len(texts), TEXTS_AT_ONCE):
                part = slice(start, start + TEXTS_AT_ONCE)
                clipped = [text[:MAX_CHARACTERS] for text in texts[part]]
                tokens = self._tokenize(clipped)
                batches = _equal_lengths(tokens)
                inputs = [np.array([tokens[row] for row in batch]) for batch in batches]
                for batch, result in zip(batches, pool.map(self._run, inputs), strict=True):
                    vectors[part][batch] = result
                if progress:
                    progress((start + len(tokens)) / len(texts))
        return vectors

    def encode_built_in(self, texts: Sequence[str]) -> NDArray[np.float32]:
        file = self._folder / f"built-in-{sha256(repr(texts).encode()).hexdigest()[:16]}.npy"
        vectors: NDArray[np.float32]
        try:
            vectors = np.load(file)
        except (OSError, ValueError, EOFError):
            vectors = self.encode(texts)
            with suppress(OSError), replacing(file) as draft, draft.open("wb") as stream:
                np.save(stream, vectors)
        return vectors

    def _run(self, tokens: NDArray[np.int64]) -> NDArray[np.float32]:
        embeddings = self._words[tokens] * self._scales[tokens, None]
        embeddings += self._positions[: tokens.shape[1]]
        (states,) = self._session.run(None, {"embeddings": embeddings})
        pooled: NDArray[np.float32] = states.mean(axis=1) if self._mean_pooling else states[:, 0]
        pooled /= np.linalg.norm(pooled, axis=1, keepdims=True)
        return pooled


def _tokenizer(folder: Path) -> Callable[[list[str]], list[list[int]]]:
    tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
    tokenizer.padding = None
    tokenizer.truncation = Truncation(max_length=MAX_TOKENS)
    # Compiling takes longer than all other loading, and can go on beside it.
    compiling = ThreadPoolExecutor(1).submit(tokenizer.compile)
    return lambda texts: [encoded.ids for encoded in compiling.result().encode_batch(texts)]


def _equal_lengths(tokens: list[list[int]]) -> list[list[int]]:
    """Batches of row numbers whose texts are equally long, so that none needs padding."""
    by_length = defaultdict(list)
    for row, ids in enumerate(tokens):
        by_length[len(ids)].append(row)
    batches: list[list[int]] = []
    for length, rows in by_length.items():
        size = BATCH_TOKENS // length
        batches.extend(rows[start : start + size] for start in range(0, len(rows), size))
    return batches
