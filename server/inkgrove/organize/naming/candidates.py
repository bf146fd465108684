"""The few phrases that are worth a close look as one folder's name."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from inkgrove.organize.naming.corpus import Floats, Integers
from inkgrove.organize.naming.meaning import Meaning
from inkgrove.organize.naming.phrases import Counts, PhraseIndex
from inkgrove.organize.naming.topics import Topic, stems_of, vocabulary
from inkgrove.organize.naming.wording import Wording

PRECISION_POWER = 0.4
COVERAGE_POWER = 0.6
# Bookmarks' worth of doubt: one use of a word is an accident.
DOUBT = 0.5
# A phrase that stands this often inside one longer phrase is a piece of it: "machine" (learning).
FRAGMENT_SHARE = 0.7
FRAGMENT_FORM = 0.5
ONE_OFF_FORM = 0.5
KNOWN_BONUS = 1.2
TOPICS = 4
LEAST_SIMILARITY = 0.3
HINT_WEIGHT = 0.6
# A folder is named in the library's main language when this share of its pages is in it.
MAIN_LANGUAGE_SHARE = 0.25


@dataclass(frozen=True)
class Candidate:
    text: str
    stems: frozenset[str]
    # How well it would read as a name, whatever the folder holds; 1 for a plain noun phrase.
    form: float
    # Its number in the index, or -1 when no bookmark says it.
    phrase: int
    hints: tuple[int, ...] = ()


def strength(weight: Floats, size: int, precision: Floats) -> Floats:
    """How well words alone single out a folder: many of its pages have them, and few others."""
    coverage = np.maximum(weight - DOUBT, 0) / (size - DOUBT)
    value: Floats = coverage**COVERAGE_POWER * precision**PRECISION_POWER
    return value


class Shortlister:
    def __init__(self, index: PhraseIndex, meaning: Meaning | None) -> None:
        self._index, self._meaning = index, meaning
        self._wording = Wording(index)
        self._languages = index.corpus.languages
        self._main = _commonest(Counter(self._languages))
        self._topics: dict[str, _Topics] = {}

    def language(self, span: range) -> str:
        counts = Counter(self._languages[span.start : span.stop])
        if counts[self._main] >= MAIN_LANGUAGE_SHARE * len(span):
            return self._main
        return _commonest(counts)

    def shortlist(self, span: range, length: int) -> list[Candidate]:
        """The folder's own best phrases, and the topics that come close to it."""
        language = self.language(span)
        if language not in self._topics:
            self._topics[language] = _Topics(self._index, language)
        topics = self._topics[language]
        counts = self._index.counts(span)
        forms = self._forms(counts, topics)
        precision = counts.bookmarks / self._index.frequency[counts.phrases]
        ranks = strength(counts.weights, len(span), precision) * forms
        found: dict[str, Candidate] = {}
        for row in np.argsort(-ranks, kind="stable")[:length].tolist():
            phrase = int(counts.phrases[row])
            text = self._wording.write(phrase, span)
            if topic := topics.for_phrase(phrase, text):
                found[topic.text] = topics.candidate(topic, float(forms[row]))
            else:
                found[text] = Candidate(text, self._index.stems(phrase), float(forms[row]), phrase)
        for topic in self._near_topics(span, language, counts):
            row = int(counts.phrases.searchsorted(topics.phrases[topic.text]))
            used = topics.phrases[topic.text] in counts.phrases[row : row + 1]
            form = float(forms[row]) if used else KNOWN_BONUS
            found.setdefault(topic.text, topics.candidate(topic, form))
        return list(found.values())

    def given(self, text: str, language: str) -> Candidate:
        """A candidate for a part of a name that a folder already has."""
        topics = self._topics[language]
        for topic in vocabulary(language):
            if topic.text.casefold() == text.casefold():
                return topics.candidate(topic, KNOWN_BONUS)
        stems = stems_of(text, language)
        return Candidate(text, frozenset(stems), 1, int(self._index.find([stems])[0]))

    def _forms(self, counts: Counts, topics: "_Topics") -> Floats:
        index = self._index
        forms = np.where(topics.known[counts.phrases], KNOWN_BONUS, index.form[counts.phrases])
        one_off = (counts.bookmarks == 1) & ~index.is_single[counts.phrases]
        forms[one_off & ~topics.known[counts.phrases]] *= ONE_OFF_FORM
        inside_longer = np.zeros(len(forms), np.int64)
        for shorter in index.shorter[:, counts.phrases]:
            real = (shorter >= 0) & (counts.bookmarks > 1)
            rows = counts.phrases.searchsorted(shorter[real])
            np.maximum.at(inside_longer, rows, counts.bookmarks[real])
        forms[inside_longer >= FRAGMENT_SHARE * counts.bookmarks] *= FRAGMENT_FORM
        return forms

    def _near_topics(self, span: range, language: str, counts: Counts) -> list[Topic]:
        known = vocabulary(language)
        if not known:
            return []
        rows = self._topics[language].most_hinted(counts)
        if self._meaning:
            similarities = self._meaning.topic_similarities(span, language)
            nearest = np.argsort(-similarities, kind="stable")[:TOPICS].tolist()
            rows = [row for row in rows + nearest if similarities[row] >= LEAST_SIMILARITY]
        return [known[row] for row in rows]


class _Topics:
    """A vocabulary, looked up in one library's index."""

    def __init__(self, index: PhraseIndex, language: str) -> None:
        topics = vocabulary(language)
        numbers = index.find([topic.stems for topic in topics]).tolist()
        self.phrases = {topic.text: n for topic, n in zip(topics, numbers, strict=True)}
        self._by_phrase: dict[int, list[Topic]] = {}
        for topic, number in zip(topics, numbers, strict=True):
            self._by_phrase.setdefault(number, []).append(topic)
        self.known = np.zeros(len(index.frequency), bool)
        self.known[[number for number in numbers if number >= 0]] = True
        hints = index.find([hint for topic in topics for hint in topic.hints])
        hinted = np.repeat(np.arange(len(topics)), [len(topic.hints) for topic in topics])
        self._hints: Integers = hints[hints >= 0]
        self._hinted: Integers = hinted[hints >= 0]
        self._hints_of = {
            topic.text: tuple(self._hints[self._hinted == row].tolist())
            for row, topic in enumerate(topics)
            if topic.hints
        }

    def for_phrase(self, phrase: int, written: str) -> Topic | None:
        """The topic that is this very phrase: "animals" for "animal", but not for "animation"."""
        bare = written.lower().removesuffix("s").removesuffix("y")
        for topic in self._by_phrase.get(phrase, []):
            if topic.text.lower().startswith(bare) and len(topic.text) <= len(written) + 4:
                return topic
        return None

    def most_hinted(self, counts: Counts) -> list[int]:
        """The rows of the two topics with most hints among some phrases; one hint is too few."""
        rows = counts.phrases.searchsorted(self._hints)
        present = np.append(counts.phrases, -1)[rows] == self._hints
        hinted = self._hinted[present]
        weights = np.bincount(hinted, counts.weights[rows[present]]) * (np.bincount(hinted) > 1)
        return [row for row in np.argsort(-weights, kind="stable")[:2].tolist() if weights[row]]

    def candidate(self, topic: Topic, form: float) -> Candidate:
        phrase, hints = self.phrases[topic.text], self._hints_of.get(topic.text, ())
        return Candidate(topic.text, frozenset(topic.stems), form, phrase, hints)


def _commonest(counts: Counter[str]) -> str:
    return max(sorted(counts), key=counts.__getitem__, default="en")
