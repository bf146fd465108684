"""Takes out parents that only repeat their two subfolders: "Tea & coffee" over "Tea", "Coffee"."""

from collections.abc import Container

from inkgrove.organize.naming.wording import parts_of
from inkgrove.organize.tree import MAX_WIDTH, Node


def drop_idle_parents(root: Node, kept: Container[Node] = ()) -> None:
    """Their subfolders move up, wherever there is room and no name clashes."""
    for above in reversed(list(root.walk())):
        for parent in list(above.children):
            taken = {child.name.casefold() for child in above.children}
            if (
                parent not in kept
                and is_idle(parent, [child.name for child in parent.children])
                and len(above.children) < MAX_WIDTH
                and taken.isdisjoint(child.name.casefold() for child in parent.children)
            ):
                above.children.remove(parent)
                above.children += parent.children


def is_idle(parent: Node, names_below: list[str]) -> bool:
    """Whether a folder would only join the names of its two subfolders, if they had these."""
    if parent.members or not len(parent.children) == len(names_below) == 2:
        return False
    halves = {part.casefold() for part in parts_of(parent.name)}
    return len(halves) == 2 and halves == {name.casefold() for name in names_below}
