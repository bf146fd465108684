"""Text as a list of words, each with its stem.

Text is split at white space, and each distinct piece is analysed once. A second reading of a
text therefore costs a dictionary look-up a word, and features and names can each read for
themselves.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple, TypeVar

from inkgrove.organize.text.languages import (
    HIRAGANA,
    LATIN_LANGUAGES,
    detect_language,
    script_language,
)
from inkgrove.organize.text.segmentation import UNSPACED, inner_words, segment
from inkgrove.organize.text.stemmers import porter, snowball
from inkgrove.organize.text.stopwords import ENGLISH, stop_words

Value = TypeVar("Value")


class Word(NamedTuple):
    text: str
    # Empty for stop words, numbers and punctuation.
    stem: str = ""
    # Further stems that the word stands for: "node" for "Node.js".
    inner: tuple[str, ...] = ()


BREAK = Word(".")
HYPHEN = Word("-")

# `\w` leaves out combining marks, which are the vowels of Indic scripts and Thai.
_MARKS = "\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0966-\u0dff\u0e31-\u0e4e"
_LETTER = rf"(?:[^\W_{UNSPACED}]|[{_MARKS}])"
_PIECES = re.compile(
    rf"""(?P<address>(?:https?://|www\.)[!-~]+|(?<![a-z0-9.+-])[a-z0-9.+-]+@[a-z0-9-]+\.[a-z.]+)
    |(?P<name>(?:[a-z]\+\+|[acfjq]\#|(?:asp|vb|ado|(?<![a-z0-9]))\.net|[a-z0-9]+\.js)(?![a-z]))
    |(?P<word>(?:e-(?=[a-z]{{3}}))?{_LETTER}+(?:'{_LETTER}+)*)
    |(?P<unspaced>[{UNSPACED}]+)
    |(?P<hyphen>(?<=\w)-(?=\w))
    |.""",
    re.VERBOSE | re.IGNORECASE,
)
_ELISION = re.compile(r"(?:[cdjlmnst]|qu|jusqu|lorsqu|[dn]ell|[ds]all|all|sull|un)'", re.IGNORECASE)
_ELIDING_LANGUAGES = ("fr", "it")
_KOREAN_PARTICLE = re.compile(r"(?<=..)(?:에서|으로|하는|하기|입니다|합니다|[은는을를의에와과])$")
_HIRAGANA_WORD = re.compile(f"[{HIRAGANA}]+")
_SCRIPT_LIBRARY = re.compile(r"([a-z0-9]{2,})\.?js")
_ONE_LETTER_NAMES = ("C", "R")
_LONGEST_WORD = 40
_MOST_REMEMBERED = 500_000


class _Memo(dict[str, Value]):
    """A cache whose hits run no Python code."""

    def __init__(self, compute: Callable[[str], Value]) -> None:
        self._compute = compute

    def __missing__(self, key: str) -> Value:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        value = self[key] = self._compute(key)
        return value


class _Reader:
    """Reads the texts of one language, and remembers what it has seen."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.words = _Memo(lambda piece: tuple(self._split(piece)))
        self.stems = _Memo(self._stems)
        self._word = _Memo(self._analyse)
        self._stem = _Memo(self._stem_of)

    def _stems(self, piece: str) -> tuple[str, ...]:
        return tuple(s for w in self.words[piece] if w.stem for s in (w.stem, *w.inner))

    def _split(self, piece: str) -> Iterator[Word]:
        if not piece.isascii():
            piece = unicodedata.normalize("NFKC", piece.replace("™", "")).replace("’", "'")
            piece = piece.replace("\u00ad", "")
        elif piece.isalpha():
            yield self._word[piece]
            return
        for match in _PIECES.finditer(piece):
            text = match[0]
            if match.lastgroup == "unspaced":
                yield from map(self._word.__getitem__, segment(text, self.language))
            elif match.lastgroup in ("word", "name"):
                if self.language in _ELIDING_LANGUAGES and (elided := _ELISION.match(text)):
                    yield Word(elided[0])
                    text = text[elided.end() :]
                yield self._word[text]
            else:
                yield HYPHEN if match.lastgroup == "hyphen" else BREAK

    def _analyse(self, text: str) -> Word:
        if text in _ONE_LETTER_NAMES:
            return Word(text, text.lower())
        if text.endswith(("'s", "'S")):
            text = text[:-2]
        lower = text.lower()
        if library := _SCRIPT_LIBRARY.fullmatch(lower):
            return Word(text, f"{library[1]}.js", (library[1],))
        language = self._language_of(lower)
        if language == "ko":
            text = lower = _KOREAN_PARTICLE.sub("", text)
        if len(text) > 2 and text[-1] == "s" and text[:-1].isupper():
            lower = lower[:-1]  # Snowball leaves "GPUs" apart from "GPU".
        return Word(text, self._stem[lower], inner_words(text, language))

    def _language_of(self, word: str) -> str:
        """A word in another script than its text's is read in that script's usual language."""
        usual = None if word.isascii() else script_language(word)
        if usual is None:
            return self.language if self.language in LATIN_LANGUAGES else "en"
        same_script = (usual, self.language) in (("zh", "ja"), ("ru", "uk"), ("ar", "fa"))
        return self.language if same_script else usual

    def _stem_of(self, word: str) -> str:
        language = self._language_of(word)
        if word in stop_words(language) or word.isdigit() or len(word) > _LONGEST_WORD:
            return ""
        if language in ("zh", "ja"):
            # What Japanese writes in hiragana is mostly grammar.
            return "" if _HIRAGANA_WORD.fullmatch(word) else word
        if len(word) == 1:
            return ""
        word = word.replace("-", "")
        if language == "fr" and word.endswith("eux") and len(word) <= 5:
            word = word[:-1]  # Snowball leaves "jeux" apart from "jeu".
        return snowball(language)(word) if word.isalpha() else word


_reader = cache(_Reader)


def words(text: str, language: str | None = None) -> list[Word]:
    """Every word of a text in order, with BREAK for punctuation and HYPHEN inside compounds."""
    known = _reader(language or detect_language(text)).words
    return list(chain.from_iterable(map(known.__getitem__, text.split())))


def stems(text: str, language: str | None = None) -> list[str]:
    """The stems of a text in order, without its stop words."""
    known = _reader(language or detect_language(text)).stems
    return list(chain.from_iterable(map(known.__getitem__, text.split())))


def spellings(text: str, language: str | None = None) -> dict[str, str]:
    """For each stem of a text, the first word that has it: what to show in place of the stem."""
    found = reversed(words(text, language))
    return {stem: word.text for word in found if word.stem for stem in (word.stem, *word.inner)}


def paper_stems(text: str) -> list[str]:
    """The annotation paper's reading: an English stop list, then Porter stems."""
    stem = porter()
    found = re.findall(r"[^\W_]+(?:'[^\W_]+)*", text.lower().replace("’", "'"))
    bare = (word.removesuffix("'s") for word in found)
    return [stem(word) for word in bare if len(word) > 1 and word not in ENGLISH]
