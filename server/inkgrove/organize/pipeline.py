"""The default method, from bookmarks to a tree of named folders."""

from collections.abc import Sequence

from inkgrove.organize import features
from inkgrove.organize.arrays import Floats
from inkgrove.organize.encoder import Encoder
from inkgrove.organize.grouping import group
from inkgrove.organize.naming import name_tree
from inkgrove.organize.naming.parents import drop_idle_parents
from inkgrove.organize.space import Space
from inkgrove.organize.tree import Node
from inkgrove.records import Bookmark


def group_bookmarks(
    bookmarks: Sequence[Bookmark], vectors: Floats | None, encoder: Encoder | None = None
) -> Node:
    """The tree without its names. `vectors` are the encoder's, of `features.encoder_text`."""
    order, ordered, vectors = _in_fixed_order(bookmarks, vectors)
    return _group(ordered, vectors, encoder).renumbered(order)


def build_tree(
    bookmarks: Sequence[Bookmark], vectors: Floats | None, encoder: Encoder | None
) -> Node:
    """The named tree. The root's own members are unfiled."""
    order, ordered, vectors = _in_fixed_order(bookmarks, vectors)
    root = _group(ordered, vectors, encoder)
    name_tree(root, ordered, vectors, encoder)
    drop_idle_parents(root)
    return root.renumbered(order)


def _in_fixed_order(
    bookmarks: Sequence[Bookmark], vectors: Floats | None
) -> tuple[list[int], list[Bookmark], Floats | None]:
    order = features.fixed_order(bookmarks)
    return order, [bookmarks[index] for index in order], None if vectors is None else vectors[order]


def _group(ordered: list[Bookmark], vectors: Floats | None, encoder: Encoder | None) -> Node:
    _, rows = Space.fit(features.bags(ordered), vectors, encoder)
    return group(rows)
