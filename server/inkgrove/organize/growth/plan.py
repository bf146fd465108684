"""The difference that the organizer made to a layout, with what it took for granted."""

from collections import defaultdict

from msgspec import Struct

from inkgrove.organize.growth.layout import ROOT, Layout


class Placement(Struct, array_like=True):
    """`was` is the folder's former parent and name, or None if it is new."""

    id: int
    parent: int
    name: str
    was: tuple[int, str] | None


class Move(Struct, array_like=True):
    source: int
    target: int
    bookmarks: list[int]


class Plan(Struct):
    folders: list[Placement]  # Parents come first.
    moves: list[Move]
    removed: list[int]
    fences: set[int]

    def __bool__(self) -> bool:
        return bool(self.folders or self.moves or self.removed)


def plan_of(layout: Layout) -> Plan:
    folders = []
    for id in layout.below(ROOT):
        folder, was = layout.folders[id], layout.first_folders.get(id)
        if was != (folder.parent, folder.name):
            folders.append(Placement(id, folder.parent, folder.name, was))
    moved = defaultdict(list)
    for bookmark, source in layout.first_places.items():
        if layout.place[bookmark] != source:
            moved[source, layout.place[bookmark]].append(bookmark)
    moves = [Move(*way, bookmarks) for way, bookmarks in moved.items()]
    removed = [id for id in layout.first_folders if id not in layout.folders]
    return Plan(folders, moves, removed, layout.fences)
