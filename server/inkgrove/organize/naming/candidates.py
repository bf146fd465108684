"""How well each phrase of a folder would read as its name.

Scores are sums. Their unit is what a phrase earns by standing in every page of a folder and in no
other page.
"""

from dataclasses import dataclass

import numpy as np

from inkgrove.organize.arrays import Floats
from inkgrove.organize.naming.lexicon import Lexicon
from inkgrove.organize.naming.phrases import PhraseIndex
from inkgrove.organize.text import stems
from inkgrove.organize.text.languages import LATIN_LANGUAGES

COVERAGE_POWER = 0.7
PRECISION_POWER = 0.1
# What a page is worth that only hints at a topic, or has only one word of a compound.
HINT_WEIGHT = 0.8
PART_WEIGHT = 0.5

KNOWN_BONUS = 0.23
# People file under a field more often than under one of its products: "Databases", not "MySQL".
BROAD_BONUS = 0.08
BRAND_COST = 0.1
# Two words say more than one, and fewer pages have both.
COMPOUND_BONUS = 0.22
# A compound that narrows a topic ("color palettes") is nearly as good as a topic.
NARROWING_BONUS = 0.2
# A compound earns its bonuses in full when this share of the folder's pages has it.
USUAL_SHARE = 0.15
# In a folder of very few pages, most words stand once, and the title says which of them matter.
HEADING_BONUS = 0.25
# "Goalkeeper", "striker" and "offside" together say "football" more surely than any one of them.
CONVERGENCE_BONUS = 0.25
ENOUGH_HINTS = 4
FORM_WEIGHT = 0.5
FRAGMENT_COST = 0.45
ONE_OFF_COST = 0.25
PROPER_NAME_COST = 0.3
UNSAID_COST = 0.2
OVERREACH_COST = 0.5
# What the rest of the library says as well is the library's subject, not this folder's.
COMMON_COST = 0.25
SMALL_LIBRARY = 20

# A phrase this far behind the best on words alone will not catch up on meaning.
WITHIN_REACH = 0.6
FEWEST = 3


@dataclass(frozen=True)
class Candidate:
    text: str
    stems: frozenset[str]
    # How well it reads as a name, however many of the pages it describes.
    appeal: float
    # The phrases that speak for it, each with its worth.
    evidence: list[tuple[int, float]]


def strength(coverage: Floats, precision: Floats) -> Floats:
    """How well words alone single out a folder: many of its pages have them, and few others."""
    value: Floats = coverage**COVERAGE_POWER * precision**PRECISION_POWER
    return value


class FolderPhrases:
    """The phrases of one folder."""

    def __init__(self, index: PhraseIndex, lexicon: Lexicon, span: range) -> None:
        self._index, self.lexicon, self._size = index, lexicon, len(span)
        self.counts = index.counts(span)
        phrases, holders, headings = self.counts
        known, length = lexicon.known[phrases], index.length[phrases]
        appeal = np.where(known, KNOWN_BONUS, FORM_WEIGHT * np.log(index.form[phrases]))
        shorter = index.shorter[:, phrases]
        usual = np.where(holders > 1, np.minimum(holders / (USUAL_SHARE * self._size), 1), 0)
        appeal += COMPOUND_BONUS * (length > 1) * np.where(known, 1, usual)
        narrows = ~known & (length == 2) & lexicon.known[shorter].any(axis=0)
        appeal += NARROWING_BONUS * narrows * usual
        appeal += HEADING_BONUS * headings / self._size**2
        appeal -= ONE_OFF_COST * (holders == 1) * np.where(known, 1, length)
        appeal -= FRAGMENT_COST * index.fragments(self.counts)
        elsewhere = index.frequency[phrases] - holders
        for part in shorter:
            of_part = (part >= 0) * elsewhere[phrases.searchsorted(part)]
            elsewhere = np.maximum(elsewhere, of_part)
        appeal -= COMMON_COST * elsewhere / (index.corpus.size - self._size + SMALL_LIBRARY)
        self._appeal = appeal

    def best(self, limit: int) -> list[int]:
        """The phrases that do best on words alone."""
        phrases, holders, _ = self.counts
        ranks = strength(holders / self._size, holders / self._index.frequency[phrases])
        ranks += self._appeal
        rows = np.argsort(-ranks, kind="stable")[:limit]
        close = ranks[rows] >= ranks.max(initial=-np.inf) - WITHIN_REACH
        close[:FEWEST] = True
        return list(phrases[rows[close]].tolist())

    def candidate(self, text: str, phrase: int) -> Candidate:
        """`phrase` is the text's number in the index, or -1."""
        language = self.lexicon.language
        if topic := self.lexicon.topic_for(phrase, text):
            text, phrase = topic.text, self.lexicon.phrase(topic)
        row = self.counts.row(phrase)
        appeal = float(self._appeal[row]) if row >= 0 else -UNSAID_COST
        evidence: list[tuple[int, float]] = []
        if phrase >= 0:
            parts = self._index.shorter[:, phrase].tolist()
            evidence += [(phrase, 1), *((part, PART_WEIGHT) for part in parts if part >= 0)]
        if topic:
            hints = self.lexicon.hints(topic)
            evidence += [(hint, HINT_WEIGHT) for hint in hints]
            said = sum(self.counts.row(hint) >= 0 for hint in hints)
            appeal = max(appeal, KNOWN_BONUS - UNSAID_COST) + self._convergence(said)
            appeal -= self._overreach(hints, row)
            appeal += BROAD_BONUS * bool(topic.narrower and said)
        if _is_proper_name(text, language):
            appeal -= BRAND_COST if topic else PROPER_NAME_COST
        return Candidate(text, frozenset(stems(text, language)), appeal, evidence)

    def _convergence(self, said: int) -> float:
        # A large folder holds a few hints of every topic.
        share = min((said - 1) / (ENOUGH_HINTS - 1), ENOUGH_HINTS * said / self._size, 1)
        return CONVERGENCE_BONUS * max(share, 0)

    def _overreach(self, hints: list[int], row: int) -> float:
        """A folder about one narrower topic should have that name: "Colors", and not "Design"."""
        rows = {self.counts.row(hint) for hint in hints} - {-1, row}
        if not rows:
            return 0
        first, *others = sorted(rows, key=lambda at: (-self.counts.bookmarks[at], at))
        if not self.lexicon.known[self.counts.phrases[first]]:
            return 0
        rival = max((self.counts.bookmarks[at] for at in [*others, row] if at >= 0), default=0)
        lead = self.counts.bookmarks[first] - rival - 1  # One page ahead is chance.
        return OVERREACH_COST * float(max(lead, 0)) / self._size


def _is_proper_name(text: str, language: str) -> bool:
    """Capitals mark a name, and so do Latin letters among those of another script."""
    if language not in LATIN_LANGUAGES and text.isascii():
        return True
    return language != "de" and text != text.lower()
