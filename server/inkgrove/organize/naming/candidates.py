"""The few phrases that are worth a close look as one folder's name.

Scores are sums. Their unit is what a phrase earns by standing in every page of a folder and in no
other page.
"""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from inkgrove.organize.naming.corpus import Floats
from inkgrove.organize.naming.lexicon import Lexicon
from inkgrove.organize.naming.meaning import Meaning
from inkgrove.organize.naming.phrases import Counts, PhraseIndex
from inkgrove.organize.naming.topics import Topic, stems_of
from inkgrove.organize.naming.wording import Wording
from inkgrove.organize.text import stems
from inkgrove.organize.text.languages import LATIN_LANGUAGES

COVERAGE_POWER = 0.7
PRECISION_POWER = 0.1

KNOWN_BONUS = 0.25
# In a folder of very few pages, most words stand once, and the title says which of them matter.
HEADING_BONUS = 0.25
FORM_WEIGHT = 0.5
# Two words say more than one, and fewer pages have both.
COMPOUND_BONUS = 0.15
THIRD_WORD_COST = 0.1
FRAGMENT_COST = 0.2
ONE_OFF_COST = 0.25
PROPER_NAME_COST = 0.2
UNSAID_COST = 0.2
COMMON_COST = 0.5
SMALL_LIBRARY = 20

TOPICS = 4
LEAST_SIMILARITY = 0.33
# What a page is worth that only hints at a topic, or has only one word of a compound.
HINT_WEIGHT = 0.8
PART_WEIGHT = 0.4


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


class Shortlister:
    def __init__(self, index: PhraseIndex, meaning: Meaning | None) -> None:
        self._index, self._meaning = index, meaning
        self._wording = Wording(index)
        self._lexicons: dict[str, Lexicon] = {}

    def shortlist(self, span: range, length: int, present: list[str]) -> list[Candidate]:
        """The `present` phrases, the folder's own best ones, and the topics that come close."""
        language = self._index.corpus.language(span)
        if language not in self._lexicons:
            self._lexicons[language] = Lexicon(self._index, language)
        lexicon = self._lexicons[language]
        counts = self._index.counts(span)
        appeal = self._appeal(counts, lexicon, len(span))
        precision = counts.bookmarks / self._index.frequency[counts.phrases]
        ranks = strength(counts.bookmarks / len(span), precision) + appeal

        def candidate(text: str, phrase: int) -> Candidate:
            topic = lexicon.topic_for(phrase, text)
            if topic:
                text, phrase = topic.text, lexicon.phrase(topic)
            evidence = [(hint, HINT_WEIGHT) for hint in lexicon.hints(topic)] if topic else []
            row, value = -1, KNOWN_BONUS * bool(topic) - UNSAID_COST
            if phrase >= 0:
                parts = self._index.shorter[:, phrase].tolist()
                evidence += [(phrase, 1), *((part, PART_WEIGHT) for part in parts if part >= 0)]
                row = counts.row(phrase)
            if row >= 0:
                value = float(appeal[row])
                if topic:
                    value = max(value, KNOWN_BONUS - UNSAID_COST)
                elif _is_proper_name(text, language):
                    value -= PROPER_NAME_COST
            return Candidate(text, frozenset(stems(text, language)), value, evidence)

        numbers = self._index.find([stems_of(text, language) for text in present]).tolist()
        leading = list(map(candidate, present, numbers))
        best = counts.phrases[np.argsort(-ranks, kind="stable")[: 3 * length]].tolist()
        written = ((self._wording.write(phrase, span), phrase) for phrase in best)
        found = list(islice((candidate(text, phrase) for text, phrase in written if text), length))
        found += [candidate(topic.text, -1) for topic in self._near_topics(span, language, counts)]
        return leading + list({each.text: each for each in found}.values())

    def _appeal(self, counts: Counts, lexicon: Lexicon, size: int) -> Floats:
        index, phrases, holders = self._index, counts.phrases, counts.bookmarks
        known, length = lexicon.known[phrases], index.length[phrases]
        appeal = np.where(known, KNOWN_BONUS, FORM_WEIGHT * np.log(index.form[phrases]))
        appeal += COMPOUND_BONUS * ((length > 1) & (known | (holders > 1)))
        appeal -= THIRD_WORD_COST * (length > 2)
        appeal -= ONE_OFF_COST * (holders == 1) * np.where(known, 1, length)
        appeal -= FRAGMENT_COST * index.fragments(counts)
        # What the rest of the library says as well is the library's subject, not this folder's.
        elsewhere = (index.frequency[phrases] - holders) / (
            index.corpus.size - size + SMALL_LIBRARY
        )
        for shorter in index.shorter[:, phrases]:
            elsewhere = np.maximum(
                elsewhere, (shorter >= 0) * elsewhere[phrases.searchsorted(shorter)]
            )
        appeal -= COMMON_COST * elsewhere
        appeal += HEADING_BONUS * counts.headings / size**2
        return appeal

    def _near_topics(self, span: range, language: str, counts: Counts) -> list[Topic]:
        lexicon = self._lexicons[language]
        if not lexicon.topics:
            return []
        rows = lexicon.most_hinted(counts)
        if self._meaning:
            similarities = self._meaning.topic_similarities(span, language)
            nearest = np.argsort(-similarities, kind="stable")[:TOPICS].tolist()
            rows = [row for row in rows + nearest if similarities[row] >= LEAST_SIMILARITY]
        return [lexicon.topics[row] for row in rows]


def _is_proper_name(text: str, language: str) -> bool:
    """Capitals mark a name, and so do Latin letters among those of another script."""
    if language not in LATIN_LANGUAGES and text.isascii():
        return True
    return language != "de" and text != text.lower()
