"""The tag record, and walking a list of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import UNSET, Struct, UnsetType


class TagRecord(Struct):
    tag: str
    parent: str | None
    aliases: list[str]
    count: int
    # Only in the paper's variation with several parents.
    other_parents: list[str] | UnsetType = UNSET

    @property
    def parents(self) -> list[str]:
        return [] if self.parent is None else [self.parent, *(self.other_parents or ())]


def walk(records: Sequence[TagRecord]) -> Iterator[tuple[int, TagRecord]]:
    """Each record with its depth: parents before children, the most used sibling first."""
    children = defaultdict(list)
    for record in sorted(records, key=lambda r: (-r.count, r.tag), reverse=True):
        children[record.parent].append(record)
    stack = [(0, record) for record in children[None]]
    while stack:
        depth, record = stack.pop()
        yield depth, record
        stack.extend((depth + 1, child) for child in children[record.tag])
