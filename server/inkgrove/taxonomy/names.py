"""What tags' own names say: "sea bird" is a kind of "bird", and has to do with "sea"."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from inkgrove.taxonomy.corpus import Ints, tally
from inkgrove.taxonomy.similarity import pattern
from inkgrove.taxonomy.spelling import is_unspaced, tag_key, tag_words

# A longer tag is a sentence, and its parts say little.
_MOST_WORDS = 12
_MOST_LETTERS = 80
_SHORTEST_PART = 3
# One word ending in this many letters of another is no accident.
_TELLING_LENGTH = 8
# A word is no kind of one this much rarer that it happens to end in: "network", "work".
_RARER = 10
# A last word that this many tags share, such as "metal" or "disease", names a type of thing.
_TYPE_SIZE = 5
# More tags that differ only in the middle are serial numbers, not a hierarchy.
_MOST_ALIKE = 100
_QUALIFIER = re.compile(r", | \(.*\)$")
_PREPOSITIONS = frozenset({"of", "for", "in", "on", "to", "with", "from", "by", "about", "at"})

Pairs = list[tuple[int, int]]


@dataclass(frozen=True)
class Names:
    """Matrices with a row for the longer tag and a column for the tag found in its name."""

    # As its head: "sea bird", "seabird" -> "bird".
    kind_of: csr_array
    # The same, but perhaps by chance: "blackbird" -> "bird", "cartridge" -> "ridge".
    ends_in: csr_array
    # Elsewhere: "bird song" -> "bird".
    mentions: csr_array
    # A number for each tag's head word, and whether that word names a type.
    heads: Ints
    typed: NDArray[np.bool_]


@dataclass(frozen=True, slots=True)
class Phrase:
    key: str
    words: list[str]
    # How many words come before any qualifier, as in "history of art" or "mercury (planet)".
    main: int
    head: str

    @classmethod
    def of(cls, spellings: Sequence[str]) -> "Phrase":
        """From every spelling of a tag, the usual one first."""
        words = max(map(tag_words, spellings), key=len)[:_MOST_WORDS] or [spellings[0]]
        start, *qualifiers = _QUALIFIER.split(spellings[0])
        main = words[: len(tag_words(start)) or None] if qualifiers else words
        size = next((i for i, word in enumerate(main) if i and word in _PREPOSITIONS), len(main))
        return cls(tag_key(spellings[0]), words, size, words[size - 1])


def read_names(phrases: list[Phrase], counts: list[int], meaning: list[int]) -> Names:
    """A tag found in a name counts as its `meaning`, which differs for an abbreviation."""
    tag_of = {"".join(phrase.words): tag for phrase, tag in zip(phrases, meaning, strict=True)}
    tag_of |= {phrase.key: tag for phrase, tag in zip(phrases, meaning, strict=True)}
    known = {word for phrase in phrases for word in phrase.words}

    kind_of, mentions = _whole_words(phrases, tag_of)
    kind_of += _elaborations(phrases, known)
    ends_in: Pairs = []
    for tag, phrase in enumerate(phrases):
        for start, end in _splits(phrase.key):
            other = tag_of.get(end)
            if other is not None and counts[other] * _RARER >= counts[tag]:
                compound = start in known and len(end) > _SHORTEST_PART
                sure = compound or len(end) >= _TELLING_LENGTH or is_unspaced(end)
                (kind_of if sure else ends_in).append((tag, other))
            if end in known and (other := tag_of.get(start)) is not None:
                mentions.append((tag, other))

    # "non-fiction" is no kind of "fiction".
    negated = {tag for tag, phrase in enumerate(phrases) if phrase.key.startswith("non")}

    def matrix(pairs: Pairs) -> csr_array:
        kept = [
            (t, other)
            for t, other in pairs
            if t != other and (t not in negated or other in negated)
        ]
        rows, columns = np.array(kept, np.int32).reshape(-1, 2).T
        return pattern(tally(rows, columns, (len(phrases), len(phrases))))

    sharing = Counter(phrase.head for phrase in phrases if len(phrase.words) > 1)
    numbers: dict[str, int] = {}
    return Names(
        matrix(kind_of),
        matrix(ends_in),
        matrix(mentions),
        np.array([numbers.setdefault(phrase.head, len(numbers)) for phrase in phrases]),
        np.array([len(p.words) > 1 and sharing[p.head] >= _TYPE_SIZE for p in phrases]),
    )


def _whole_words(phrases: list[Phrase], tag_of: dict[str, int]) -> tuple[Pairs, Pairs]:
    kind_of: Pairs = []
    mentions: Pairs = []
    for tag, phrase in enumerate(phrases):
        for end in range(1, len(phrase.words) + 1):
            for start in range(end):
                other = tag_of.get("".join(phrase.words[start:end]), tag)
                if other != tag:
                    is_head = end == phrase.main or (start == 0 and end > phrase.main)
                    (kind_of if is_head else mentions).append((tag, other))
    return kind_of, mentions


def _elaborations(phrases: list[Phrase], known: set[str]) -> Pairs:
    """Phrases with words added or made longer: "deep neural network" -> "deep network"."""

    @cache
    def held_in(word: str) -> set[str]:
        return {word, *(end for _, end in _splits(word) if end in known and len(end) > 5)}

    def elaborates(words: list[str], shorter: list[str]) -> bool:
        rest = iter(words)
        return all(any(word in held_in(other) for other in rest) for word in shorter)

    longer = [(tag, phrase) for tag, phrase in enumerate(phrases) if len(phrase.words) > 1]
    by_ends: dict[tuple[str, str], list[tuple[int, list[str]]]] = defaultdict(list)
    for tag, phrase in longer:
        if len(alike := by_ends[phrase.words[0], phrase.head]) < _MOST_ALIKE:
            alike.append((tag, phrase.words))
    pairs = []
    for tag, phrase in longer:
        held = set().union(*map(held_in, phrase.words))
        for first in held:
            for other, words in by_ends.get((first, phrase.head), ()):
                if held.issuperset(words) and elaborates(phrase.words[: phrase.main], words):
                    pairs.append((tag, other))
    return pairs


def _splits(key: str) -> Iterator[tuple[str, str]]:
    # Chinese and Japanese words are about two characters long.
    shortest = 2 if is_unspaced(key) else _SHORTEST_PART
    if len(key) <= _MOST_LETTERS:
        for cut in range(shortest, len(key) - shortest + 1):
            yield key[:cut], key[cut:]
