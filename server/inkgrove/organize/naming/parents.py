"""Takes out parents that only repeat their two subfolders: "Tea & coffee" over "Tea", "Coffee"."""

from collections.abc import Container

from inkgrove.organize.tree import MAX_WIDTH, Node


def drop_idle_parents(root: Node, kept: Container[Node] = ()) -> None:
    """Their subfolders move up, wherever there is room and no name clashes."""
    for above in reversed(list(root.walk())):
        for parent in list(above.children):
            taken = {child.name.casefold() for child in above.children}
            if (
                parent not in kept
                and _is_idle(parent)
                and len(above.children) < MAX_WIDTH
                and taken.isdisjoint(child.name.casefold() for child in parent.children)
            ):
                above.children.remove(parent)
                above.children += parent.children


def _is_idle(parent: Node) -> bool:
    if parent.members or len(parent.children) != 2:
        return False
    return all(child.name.casefold() in parent.name.casefold() for child in parent.children)
