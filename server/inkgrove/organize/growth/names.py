"""Names new folders, and proposes names for those that have outgrown theirs."""

from collections.abc import Iterable

from inkgrove.organize.growth.layout import ROOT, Layout
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.tree import Node


def revise(layout: Layout, pages: Pages, doubted: Iterable[int]) -> dict[int, str]:
    """Names the folders that have none. Returns new names for the `doubted` that need one."""
    new = [id for id, folder in layout.folders.items() if not folder.name]
    old = [id for id in doubted if id not in layout.held and layout.folders[id].name]
    if not (new or old):
        return {}
    # Most filing names nothing, and is quicker without this import.
    from inkgrove.organize.naming import revise_names

    nodes = _nodes(layout, pages)
    revise_names(
        nodes[ROOT],
        pages.bookmarks,
        pages.vectors,
        pages.encoder,
        [nodes[id] for id in new],
        [nodes[id] for id in old],
    )
    for id in new:
        layout.folders[id].name = nodes[id].name
    return {id: nodes[id].name for id in old if nodes[id].name != layout.folders[id].name}


def refresh(layout: Layout, pages: Pages, doubted: Iterable[int]) -> None:
    """Like `revise`, and takes every proposal."""
    for id, name in revise(layout, pages, doubted).items():
        layout.folders[id].name = name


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
