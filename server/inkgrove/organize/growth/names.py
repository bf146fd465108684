"""Names new folders, and renames those that have outgrown theirs."""

from collections.abc import Callable, Iterable

from inkgrove.organize.growth.layout import ROOT, Layout
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.tree import Node


def refresh(
    layout: Layout,
    pages: Pages,
    doubted: Iterable[int],
    approve: Callable[[list[int]], list[int]] = list,
) -> None:
    """Names the folders that have none, and renames the `doubted` whose names no longer fit.

    `approve` picks which of those are renamed.
    """
    new = [id for id, folder in layout.folders.items() if not folder.name]
    old = [id for id in doubted if id not in layout.held and layout.folders[id].name]
    if not (new or old):
        return
    # Most filing names nothing, and is quicker without this import.
    from inkgrove.organize.naming import revise_names

    nodes = _nodes(layout, pages)
    ids = {node: id for id, node in nodes.items()}
    revise_names(
        nodes[ROOT],
        pages.bookmarks,
        pages.vectors,
        pages.encoder,
        [nodes[id] for id in new],
        [nodes[id] for id in old],
        lambda stale: [nodes[id] for id in approve([ids[node] for node in stale])],
    )
    for id in new + old:
        layout.folders[id].name = nodes[id].name


def move_folder(layout: Layout, id: int, parent: int) -> None:
    """Moves an automatic folder. Names that would be repeated in the new place are given up."""
    above = {name.casefold() for name in layout.path(parent)}
    beside = {layout.folders[other].name.casefold() for other in layout.children[parent] - {id}}
    layout.move(id, parent)
    for moved in (id, *layout.below(id)):
        folder = layout.folders[moved]
        if folder.name.casefold() in (above | beside if moved == id else above):
            folder.name = ""


def simplify(layout: Layout, pages: Pages) -> None:
    """Removes the automatic parents whose names say nothing that their subfolders' do not."""
    from inkgrove.organize.naming.parents import drop_idle_parents

    nodes = _nodes(layout, pages)
    ids = {node: id for id, node in nodes.items()}
    drop_idle_parents(nodes[ROOT], {nodes[id] for id in layout.held})
    for node in nodes[ROOT].walk():
        for child in node.children:
            layout.move(ids[child], ids[node])
    layout.prune()


def _nodes(layout: Layout, pages: Pages) -> dict[int, Node]:
    nodes = {ROOT: Node()}
    for id in layout.below(ROOT):
        nodes[id] = Node(layout.folders[id].name)
        nodes[layout.folders[id].parent].children.append(nodes[id])
    for id, node in nodes.items():
        node.members = sorted(pages.index[bookmark] for bookmark in layout.members[id])
    return nodes
