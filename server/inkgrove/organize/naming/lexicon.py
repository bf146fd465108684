"""A topic vocabulary, looked up in one library's phrases."""

import numpy as np

from inkgrove.organize.naming.grammar import plural, singular
from inkgrove.organize.naming.phrases import Counts, PhraseIndex
from inkgrove.organize.naming.topics import EVERYDAY_WORDS, Topic, names, stems_of, vocabulary

MOST_HINTED = 2
# Stems join words that are not the same. "account" stands for "accounting" only in a library
# where this share of the stem's uses is the topic's own word.
LEAST_OWN_SHARE = 0.12
# Letters that a topic may have beyond the word that it stands for: "test" and "testing".
LONGEST_ENDING = 4


class Lexicon:
    def __init__(self, index: PhraseIndex, language: str) -> None:
        self.language = language
        self.topics = vocabulary(language)
        topics = self.topics + names()
        stems = [stems_of(topic.text, language) for topic in topics]
        self._phrases: dict[str, int] = {}
        self._by_text = {topic.text.casefold(): topic for topic in reversed(topics)}
        self._by_phrase: dict[int, list[Topic]] = {}
        spellings, stem_uses = index.corpus.word_counts()
        for topic, own, number in zip(topics, stems, index.find(stems).tolist(), strict=True):
            if number >= 0 and language == "en" and topic.text.isalpha():
                word = topic.text.lower()
                uses = sum(spellings[form] for form in {word, singular(word), plural(word)})
                if uses < LEAST_OWN_SHARE * stem_uses[own[0]]:
                    continue
            if number >= 0:
                self._phrases[topic.text] = number
                self._by_phrase.setdefault(number, []).append(topic)
        # For each phrase of the library, whether it is a topic.
        self.known = np.zeros(len(index.frequency), bool)
        self.known[list(self._by_phrase)] = True
        hints = index.find([stems_of(hint, language) for topic in topics for hint in topic.hints])
        hinted = np.repeat(np.arange(len(topics)), [len(topic.hints) for topic in topics])
        self._hinted, self._hints = np.unique([hinted[hints >= 0], hints[hints >= 0]], axis=1)
        self._hints_of: dict[str, list[int]] = {}
        for row, hint in zip(self._hinted.tolist(), self._hints.tolist(), strict=True):
            self._hints_of.setdefault(topics[row].text, []).append(hint)

    def phrase(self, topic: Topic) -> int:
        """The topic's number in the index; -1 when no bookmark says it."""
        return self._phrases.get(topic.text, -1)

    def hints(self, topic: Topic) -> list[int]:
        return self._hints_of.get(topic.text, [])

    def topic_for(self, phrase: int, written: str) -> Topic | None:
        """The topic that is this very phrase: "animals" for "animal", but not for "animation"."""
        if written in EVERYDAY_WORDS:
            return None
        folded = written.casefold()
        if exact := self._by_text.get(folded) or self._by_text.get(folded.replace("-", " ")):
            return exact
        bare = written.lower().removesuffix("s")[:-1]
        for topic in self._by_phrase.get(phrase, []):
            longest = len(written) + LONGEST_ENDING
            inflected = topic.text.lower().startswith(bare) and len(topic.text) <= longest
            # Several stems are seldom the same by chance.
            if inflected or " " in topic.text:
                return topic
        return None

    def most_hinted(self, counts: Counts) -> list[int]:
        """The rows of the topics with most hints among some phrases. One hint is too few."""
        rows = counts.rows(self._hints)
        hinted = self._hinted[rows >= 0]
        weights = np.bincount(hinted, counts.bookmarks[rows[rows >= 0]]) * (np.bincount(hinted) > 1)
        best = np.argsort(-weights, kind="stable")[:MOST_HINTED]
        return list(best[weights[best] > 0].tolist())
