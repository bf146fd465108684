"""What tags' own names say: "progressive rock" is a kind of "rock", and has to do with "progressive"."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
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
# A last word that this many tags share, such as "metal" or "disease", names a type of thing.
_TYPE_SIZE = 5
# The last word is not the head in "history of art".
_PREPOSITIONS = frozenset({"of", "for", "in", "on", "to", "with", "from", "by", "about", "at"})

Pairs = list[tuple[int, int]]


@dataclass(frozen=True)
class Names:
    """Matrices with a row for the longer tag and a column for the tag found in its name."""

    # As its head: "hard rock", "hardrock" -> "rock".
    kind_of: csr_array
    # The same, but perhaps by chance: "bioinformatics" -> "informatics", "cartridge" -> "ridge".
    ends_in: csr_array
    # Elsewhere: "rock opera" -> "rock".
    mentions: csr_array
    # A number for each tag's head word, and whether that word names a type.
    heads: Ints
    typed: Ints


def read_names(spellings: Sequence[Sequence[str]]) -> Names:
    """`spellings` has every spelling of each tag, the usual one first."""
    words = [max(map(tag_words, group), key=len)[:_MOST_WORDS] or [group[0]] for group in spellings]
    tag_of = {tag_key(name): tag for tag, group in enumerate(spellings) for name in group}
    known = {word for phrase in words for word in phrase}
    heads = [phrase[_head_end(phrase) - 1] for phrase in words]

    kind_of, mentions = _whole_words(words, tag_of)
    kind_of += _with_words_added(words, heads)
    ends_in: Pairs = []
    for tag, group in enumerate(spellings):
        for start, end in _splits(tag_key(group[0])):
            if (other := tag_of.get(end)) is not None:
                sure = len(end) >= _TELLING_LENGTH or (start in known and len(end) > _SHORTEST_PART)
                (kind_of if sure else ends_in).append((tag, other))
            if end in known and (other := tag_of.get(start)) is not None:
                mentions.append((tag, other))

    sharing = Counter(head for head, phrase in zip(heads, words, strict=True) if len(phrase) > 1)
    typed = [
        len(w) > 1 and sharing[head] >= _TYPE_SIZE for head, w in zip(heads, words, strict=True)
    ]
    numbers = {head: number for number, head in enumerate(dict.fromkeys(heads))}
    return Names(
        _matrix(kind_of, len(words)),
        _matrix(ends_in, len(words)),
        _matrix(mentions, len(words)),
        np.array([numbers[head] for head in heads]),
        np.array(typed),
    )


def _head_end(phrase: list[str]) -> int:
    return next((i for i, word in enumerate(phrase) if i and word in _PREPOSITIONS), len(phrase))


def _whole_words(words: list[list[str]], tag_of: dict[str, int]) -> tuple[Pairs, Pairs]:
    kind_of: Pairs = []
    mentions: Pairs = []
    tag_of = {"".join(phrase): tag for tag, phrase in enumerate(words)} | tag_of
    for tag, phrase in enumerate(words):
        head_end = _head_end(phrase)
        for end in range(1, len(phrase) + 1):
            for start in range(end):
                if (other := tag_of.get("".join(phrase[start:end]))) is not None:
                    (kind_of if end == head_end else mentions).append((tag, other))
    return kind_of, mentions


def _with_words_added(words: list[list[str]], heads: list[str]) -> Pairs:
    """ "deep neural network" is a kind of "deep network"."""
    by_ends = defaultdict(list)
    for tag, phrase in enumerate(words):
        if len(phrase) > 1:
            by_ends[phrase[0], heads[tag]].append(tag)
    return [
        (tag, other)
        for tag, phrase in enumerate(words)
        if len(phrase) > 2
        for word in phrase
        # Thousands of tags that differ only in the middle are serial numbers, not a hierarchy.
        for other in by_ends.get((word, heads[tag]), [])[:100]
        if set(words[other]) < set(phrase)
    ]


def _splits(key: str) -> Iterator[tuple[str, str]]:
    # Chinese and Japanese words are about two characters long.
    shortest = 2 if is_unspaced(key) else _SHORTEST_PART
    if len(key) <= _MOST_LETTERS:
        for cut in range(2, len(key) - shortest + 1):
            yield key[:cut], key[cut:]


def _matrix(pairs: Pairs, size: int) -> csr_array:
    rows, columns = np.array([p for p in pairs if p[0] != p[1]], np.int32).reshape(-1, 2).T
    return pattern(tally(rows, columns, (size, size)))
