"""An index of every run of one to three words that could be a name.

Runs with the same stems are one phrase. Bookmarks are asked for by range, so a caller that lists
them folder by folder gets any folder's counts from one slice.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from inkgrove.organize.arrays import Floats
from inkgrove.organize.naming.corpus import Corpus, Flags, Integers
from inkgrove.organize.naming.grammar import DETERMINERS, ROMANCE, Role

STEM_BITS = 21
LONGEST = 3
FRAGMENT_SHARE = 0.7

# What is taken off a phrase's form, which starts at 1.
VAGUE_COST = 0.5
VERB_COST = 2.0
MOST_VERB_COST = 0.7
MODIFIER_COST = 0.3
LINK_COST = 0.1
CUT_COST = 0.6


class Counts(NamedTuple):
    phrases: Integers
    # How many bookmarks have each, and how many have it in their title or tags.
    bookmarks: Integers
    headings: Integers

    def rows(self, phrases: Integers) -> Integers:
        """Where each of some phrases stands here; -1 for those that do not."""
        return _positions(self.phrases, phrases)

    def row(self, phrase: int) -> int:
        row = int(self.phrases.searchsorted(phrase))
        return row if row < len(self.phrases) and self.phrases[row] == phrase else -1


class PhraseIndex:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        starts, lengths, keys = _runs(corpus)
        order = np.lexsort((starts, keys))
        # Uses of phrases, sorted by phrase and then by place.
        self._starts, self._lengths = starts[order], lengths[order]
        self._keys, first, uses = np.unique(keys[order], return_index=True, return_counts=True)
        self._first_use = np.append(first, len(order))
        self._user = corpus.bookmark[self._starts]
        phrase = np.repeat(np.arange(len(uses)), uses)
        self.form = self._form(phrase, uses)

        # A bookmark counts once, by its first use of a phrase: in its heading, if any is.
        new = (np.diff(phrase, prepend=-1) != 0) | (np.diff(self._user, prepend=-1) != 0)
        self._holders: Integers = self._user[new]
        phrase = phrase[new]
        self.frequency = np.bincount(phrase, minlength=len(uses))
        self._first_holder = np.append(0, np.cumsum(self.frequency))
        by_bookmark = np.argsort(self._holders, kind="stable")
        self._held = phrase[by_bookmark]
        self._headed = corpus.in_heading[self._starts[new]][by_bookmark]
        self._first_held = np.searchsorted(self._holders[by_bookmark], np.arange(corpus.size + 1))

        # For each phrase, the two that are one word shorter; -1 for none.
        last = self._keys & (1 << STEM_BITS) - 1
        leading = np.where(self._keys >> 2 * STEM_BITS, self._keys & (1 << 2 * STEM_BITS) - 1, last)
        self.length: Integers = 1 + (last != self._keys) + (leading != last)
        shorter = _positions(self._keys, np.stack([self._keys >> STEM_BITS, leading]))
        self.shorter: Integers = np.where(self.length > 1, shorter, -1)

    def find(self, phrases: Sequence[Sequence[str]]) -> Integers:
        """The number of each phrase, given as its stems; -1 if no bookmark has it."""
        keys = np.zeros(len(phrases), np.int64)
        for row, stems in enumerate(phrases):
            numbers = [self.corpus.stem_numbers.get(stem, 0) for stem in stems]
            if all(numbers) and len(numbers) <= LONGEST:
                keys[row] = sum(n << STEM_BITS * i for i, n in enumerate(reversed(numbers)))
        return _positions(self._keys, keys)

    def counts(self, span: range) -> Counts:
        """The phrases in a range of bookmarks, with how many of those hold each."""
        held = slice(self._first_held[span.start], self._first_held[span.stop])
        phrases, row, holders = np.unique(self._held[held], return_inverse=True, return_counts=True)
        return Counts(
            phrases, holders, np.bincount(row[self._headed[held]], minlength=len(phrases))
        )

    def fragments(self, counts: Counts) -> Flags:
        """Which phrases are here just a piece of a longer one: "machine" (learning)."""
        inside = np.zeros(len(counts.phrases), np.int64)
        for shorter in self.shorter[:, counts.phrases]:
            real = (shorter >= 0) & (counts.bookmarks > 1)
            np.maximum.at(
                inside, counts.phrases.searchsorted(shorter[real]), counts.bookmarks[real]
            )
        return inside >= FRAGMENT_SHARE * counts.bookmarks

    def holders(self, phrase: int) -> Integers:
        """The bookmarks that hold a phrase, in order."""
        return self._holders[slice(*self._first_holder[phrase : phrase + 2])]

    def uses(self, phrase: int, span: range, limit: int) -> list[range]:
        """The places where a range of bookmarks uses a phrase: at most `limit`, evenly spread."""
        first, last = self._first_use[phrase : phrase + 2].tolist()
        low, high = self._user[first:last].searchsorted((span.start, span.stop)).tolist()
        rows = slice(first + low, first + high, (high - low - 1) // limit + 1 or 1)
        starts, lengths = self._starts[rows].tolist(), self._lengths[rows].tolist()
        return [range(start, start + n) for start, n in zip(starts, lengths, strict=True)]

    def _form(self, phrase: Integers, uses: Integers) -> Floats:
        """How much each phrase behaves like a noun phrase, from 0 to 1."""
        corpus, starts, ends = self.corpus, self._starts, self._starts + self._lengths

        def share(flags: Flags, doubt: float = 0) -> Floats:
            return (np.bincount(phrase, flags, len(uses)) / (uses + doubt)).astype(np.float32)

        role = corpus.role
        vague = (role[starts] == Role.VAGUE) & (role[ends - 1] == Role.VAGUE)
        takes_object = corpus.where(DETERMINERS.__contains__)[ends]
        form = 1 - VAGUE_COST * share(vague)
        form *= 1 - np.minimum(VERB_COST * share(takes_object, 1), MOST_VERB_COST)
        # Adjectives lean on a noun: the next word, or in Romance languages the one before.
        romance = np.isin(corpus.languages, ROMANCE)[self._user]
        leans = role[np.where(romance, starts - 1, ends)] >= Role.MODIFIER
        form *= 1 - MODIFIER_COST * share(leans, 0.5) ** 2
        form *= 1 - LINK_COST * share((self._lengths == LONGEST) & (role[starts + 1] == Role.LINK))
        # "time strategy" is cut out of "real-time strategy".
        form *= 1 - CUT_COST * share(corpus.after_hyphen[starts] | corpus.after_hyphen[ends])
        return form


def _positions(ordered: Integers, wanted: Integers) -> Integers:
    found = ordered.searchsorted(wanted)
    same = ordered.take(found, mode="clip") == wanted if ordered.size else False
    return np.where(same, found, -1)


def _runs(corpus: Corpus) -> tuple[Integers, Integers, Integers]:
    """Where each run starts, its length in places, and its stems packed into one number."""
    role, stem = corpus.role, corpus.stem
    inside, head = role >= Role.MODIFIER, role >= Role.VAGUE
    # The corpus begins and ends with a break, so nothing wraps around.
    one = np.flatnonzero(head)
    two = np.flatnonzero(inside & np.roll(head, -1))
    outer = inside & np.roll(head, -2)
    three = np.flatnonzero(outer & np.roll(inside, -1))
    linked = np.flatnonzero(outer & head & np.roll(role == Role.LINK, -1))
    keys = [
        stem[one],
        stem[two] << STEM_BITS | stem[two + 1],
        stem[three] << 2 * STEM_BITS | stem[three + 1] << STEM_BITS | stem[three + 2],
        stem[linked] << STEM_BITS | stem[linked + 2],
    ]
    lengths = np.repeat([1, 2, 3, 3], [len(part) for part in keys])
    return np.concatenate([one, two, three, linked]), lengths, np.concatenate(keys)
