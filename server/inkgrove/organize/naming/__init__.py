"""Folder names that read like a person's."""

from collections.abc import Callable, Collection, Sequence

from inkgrove.organize.arrays import Floats
from inkgrove.organize.encoder import Encoder
from inkgrove.organize.naming.choice import choose_names
from inkgrove.organize.naming.key_phrases import key_phrases
from inkgrove.organize.naming.options import gather
from inkgrove.organize.tree import Node
from inkgrove.records import Bookmark

__all__ = ["key_phrases", "name_tree", "revise_names"]


def name_tree(
    root: Node, bookmarks: Sequence[Bookmark], vectors: Floats | None, encoder: Encoder | None
) -> None:
    """Names every folder below the root. `vectors` are the encoder's, one for each bookmark."""
    revise_names(root, bookmarks, vectors, encoder, new=list(root.walk()), old=())


def revise_names(
    root: Node,
    bookmarks: Sequence[Bookmark],
    vectors: Floats | None,
    encoder: Encoder | None,
    new: Collection[Node],
    old: Collection[Node],
    approve: Callable[[list[Node]], list[Node]] = list,
) -> None:
    """Names the `new` folders, and renames those of the `old` whose name no longer fits.

    `approve` picks which of those are renamed. All other folders keep their names, and no name that
    is chosen clashes with theirs.
    """
    if not (root.children and (new or old)):
        return
    options = gather(root, bookmarks, vectors, encoder, new, old)
    former = {node: node.name for node in old}
    choose_names(root, options, former)
    stale = [node for node, name in former.items() if node.name != name]
    approved = set(approve(stale))
    if len(approved) < len(stale):
        # The names that were chosen may clash with those that now have to stay.
        for node, name in former.items():
            node.name = name
            if node not in approved:
                del options[node]
        choose_names(root, options, approved)
