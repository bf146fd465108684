"""The folder tree that every method returns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

MAX_DEPTH = 5
MAX_WIDTH = 15


@dataclass(eq=False)
class Node:
    """A folder. `members` are the indices of the bookmarks directly in it."""

    name: str = ""
    members: list[int] = field(default_factory=list)
    children: list["Node"] = field(default_factory=list)

    def walk(self) -> Iterator["Node"]:
        """This folder and all below it, each parent before its children."""
        return (node for _, node in self.walk_paths())

    def walk_paths(self) -> Iterator[tuple[tuple[str, ...], "Node"]]:
        """Like `walk`, with the names that lead from this folder to each."""
        waiting: list[tuple[tuple[str, ...], Node]] = [((), self)]
        while waiting:
            path, node = waiting.pop()
            yield path, node
            waiting.extend(((*path, child.name), child) for child in reversed(node.children))

    def all_members(self) -> list[int]:
        """The bookmarks in this folder and in all below it."""
        return [member for node in self.walk() for member in node.members]

    def paths(self) -> dict[int, tuple[str, ...]]:
        """Each bookmark's folder path; this folder's own members have the empty path."""
        return {member: path for path, node in self.walk_paths() for member in node.members}

    def renumbered(self, numbers: Sequence[int]) -> "Node":
        """This tree, with each member `m` changed in place to `numbers[m]`."""
        for node in self.walk():
            node.members = [numbers[member] for member in node.members]
        return self
