"""The annotation paper's experiment: how good the clustering is after each merge.

Quality is the number of pairs that are together and were together in the person's folders, less
the number that are together and were not.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import comb

from inkgrove.organize import LINKAGES, paper
from inkgrove.organize.arrays import Floats
from inkgrove.organize.tree import Node
from inkgrove.records import Bookmark

HIGHLIGHTS = "highlights"
FULL_TEXT = "full text"


@dataclass(frozen=True)
class Curve:
    """`quality[n]` is the quality after n merges."""

    source: str
    linkage: str
    quality: list[int]

    @property
    def peak(self) -> int:
        """The number of merges at which the quality is first at its best."""
        return self.quality.index(max(self.quality))


def quality(groups: Iterable[Iterable[Hashable]]) -> int:
    """Of groups that are given as the person's folder of each of their members."""
    total = 0
    for group in groups:
        folders = Counter(group)
        right = sum(comb(count, 2) for count in folders.values())
        total += 2 * right - comb(folders.total(), 2)
    return total


def perfect_quality(folders: Sequence[Hashable]) -> int:
    return sum(comb(count, 2) for count in Counter(folders).values())


def quality_by_merge(merges: Floats, folders: Sequence[Hashable]) -> list[int]:
    clusters = dict(enumerate(Counter([folder]) for folder in folders))
    found = [0]
    for number, pair in enumerate(merges[:, :2].astype(int).tolist(), len(folders)):
        small, large = sorted((clusters.pop(part) for part in pair), key=len)
        right = sum(count * large[folder] for folder, count in small.items())
        found.append(found[-1] + 2 * right - small.total() * large.total())
        large.update(small)
        clusters[number] = large
    return found


def tree_quality(root: Node, folders: Sequence[Hashable]) -> tuple[int, int]:
    """The quality of a tree's innermost folders, and their number; an unfiled page is its own."""
    leaves = [node.members for node in root.walk() if node.members and node is not root]
    groups = ([folders[member] for member in members] for members in leaves)
    return quality(groups), len(leaves) + len(root.members)


def curves(bookmarks: Sequence[Bookmark]) -> Iterator[Curve]:
    """One for each linkage on the highlights and, if any page has its text, on the full text."""
    folders = [tuple(bookmark.folder) for bookmark in bookmarks]
    sources = {HIGHLIGHTS: [paper.stem_counts(paper.annotated_text(each)) for each in bookmarks]}
    if any(bookmark.text for bookmark in bookmarks):
        sources[FULL_TEXT] = [
            paper.stem_counts(bookmark.text) if bookmark.text else marked
            for bookmark, marked in zip(bookmarks, sources[HIGHLIGHTS], strict=True)
        ]
    for source, documents in sources.items():
        for linkage in LINKAGES:
            merges = paper.cluster(documents, linkage)
            yield Curve(source, linkage, quality_by_merge(merges, folders))
