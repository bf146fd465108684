"""The few phrases and topics that are worth a close look as one folder's name."""

from itertools import islice

import numpy as np

from inkgrove.organize.naming.candidates import Candidate, FolderPhrases
from inkgrove.organize.naming.lexicon import Lexicon
from inkgrove.organize.naming.meaning import Meaning
from inkgrove.organize.naming.phrases import PhraseIndex
from inkgrove.organize.naming.topics import Topic, stems_of
from inkgrove.organize.naming.wording import Wording

NEAREST_TOPICS = 4
LEAST_SIMILARITY = 0.33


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
        folder = FolderPhrases(self._index, self._lexicons[language], span)
        written = (
            (self._wording.write(phrase, span), phrase) for phrase in folder.best(3 * length)
        )
        found = list(islice((folder.candidate(text, n) for text, n in written if text), length))
        found += [folder.candidate(topic.text, -1) for topic in self._near_topics(folder, span)]
        distinct = {candidate.text: candidate for candidate in found}
        return [*(self._recall(text, folder, span) for text in present), *distinct.values()]

    def _recall(self, text: str, folder: FolderPhrases, span: range) -> Candidate:
        """A phrase of a folder's present name, without the capital that it only has as a label."""
        (phrase,) = self._index.find([stems_of(text, folder.lexicon.language)]).tolist()
        written = self._wording.write(phrase, span) if folder.counts.row(phrase) >= 0 else None
        if written and written[0].islower():
            text = text[0].lower() + text[1:]
        return folder.candidate(text, phrase)

    def _near_topics(self, folder: FolderPhrases, span: range) -> list[Topic]:
        lexicon = folder.lexicon
        rows = lexicon.most_hinted(folder.counts)
        if self._meaning and lexicon.topics:
            similarities = self._meaning.topic_similarities(span, lexicon.language)
            nearest = np.argsort(-similarities, kind="stable")[:NEAREST_TOPICS].tolist()
            rows = [row for row in rows + nearest if similarities[row] >= LEAST_SIMILARITY]
        return [lexicon.topics[row] for row in rows]
