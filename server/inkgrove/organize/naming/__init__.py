"""Folder names that read like a person's."""

from collections.abc import Collection, Sequence

from inkgrove.organize.encoder import Encoder
from inkgrove.organize.naming.choice import choose_names
from inkgrove.organize.naming.corpus import Floats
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
) -> None:
    """Names the `new` folders, and renames those of the `old` whose name no longer fits.

    All other folders keep their names, and no name that is chosen clashes with theirs.
    """
    if root.children and (new or old):
        choose_names(root, gather(root, bookmarks, vectors, encoder, new, old), set(old))
