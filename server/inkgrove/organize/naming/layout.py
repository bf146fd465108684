"""Lists a tree's bookmarks so that every folder is one range of the list."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from inkgrove.organize.tree import Node
from inkgrove.records import Bookmark


@dataclass(frozen=True)
class Place:
    span: range
    parent: range
    # The sizes of its parts that hold anything, in order: its own bookmarks, then each subfolder.
    parts: list[int]


class Layout:
    """The list depends on the tree alone, not on the order in which the bookmarks came."""

    def __init__(self, root: Node, bookmarks: Sequence[Bookmark]) -> None:
        self._bookmarks = bookmarks
        self._parents = {child: node for node in root.walk() for child in node.children}
        self.order: list[int] = []
        self.spans: dict[Node, range] = {}
        self._add(root)
        # Bookmarks outside the tree still show which words are common.
        self._append(set(range(len(bookmarks))) - set(self.order))
        self.spans[root] = range(len(self.order))

    def place(self, node: Node) -> Place:
        parts = [len(node.members), *(len(self.spans[child]) for child in node.children)]
        return Place(self.spans[node], self.spans[self._parents[node]], list(filter(None, parts)))

    def _add(self, node: Node) -> None:
        start = len(self.order)
        self._append(node.members)
        for child in node.children:
            self._add(child)
        self.spans[node] = range(start, len(self.order))

    def _append(self, rows: Collection[int]) -> None:
        known = self._bookmarks
        self.order += sorted(rows, key=lambda row: (known[row].url, known[row].title))
