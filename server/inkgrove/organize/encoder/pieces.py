"""The multilingual model's tokenizer, without the cost of loading its 250,000 pieces.

Compiling them all takes most of a second and 400 MB, for the sake of one new highlight. Instead
the pieces lie in a sorted file, and each batch gets a tokenizer of just those that occur in it.
"""

import json
import unicodedata
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from tokenizers import Tokenizer, models, pre_tokenizers

from inkgrove.organize.arrays import Indices

LONGEST = 16
WORD_START = "▁"
START, END, UNKNOWN = 0, 2, 3
_INVISIBLE = dict.fromkeys([*range(32), *range(0x200B, 0x2010), 0xFEFF, ord(WORD_START)], " ")


def store_pieces(tokenizer: Path, folder: Path) -> None:
    vocabulary = json.loads(tokenizer.read_bytes())["model"]["vocab"]
    pieces = np.array([piece for piece, _ in vocabulary], f"U{LONGEST}")
    order = np.argsort(pieces)
    np.save(folder / "pieces.npy", pieces[order])
    np.save(folder / "piece_ids.npy", order)
    np.save(folder / "piece_scores.npy", np.array([score for _, score in vocabulary])[order])


class Pieces:
    def __init__(self, folder: Path, most_tokens: int) -> None:
        self._pieces, self._ids, self._scores = (
            np.load(folder / f"{name}.npy", mmap_mode="r")
            for name in ("pieces", "piece_ids", "piece_scores")
        )
        self._lowest = float(self._scores.min())
        self._most_tokens = most_tokens

    def __call__(self, texts: list[str]) -> list[list[int]]:
        """The model's token ids for each text."""
        plain = (unicodedata.normalize("NFKC", text).translate(_INVISIBLE) for text in texts)
        marked = [" ".join(WORD_START + word for word in text.split()) for text in plain]
        found = self._occurring(" ".join(set(" ".join(marked).split())))
        # What an unknown letter costs follows from the lowest score, which must not vary.
        vocabulary = [(" ", self._lowest)]
        vocabulary += zip(self._pieces[found].tolist(), self._scores[found].tolist(), strict=True)
        tokenizer = Tokenizer(models.Unigram(vocabulary, unk_id=0))
        tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
        ids = [UNKNOWN, *self._ids[found].tolist()]
        return [
            [START, *(ids[token] for token in encoded.ids[: self._most_tokens - 2]), END]
            for encoded in tokenizer.compile().encode_batch(marked)
        ]

    def _occurring(self, text: str) -> Indices:
        """The places of the pieces that occur in a text, found by growing each start a letter."""
        letters = np.frombuffer((text + " " * LONGEST).encode("utf-32-le"), "<u4")
        starts, found = np.arange(len(text)), []
        for length in range(1, LONGEST + 1):
            parts = sliding_window_view(letters, length)[starts].view(f"U{length}")[:, 0]
            places = np.searchsorted(self._pieces, parts).clip(max=len(self._pieces) - 1)
            found.append(places[self._pieces[places] == parts])
            starts = starts[np.strings.startswith(self._pieces[places], parts)]
        return np.unique(np.concatenate(found))
