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


def build_tree(
    bookmarks: Sequence[Bookmark], vectors: Floats | None, encoder: Encoder | None
) -> Node:
    """The named tree. The root's own members are unfiled. `vectors` come from `vectors.encode`."""
    order = features.fixed_order(bookmarks)
    ordered = [bookmarks[index] for index in order]
    vectors = None if vectors is None else vectors[order]
    root = group(Space.fit(features.bags(ordered), vectors, encoder)[1])
    name_tree(root, ordered, vectors, encoder)
    drop_idle_parents(root)
    return root.renumbered(order)
