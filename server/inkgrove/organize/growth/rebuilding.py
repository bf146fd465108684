"""Replaces the automatic folders with the best tree there is, keeping the identity of those that
are found in it again."""

from inkgrove.organize.growth import names, shape
from inkgrove.organize.growth.layout import ROOT, Layout
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.growth.territories import Territory, territories, twins

# A name was given to something else if the folder has since grown this many times over.
OUTGROWN = 2
# The least share of their bookmarks that two folders must have in common to be the same folder.
SAME_FOLDER = 0.35


def rebuild(layout: Layout, pages: Pages) -> None:
    new = {id for id, place in layout.first_places.items() if place == ROOT}
    named_for = {id: len(layout.contents(id) - new) for id in layout.folders}
    for territory in list(territories(layout, pages)):
        _adopt(layout, territory, new)
    layout.prune()
    shape.enforce_limits(layout, pages)
    for id, folder in layout.folders.items():
        if id not in layout.held and len(layout.contents(id)) >= OUTGROWN * named_for.get(id, 0):
            folder.name = ""
    names.refresh(layout, pages, layout.folders)
    names.simplify(layout, pages)


def _adopt(layout: Layout, territory: Territory, new: set[int]) -> None:
    folders = twins(layout, territory, SAME_FOLDER, new)
    for node in territory.ideal.walk():
        layout.put(node.members, folders[node])
        for child in node.children:
            if child not in folders:
                folders[child] = layout.create(folders[node])
            elif folders[child] not in layout.held:
                layout.move(folders[child], folders[node])
