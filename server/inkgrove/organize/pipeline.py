"""The default method, from bookmarks to a tree of named folders."""

from collections.abc import Sequence

import msgspec

from inkgrove.organize import features
from inkgrove.organize.arrays import Floats
from inkgrove.organize.encoder import Encoder
from inkgrove.organize.grouping import group
from inkgrove.organize.naming import name_tree
from inkgrove.organize.space import Space
from inkgrove.organize.tree import Node
from inkgrove.records import Bookmark


def fixed_order(bookmarks: Sequence[Bookmark]) -> list[int]:
    """An order that depends only on content. Ties and rounding then always fall the same way."""

    def key(index: int) -> tuple[str, bytes]:
        bookmark = bookmarks[index]
        content = features.encoder_text(bookmark), features.marked_texts(bookmark)
        return bookmark.url, msgspec.msgpack.encode(content)

    return sorted(range(len(bookmarks)), key=key)


def group_bookmarks(bookmarks: Sequence[Bookmark], vectors: Floats | None) -> Node:
    """The tree without its names. `vectors` are the encoder's, of `features.encoder_text`."""
    if len(bookmarks) == 1:
        return Node(children=[Node(members=[0])])
    order = fixed_order(bookmarks)
    bags = features.bags([bookmarks[index] for index in order])
    _, rows = Space.fit(bags, None if vectors is None else vectors[order])
    return group(rows).renumbered(order)


def build_tree(
    bookmarks: Sequence[Bookmark], vectors: Floats | None, encoder: Encoder | None
) -> Node:
    """The named tree. The root's own members are unfiled."""
    order = fixed_order(bookmarks)
    ordered = [bookmarks[index] for index in order]
    vectors = None if vectors is None else vectors[order]
    root = group_bookmarks(ordered, vectors)
    name_tree(root, ordered, vectors, encoder)
    return root.renumbered(order)
