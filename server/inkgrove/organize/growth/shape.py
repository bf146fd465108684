"""Keeps a growing tree narrow and shallow enough to browse."""

from collections.abc import Collection

from inkgrove.organize.growth.layout import ROOT, Layout
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.tree import MAX_DEPTH, MAX_WIDTH

LEAST_AVERAGE = 5


def may_add_folder(layout: Layout) -> bool:
    return (len(layout.folders) - len(layout.own) + 1) * LEAST_AVERAGE <= layout.total


def has_room(layout: Layout, parent: int, height: int = 1, spare: int = 0) -> bool:
    """Whether a subfolder of this many levels fits, with `spare` places left over."""
    narrow = len(layout.automatic(parent)) + spare < MAX_WIDTH
    return narrow and layout.depth(parent) + height <= MAX_DEPTH


def closest(
    layout: Layout, pages: Pages, bookmarks: Collection[int], folders: list[int]
) -> int | None:
    """The folder whose other contents are most like these bookmarks."""
    if not folders:
        return None
    others = pages.sums(layout.contents(id).difference(bookmarks) for id in folders).unit()
    return folders[int(pages.sums([bookmarks]).similarity(others).argmax())]


def room_under(layout: Layout, pages: Pages, bookmarks: Collection[int], top: int) -> int | None:
    """The highest folder that can take a new subfolder, on the way down to what is most alike."""
    parent: int | None = top
    while parent is not None and not has_room(layout, parent):
        free = [id for id in layout.automatic(parent) if id not in layout.fences]
        parent = closest(layout, pages, bookmarks, free)
    return parent


def enforce_limits(layout: Layout, pages: Pages) -> None:
    """Mends what fitting a new tree around held folders has left too wide or too deep."""
    waiting = [ROOT]
    while waiting:
        id = waiting.pop()
        movable = [child for child in layout.automatic(id) if child not in layout.held]
        if layout.depth(id) >= MAX_DEPTH:
            for child in movable:
                layout.put(layout.contents(child), id)
        elif (excess := len(layout.automatic(id)) - MAX_WIDTH) > 0:
            smallest = sorted(movable, key=lambda child: len(layout.contents(child)))[:excess]
            hosts = [child for child in layout.automatic(id) if child not in smallest]
            for child in smallest:
                layout.move(child, closest(layout, pages, layout.contents(child), hosts) or id)
        waiting.extend(layout.children[id])
    layout.prune()
