"""The phrases that keep coming up in a library, to be suggested as tags."""

from collections.abc import Sequence

import numpy as np

from inkgrove.organize.naming.corpus import Corpus
from inkgrove.organize.naming.lexicon import Lexicon
from inkgrove.organize.naming.phrases import PhraseIndex
from inkgrove.organize.naming.wording import Wording
from inkgrove.records import Bookmark

LEAST_FORM = 0.7
# A single word that is no known topic must be in this many titles, or it is just a common word.
LEAST_HEADINGS = 2
# A phrase in more than this share of a large library tells its pages apart no more than "the".
MOST_SHARE = 0.5
SMALL_LIBRARY = 20


def key_phrases(bookmarks: Sequence[Bookmark]) -> dict[str, list[int]]:
    """Key phrases, commonest first, with the bookmarks that have each: always two or more."""
    index = PhraseIndex(Corpus(bookmarks))
    everything = range(len(bookmarks))
    lexicon = Lexicon(index, index.corpus.language(everything))
    counts = index.counts(everything)
    topical = (index.length > 1) | (counts.headings >= LEAST_HEADINGS)
    good = (lexicon.known | topical) & (index.form >= LEAST_FORM)
    good &= (index.frequency > 1) & ~index.fragments(counts)
    good &= index.frequency <= max(SMALL_LIBRARY, MOST_SHARE * len(bookmarks))
    wording = Wording(index)
    found: dict[str, set[int]] = {}
    for phrase in np.flatnonzero(good).tolist():
        if text := wording.write(phrase, everything):
            topic = lexicon.topic_for(phrase, text)
            holders = found.setdefault(topic.text if topic else text, set())
            holders.update(index.holders(phrase).tolist())
    commonest = sorted(found, key=lambda text: (-len(found[text]), text))
    return {text: sorted(found[text]) for text in commonest}
