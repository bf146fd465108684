"""The default method, from bookmarks to a tree of named folders."""

from collections.abc import Sequence

from inkgrove.organize import features
from inkgrove.organize.encoder import Encoder
from inkgrove.organize.grouping import group
from inkgrove.organize.rows import Floats
from inkgrove.organize.space import Space
from inkgrove.organize.tree import Node
from inkgrove.records import Bookmark


def group_bookmarks(bookmarks: Sequence[Bookmark], vectors: Floats | None) -> Node:
    """The tree without its names. `vectors` are the encoder's, of `features.encoder_text`."""
    _, rows = Space.fit(features.bags(bookmarks), vectors)
    return group(rows)


def build_tree(
    bookmarks: Sequence[Bookmark], vectors: Floats | None, encoder: Encoder | None
) -> Node:
    """The named tree. The root's own members are unfiled."""
    from inkgrove.organize.naming import name_tree

    root = group_bookmarks(bookmarks, vectors)
    name_tree(root, bookmarks, vectors, encoder)
    return root
