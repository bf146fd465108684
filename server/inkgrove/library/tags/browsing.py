"""The tag tree as the screens and the exports show it."""

import sqlite3
from collections import defaultdict
from typing import Any

from inkgrove.library.columns import LISTED, pack, unpack
from inkgrove.library.conditions import Condition
from inkgrove.library.database import snapshot
from inkgrove.library.tags.tree import TagTree
from inkgrove.taxonomy.tree import TagRecord

View = dict[str, Any]

# One reply nests no deeper than this; the rest is fetched by `parent`.
MAX_DEPTH = 50


def pages_of(db: sqlite3.Connection, tag: str) -> Condition:
    """The pages of a tag, given or suggested, and of its descendants."""
    tree = TagTree(db)
    key = tree.choices.key(tag)
    if tree.is_suggested(key):
        source, values = "tag_phrases WHERE key", tree.phrases_of(tree.branch(key))
    else:
        source, values = "taggings WHERE tag", tree.spellings_of(tree.branch(key))
    return Condition(f"b.id IN (SELECT bookmark_id FROM {source} IN {LISTED})", (pack(values),))


def listing(
    db: sqlite3.Connection, parent: str | None = None, depth: int = MAX_DEPTH
) -> list[View]:
    """The user's own tags first, then the suggested ones; each kind by its number of pages."""
    with snapshot(db):
        tree = TagTree(db)
        top = None if parent is None else tree.require(parent)
        counts = _counts(tree, top)

    def level(above: str | None, remaining: int) -> list[View]:
        return [
            {
                "tag": tree.name(key),
                "aliases": tree.aliases(key),
                "count": counts[key][0],
                "own": counts[key][1],
                "suggested": tree.is_suggested(key),
                "subtags": len(tree.children.get(key, ())),
                "tags": level(key, remaining - 1) if remaining > 1 else [],
            }
            for key in _ranked(tree, counts, above)
        ]

    return level(top, min(depth, MAX_DEPTH))


def detail(db: sqlite3.Connection, tag: str) -> View:
    """`broader` runs from the parent up to the top."""
    with snapshot(db):
        tree = TagTree(db)
        key = tree.require(tag)
        counts = _counts(tree, key)
    line = list(tree.line(key))
    related = [
        k for k in tree.related(key) if k in tree.parents and k not in line and k not in counts
    ]
    return {
        "tag": tree.name(key),
        "aliases": tree.aliases(key),
        "count": counts[key][0],
        "suggested": tree.is_suggested(key),
        "broader": [tree.name(above) for above in line[1:]],
        "narrower": [tree.name(below) for below in _ranked(tree, counts, key)],
        "related": [tree.name(other) for other in related],
    }


def whole_tree(db: sqlite3.Connection) -> list[TagRecord]:
    """The user's tags and the community's, without the suggested ones."""
    with snapshot(db):
        tree = TagTree(db)
        counts = _counts(tree, None)
        shared = db.execute("SELECT * FROM tag_tree WHERE shared ORDER BY objects DESC").fetchall()
    names = {row["key"]: row["name"] for row in shared} | {k: tree.name(k) for k in tree.parents}
    own = [
        TagRecord(names[key], parent and names[parent], tree.aliases(key), counts[key][1])
        for key, parent in tree.parents.items()
        if not tree.is_suggested(key)
    ]
    others = [
        TagRecord(row["name"], names.get(row["parent"]), unpack(row["aliases"]), row["objects"])
        for row in shared
    ]
    return tree.choices.applied_to(own + others)


def _ranked(tree: TagTree, counts: dict[str, tuple[int, int]], parent: str | None) -> list[str]:
    children = tree.children.get(parent, ())
    return sorted(children, key=lambda key: (tree.is_suggested(key), -counts[key][0], key))


def _counts(tree: TagTree, top: str | None) -> dict[str, tuple[int, int]]:
    """For each tag of a branch, its pages with and without its descendants'; each page once."""
    keys = tree.branch(top)
    own: dict[str, set[int]] = defaultdict(set)
    for table, column, values, key_of in (
        ("taggings", "tag", tree.spellings_of(keys), tree.choices.key),
        ("tag_phrases", "key", tree.phrases_of(keys), tree.choices.resolve),
    ):
        for value, ids in tree.db.execute(
            f"""SELECT {column}, json_group_array(bookmark_id) FROM {table}
            WHERE {column} IN {LISTED} GROUP BY {column}""",
            (pack(values),),
        ):
            own[key_of(value)].update(unpack(ids))

    counts = {}
    for key in reversed(keys):
        pages = own[key]
        direct = len(pages)
        for child in tree.children.get(key, ()):
            below = own.pop(child)
            if tree.is_suggested(child) == tree.is_suggested(key):
                pages |= below
        counts[key] = (len(pages), direct)
    return counts
