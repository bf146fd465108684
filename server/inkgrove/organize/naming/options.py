"""Every name that each folder could have, scored by the folder's own contents."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, product

import numpy as np

from inkgrove.addresses import host_of
from inkgrove.organize.arrays import Floats
from inkgrove.organize.encoder import Encoder
from inkgrove.organize.naming.candidates import Candidate
from inkgrove.organize.naming.corpus import Corpus
from inkgrove.organize.naming.covering import covering_topics
from inkgrove.organize.naming.layout import Layout
from inkgrove.organize.naming.meaning import Meaning
from inkgrove.organize.naming.phrases import PhraseIndex
from inkgrove.organize.naming.scoring import scores
from inkgrove.organize.naming.shortlist import Shortlister
from inkgrove.organize.naming.wording import label, parts_of
from inkgrove.organize.tree import Node
from inkgrove.records import Bookmark

# Phrases listed for a whole tree, and the bounds of one folder's share. Each costs a run of the
# encoder.
PHRASE_BUDGET = 4000
SHORTEST_LIST = 4
LONGEST_LIST = 12
GOOD_BY_WORDS = 0.9
GOOD_WITH_MEANING = 1.9


@dataclass(frozen=True)
class Options:
    # Led by the `present` parts of the folder's name, if that may stay.
    candidates: list[Candidate]
    present: int
    # The score of each pair of candidates; that of one alone is on the diagonal.
    table: Floats
    # The score of a name that leaves nothing to wish for.
    good_score: float
    language: str
    bookmarks: list[Bookmark]

    def best(self) -> Candidate:
        return self.candidates[int(self.table.diagonal().argmax())]

    def shortfall(self) -> float:
        """How far the present name is from the best one, or from any good name.

        Only the folder's own pages count: what its neighbours come to be called is no fault of it.
        """
        if not self.present:
            return np.inf
        if not self.table.size:
            return 0
        return float(min(self.table.max(), self.good_score) - self.table[0, self.present - 1])

    def ranked(self, table: Floats) -> Iterator[str]:
        """Names by the scores in `table`, from the best to the last resort, without end."""
        for cell in np.argsort(-table, axis=None, kind="stable").tolist():
            first, second = divmod(cell, len(table))
            if np.isinf(table[first, second]):
                break
            # Of a pair, the phrase that is better alone comes first.
            if (self.table[first, first], second) >= (self.table[second, second], first):
                rows = dict.fromkeys([first, second])
                yield label([self.candidates[row].text for row in rows], self.language)
        hosts = Counter(host_of(bookmark.url).removeprefix("www.") for bookmark in self.bookmarks)
        yield from (host for host, n in hosts.items() if host and 2 * n > len(self.bookmarks))
        for length in count():
            for words in product(("other", "more", "further", "assorted", "mixed"), repeat=length):
                yield " ".join([*words, "links"]).capitalize()


def gather(
    root: Node,
    bookmarks: Sequence[Bookmark],
    vectors: Floats | None,
    encoder: Encoder | None,
    new: Collection[Node],
    old: Collection[Node],
) -> dict[Node, Options]:
    """The options of the `new` folders, which have no name, and of the `old`, which have one."""
    layout = Layout(root, bookmarks)
    listed = [bookmarks[row] for row in layout.order]
    index = PhraseIndex(Corpus(listed))
    meaning = None
    if encoder and vectors is not None and listed:
        meaning = Meaning(vectors, layout.order, encoder)
    present: dict[Node, list[str]] = {node: [] for node in new}
    present |= {node: parts_of(node.name) for node in old}
    present.pop(root, None)
    length = min(max(PHRASE_BUDGET // (len(present) + 1), SHORTEST_LIST), LONGEST_LIST)
    shortlister = Shortlister(index, meaning)
    lists = {
        node: shortlister.shortlist(span, length, parts) if (span := layout.spans[node]) else []
        for node, parts in present.items()
    }
    if meaning:
        meaning.learn(candidate.text for found in lists.values() for candidate in found)

    good_score = GOOD_WITH_MEANING if meaning else GOOD_BY_WORDS
    options: dict[Node, Options] = {}
    for node in reversed([node for node in root.walk() if node in lists]):
        place = layout.place(node)
        language = index.corpus.language(place.span)
        below = [options[child] for child in node.children if child in options]
        best = [(child.best(), len(child.bookmarks)) for child in below if child.candidates]
        found = lists[node] + covering_topics(best, len(place.span), language)
        table = scores(found, place, index, meaning) if found else np.zeros((0, 0), np.float32)
        own = listed[place.span.start : place.span.stop]
        options[node] = Options(found, len(present[node]), table, good_score, language, own)
    return options
