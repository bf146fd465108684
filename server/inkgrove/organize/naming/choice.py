"""Names the folders of a tree from the top down, each with an eye on its neighbours."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import count, product

import numpy as np

from inkgrove.addresses import host_of
from inkgrove.organize.encoder import Encoder
from inkgrove.organize.naming.candidates import Candidate, Shortlister
from inkgrove.organize.naming.corpus import Corpus, Floats
from inkgrove.organize.naming.meaning import Meaning
from inkgrove.organize.naming.phrases import PhraseIndex
from inkgrove.organize.naming.scoring import RULED_OUT, Place, scores
from inkgrove.organize.naming.topics import stems_of
from inkgrove.organize.naming.wording import label, parts_of
from inkgrove.organize.tree import Node
from inkgrove.records import Bookmark

# Phrases that the encoder reads for a whole tree, and the bounds of one folder's share.
PHRASE_BUDGET = 6000
SHORTEST_LIST = 5
LONGEST_LIST = 12

# What a phrase loses when it is the whole name of a folder above, or one half of such a name,
# when it has a word of one, and when a sibling already says it.
ABOVE_COST = 0.5
HALF_ABOVE_COST = 0.05
ECHO_COST = 0.1
BESIDE_COST = 0.25
# A present name stays while it scores within this of the best one.
STILL_FITS = 0.25

Stems = frozenset[str]


class Namer:
    def __init__(
        self,
        root: Node,
        bookmarks: Sequence[Bookmark],
        vectors: Floats | None,
        encoder: Encoder | None,
    ) -> None:
        self._root = root
        self._spans: dict[Node, range] = {}
        order: list[int] = []
        self._lay_out(root, bookmarks, order)
        # Bookmarks outside the tree still show which words are common.
        order += _in_order(set(range(len(bookmarks))) - set(order), bookmarks)
        self._spans[root] = range(len(order))
        self._bookmarks = [bookmarks[row] for row in order]
        self._index = PhraseIndex(Corpus(self._bookmarks))
        self._meaning = None
        if encoder and vectors is not None and order:
            self._meaning = Meaning(vectors, order, encoder)
        self._shortlister = Shortlister(self._index, self._meaning)

    def names(self, new: Collection[Node], old: Collection[Node]) -> dict[Node, str]:
        """Names for the `new` folders, and for those of the `old` whose name no longer fits."""
        self._old = set(old)
        asked = (self._old | set(new)) - {self._root}
        length = min(max(PHRASE_BUDGET // max(len(asked), 1), SHORTEST_LIST), LONGEST_LIST)
        self._lists = {node: self._shortlist(node, length) for node in asked}
        if self._meaning:
            self._meaning.learn(c.text for found in self._lists.values() for c in found)
        self._chosen: dict[Node, str] = {}
        self._name_children(self._root, [], set())
        return {n: name for n, name in self._chosen.items() if n not in self._old or name != n.name}

    def _lay_out(self, node: Node, bookmarks: Sequence[Bookmark], order: list[int]) -> None:
        """Lists bookmarks so that each folder is one range, whatever order they came in."""
        start = len(order)
        order += _in_order(node.members, bookmarks)
        for child in node.children:
            self._lay_out(child, bookmarks, order)
        self._spans[node] = range(start, len(order))

    def _shortlist(self, node: Node, length: int) -> list[Candidate]:
        """The folder's candidates, led by the parts of its present name if that may stay."""
        span = self._spans[node]
        present = parts_of(node.name) if node in self._old else []
        return self._shortlister.shortlist(span, length, present) if span else []

    def _name_children(self, parent: Node, above: list[list[Stems]], path: set[str]) -> None:
        open_ = [child for child in parent.children if child in self._lists]
        fixed = [child for child in parent.children if child not in self._lists]
        taken = path | {_gist(child.name) for child in fixed}
        beside = [part for child in fixed for part in self._said(child)] if open_ else []
        table = {child: self._scores(child, parent, above) for child in open_}
        # Present names first; then the folder with the best claim to a name chooses first.
        for child in open_:
            if child in self._old and self._fits(child, table[child], taken):
                self._chosen[child] = child.name
                taken.add(_gist(child.name))
                beside += self._said(child)
        for child in sorted(open_, key=lambda child: -table[child].max(initial=0)):
            if child not in self._chosen:
                below = {_gist(n.name) for n in child.children if n not in self._lists}
                name = self._chosen[child] = self._choose(
                    child, table[child], taken | below, beside
                )
                taken.add(_gist(name))
                beside += self._said(child)
        for child in parent.children:
            if child.children:
                name = _gist(self._chosen.get(child, child.name))
                self._name_children(child, [*above, self._said(child)], path | {name})

    def _said(self, node: Node) -> list[Stems]:
        """The stems of each part of a folder's name."""
        language = self._index.corpus.language(self._spans[node])
        parts = parts_of(self._chosen.get(node, node.name))
        return [frozenset(stems_of(part, language)) for part in parts]

    def _scores(self, node: Node, parent: Node, above: list[list[Stems]]) -> Floats:
        found = self._lists[node]
        if not found:
            return np.zeros((0, 0), np.float32)
        parts = [len(node.members), *(len(self._spans[child]) for child in node.children)]
        place = Place(self._spans[node], self._spans[parent], parts)
        table = scores(found, place, self._index, self._meaning)
        costs = [_repetition(candidate.stems, above) for candidate in found]
        # "Tea" may stand in "Coffee & tea", but "Tea & cocoa" would only muddle the two.
        pairs = 1 - np.eye(len(found), dtype=np.float32)
        return _less(table, costs) - ECHO_COST * pairs * (np.add.outer(costs, costs) > 0)

    def _fits(self, node: Node, table: Floats, taken: set[str]) -> bool:
        parts = len(parts_of(node.name))
        if not parts or _gist(node.name) in taken:
            return False
        return not table.size or bool(table[0, parts - 1] >= table.max() - STILL_FITS)

    def _choose(self, node: Node, table: Floats, taken: set[str], beside: list[Stems]) -> str:
        found = self._lists[node]
        table = _less(table, [BESIDE_COST * any(c.stems <= said for said in beside) for c in found])
        return next(name for name in self._options(node, table) if _gist(name) not in taken)

    def _options(self, node: Node, table: Floats) -> Iterator[str]:
        """Names from the best to the last resort, without end."""
        found, span = self._lists[node], self._spans[node]
        language = self._index.corpus.language(span)
        for place in np.argsort(-table, axis=None, kind="stable").tolist():
            first, second = divmod(place, len(found))
            if table[first, second] < RULED_OUT / 2:
                break
            if first == second:
                yield label([found[first].text], language)
            elif (table[first, first], second) > (table[second, second], first):
                yield label([found[first].text, found[second].text], language)
        hosts = Counter(host_of(self._bookmarks[row].url).removeprefix("www.") for row in span)
        yield from (host for host, pages in hosts.most_common(1) if host and 2 * pages > len(span))
        for length in count():
            for words in product(("other", "more", "further", "assorted", "mixed"), repeat=length):
                yield " ".join([*words, "links"]).capitalize()


@lru_cache(maxsize=4096)
def _gist(name: str) -> str:
    """The same for names that differ only in case, order or a plural's last letter."""
    return " ".join(sorted(re.sub(r"(?<=\w{3})[sxыиа]\b", "", name.casefold()).split()))


def _repetition(stems: Stems, above: list[list[Stems]]) -> float:
    """What a phrase loses by saying again what the path to its folder says."""
    costs = [
        (ABOVE_COST if len(name) == 1 else HALF_ABOVE_COST) if stems <= part else ECHO_COST
        for name in above
        for part in name
        if stems & part
    ]
    return sum(costs)


def _less(table: Floats, costs: Sequence[float]) -> Floats:
    """Each score less the larger cost of its two candidates."""
    column = np.array(costs, np.float32)
    return table - np.maximum.outer(column, column)


def _in_order(rows: Collection[int], bookmarks: Sequence[Bookmark]) -> list[int]:
    return sorted(rows, key=lambda row: (bookmarks[row].url, bookmarks[row].title))
