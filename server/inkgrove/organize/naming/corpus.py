"""The words of many bookmarks as flat arrays, one entry for each place in their text."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from inkgrove.addresses import host_of
from inkgrove.organize.features import marked_texts
from inkgrove.organize.naming.grammar import Role, role_of
from inkgrove.organize.text import Word, detect_languages, words
from inkgrove.organize.text.segmentation import UNSPACED
from inkgrove.organize.text.tokens import BREAK, HYPHEN
from inkgrove.records import Bookmark

Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]

HEADING_LENGTH = 300
BODY_LENGTH = 1200
# A folder is named in the library's main language when this share of its pages is in it.
MAIN_LANGUAGE_SHARE = 0.25
# In Chinese and Japanese a space parts phrases, not words.
_PAUSE = re.compile(f"(?<=[{UNSPACED}])\\s+(?=[{UNSPACED}])")
_TITLE_ENDING = re.compile(r"(.{8,})(?: [-|–—·•/:]+ |[|_｜])(.{2,30})")


class Corpus:
    """Each bookmark's heading (title and tags), then its body (what the user marked and wrote)."""

    def __init__(self, bookmarks: Sequence[Bookmark]) -> None:
        texts = [(_heading(bookmark), _body(bookmark)) for bookmark in bookmarks]
        self.size = len(texts)
        self.languages = detect_languages([" ".join(pair) for pair in texts])
        self._main_language = _commonest(Counter(self.languages))

        numbers = count(2)
        lexicons: dict[str, dict[Word, int]] = {
            language: defaultdict(numbers.__next__, {BREAK: 0, HYPHEN: 1})
            for language in dict.fromkeys(self.languages)
        }
        stream, ends = [0], [0]
        for pair, language in zip(texts, self.languages, strict=True):
            for text in pair:
                read = words(text if text.isascii() else _PAUSE.sub(" . ", text), language)
                stream += map(lexicons[language].__getitem__, read)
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
        part = np.repeat(np.arange(2 * self.size), np.diff(ends))[kept[: ends[-1]]]
        self.bookmark: Integers = part // 2
        self.in_heading: Flags = part % 2 == 0
        self.role = np.array(roles, np.int8)[self.word]
        self.stem: Integers = np.array([self.stem_numbers[w.stem] for w in self.lexicon])[self.word]

    def language(self, span: range) -> str:
        """The language to name a range of bookmarks in."""
        counts = Counter(self.languages[span.start : span.stop])
        if counts[self._main_language] >= MAIN_LANGUAGE_SHARE * len(span):
            return self._main_language
        return _commonest(counts)

    def word_counts(self) -> tuple[Counter[str], Counter[str]]:
        """How often each word is used, in lower case, and how often each stem."""
        spellings: Counter[str] = Counter()
        stems: Counter[str] = Counter()
        for word, uses in zip(self.lexicon, np.bincount(self.word).tolist(), strict=False):
            spellings[word.text.lower()] += uses
            stems[word.stem] += uses
        return spellings, stems

    def where(self, test: Callable[[str], bool]) -> Flags:
        """For each place, whether the word that stands there passes a test."""
        return np.array([test(word.text) for word in self.lexicon])[self.word]


def _commonest(counts: Counter[str]) -> str:
    return max(sorted(counts), key=counts.__getitem__, default="en")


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
    body = " . ".join(filter(None, [*marked_texts(bookmark), bookmark.description]))
    return _clip(body, BODY_LENGTH) or _clip(bookmark.text, HEADING_LENGTH)


def _clip(text: str, length: int) -> str:
    """At most `length` characters, and no half word."""
    return text if len(text) <= length else re.sub(r"\w{0,30}$", "", text[:length], count=1)
