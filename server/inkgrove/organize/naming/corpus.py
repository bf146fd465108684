"""The words of many bookmarks as flat arrays, one entry for each place in their text."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from inkgrove.addresses import host_of
from inkgrove.organize.naming.grammar import Role, role_of
from inkgrove.organize.text import Word, detect_languages, words
from inkgrove.organize.text.tokens import BREAK, HYPHEN
from inkgrove.records import Bookmark

Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]

HEADING_LENGTH = 300
BODY_LENGTH = 1200
_TITLE_ENDING = re.compile(r"(.{8,})(?: [-|–—·•/:]+ |[|_｜])(.{2,30})")


class Corpus:
    """Each bookmark's heading (title and tags), then its body (what the user marked and wrote)."""

    def __init__(self, bookmarks: Sequence[Bookmark]) -> None:
        texts = [f"{_heading(bookmark)} . {_body(bookmark)}" for bookmark in bookmarks]
        self.size = len(texts)
        self.languages = detect_languages(texts)

        numbers = count(2)
        lexicons: dict[str, dict[Word, int]] = {
            language: defaultdict(numbers.__next__, {BREAK: 0, HYPHEN: 1})
            for language in dict.fromkeys(self.languages)
        }
        stream, ends = [0], [0]
        for text, language in zip(texts, self.languages, strict=True):
            stream += map(lexicons[language].__getitem__, words(text, language))
            stream.append(0)
            ends.append(len(stream))

        # The distinct words, which `word` points into.
        self.lexicon = [BREAK] * next(numbers)
        roles = [Role.NONE] * len(self.lexicon)
        for language, lexicon in lexicons.items():
            for word, number in lexicon.items():
                self.lexicon[number], roles[number] = word, role_of(word, language)
        known = sorted({word.stem for word in self.lexicon})
        self.stem_numbers = {stem: number for number, stem in enumerate(known)}

        everything = np.array(stream)
        kept = everything != 1
        self.word: Integers = everything[kept]
        self.after_hyphen: Flags = np.roll(~kept, 1)[kept]
        self.bookmark: Integers = np.repeat(np.arange(self.size), np.diff(ends))[kept[: ends[-1]]]
        self.role = np.array(roles, np.int8)[self.word]
        self.stem: Integers = np.array([self.stem_numbers[w.stem] for w in self.lexicon])[self.word]

    def where(self, test: Callable[[str], bool]) -> Flags:
        """For each place, whether the word that stands there passes a test."""
        return np.array([test(word.text) for word in self.lexicon])[self.word]


def _heading(bookmark: Bookmark) -> str:
    title = "" if bookmark.title == bookmark.url else bookmark.title[:HEADING_LENGTH]
    # "Tides - Wikipedia" is not about Wikipedia.
    if parts := _TITLE_ENDING.fullmatch(title):
        site = re.sub(r"^the |\W", "", parts[2].lower())
        if site in re.sub(r"\W", "", host_of(bookmark.url)):
            title = parts[1]
    tags = (tag for marked in bookmark.highlights for tag in marked.tags)
    return " . ".join([title, *bookmark.tags, *tags])


def _body(bookmark: Bookmark) -> str:
    marked = (text for h in bookmark.highlights for text in (h.exact, h.note))
    body = " . ".join(filter(None, [bookmark.note, *marked, bookmark.description]))
    return _clip(body, BODY_LENGTH) or _clip(bookmark.text, HEADING_LENGTH)


def _clip(text: str, length: int) -> str:
    """At most `length` characters, and no half word."""
    return text if len(text) <= length else re.sub(r"\w{0,30}$", "", text[:length], count=1)
