"""The folders of a library and the places of its bookmarks, as a draft that can be changed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

ROOT = 0


@dataclass
class Folder:
    parent: int
    name: str
    pinned: bool = False


class Layout:
    """Folders that are not stored yet have negative ids.

    A *fence* is a folder that the user pinned, or pinned a bookmark in. What lies inside a fence
    may be rearranged, but only within it. A *held* folder is a fence or lies above one: it keeps
    its name and place. The places of only some of the bookmarks may be known.
    """

    def __init__(
        self, folders: dict[int, Folder], counts: dict[int, int], holding_pins: Iterable[int] = ()
    ) -> None:
        self.folders = folders
        self.counts = Counter(counts)
        self.total = self.counts.total()
        self.children: dict[int, set[int]] = defaultdict(set)
        for id, folder in folders.items():
            self.children[folder.parent].add(id)
        self.own = {id for id, folder in folders.items() if folder.pinned}
        self.fences = self.own.union(holding_pins)
        self.held = {above for fence in self.fences for above in self.lineage(fence)}
        self.place: dict[int, int] = {}
        self.members: dict[int, set[int]] = defaultdict(set)
        self.pinned: set[int] = set()
        # Bookmarks that were filed for want of a better place.
        self.loose: set[int] = set()
        self.first_places: dict[int, int] = {}
        self.first_folders = {id: (folder.parent, folder.name) for id, folder in folders.items()}
        self._made = 0

    def know(self, bookmark: int, folder: int, pinned: bool = False, loose: bool = False) -> None:
        """Notes where a bookmark is, which `counts` already includes."""
        self.place[bookmark] = self.first_places[bookmark] = folder
        self.members[folder].add(bookmark)
        if pinned:
            self.pinned.add(bookmark)
        elif loose:
            self.loose.add(bookmark)

    def put(self, bookmarks: Iterable[int], folder: int) -> None:
        for bookmark in list(bookmarks):
            self.members[self.place[bookmark]].remove(bookmark)
            self.counts[self.place[bookmark]] -= 1
            self.place[bookmark] = folder
            self.members[folder].add(bookmark)
            self.counts[folder] += 1
            self.loose.discard(bookmark)

    def create(self, parent: int) -> int:
        """A folder with no name yet."""
        self._made += 1
        self.folders[-self._made] = Folder(parent, "")
        self.children[parent].add(-self._made)
        return -self._made

    def move(self, id: int, parent: int) -> None:
        self.children[self.folders[id].parent].remove(id)
        self.folders[id].parent = parent
        self.children[parent].add(id)

    def displaced(self) -> int:
        """The number of bookmarks that had a folder, and are now in another."""
        return sum(first not in (ROOT, self.place[id]) for id, first in self.first_places.items())

    def prune(self) -> None:
        """Removes the automatic folders that hold nothing."""
        for id in reversed(list(self.below(ROOT))):
            if not (self.counts[id] or self.children[id] or id in self.held):
                self.children[self.folders.pop(id).parent].remove(id)

    def lineage(self, id: int) -> list[int]:
        """This folder and those above it, without the root."""
        return [] if id == ROOT else [id, *self.lineage(self.folders[id].parent)]

    def path(self, id: int) -> list[str]:
        return [self.folders[above].name for above in reversed(self.lineage(id))]

    def below(self, id: int) -> Iterator[int]:
        """Each folder under this one, before its own subfolders."""
        for child in sorted(self.children[id]):
            yield child
            yield from self.below(child)

    def contents(self, id: int) -> set[int]:
        """The known bookmarks in and under a folder."""
        return self.members[id].union(*(self.members[under] for under in self.below(id)))

    def fence(self, id: int) -> int:
        """The nearest fence at or above a folder; the root, if there is none."""
        return next((above for above in self.lineage(id) if above in self.fences), ROOT)

    def depth(self, id: int) -> int:
        return len(self.lineage(id))

    def height(self, id: int) -> int:
        """The levels that a folder takes up, its own included."""
        return 1 + max(map(self.height, self.children[id]), default=0)

    def automatic(self, id: int) -> list[int]:
        """The subfolders that are not the user's own."""
        return sorted(self.children[id] - self.own)
