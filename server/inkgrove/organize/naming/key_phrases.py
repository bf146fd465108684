"""The phrases that keep coming up in a library, to be suggested as tags."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from inkgrove.organize.naming.corpus import Corpus
from inkgrove.organize.naming.phrases import PhraseIndex
from inkgrove.organize.naming.wording import Wording
from inkgrove.records import Bookmark


def key_phrases(bookmarks: Sequence[Bookmark], per_bookmark: int = 5) -> dict[str, list[int]]:
    """Key phrases, commonest first, with the bookmarks that have each: always two or more."""
    index = PhraseIndex(Corpus(bookmarks))
    rank = index.form * np.log1p(index.frequency) * np.where(index.length == 1, 1, 1.5)
    rank[(index.frequency < 2) | (index.form < 0.7)] = 0
    holders = defaultdict(list)
    for row in range(len(bookmarks)):
        phrases = index.counts(range(row, row + 1)).phrases
        for phrase in phrases[np.argsort(-rank[phrases], kind="stable")[:per_bookmark]].tolist():
            if rank[phrase]:
                holders[phrase].append(row)
    wording = Wording(index)
    found = {wording.write(p, range(len(bookmarks))): r for p, r in holders.items() if len(r) > 1}
    return dict(sorted(found.items(), key=lambda item: (-len(item[1]), item[0])))
