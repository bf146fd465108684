"""After "delete for good": drops what the tag tree knew only from the pages that are gone."""

import sqlite3

from inkgrove.library.columns import LISTED, pack, unpack
from inkgrove.library.database import transaction
from inkgrove.library.tags.choices import Choices
from inkgrove.library.tags.tree import LEAST_PAGES, TagTree


def forget(db: sqlite3.Connection) -> None:
    with transaction(db):
        db.execute(
            """DELETE FROM tag_phrases
            WHERE key IN (SELECT key FROM tag_phrases GROUP BY key HAVING count(*) < ?)""",
            (LEAST_PAGES,),
        )
        _prune_tree(db)
        _prune_choices(db)
        # New numbers make a refresh that has already read the deleted pages start again.
        pending = db.execute("DELETE FROM tag_pending RETURNING bookmark_id").fetchall()
        db.executemany("INSERT INTO tag_pending (bookmark_id) VALUES (?)", set(map(tuple, pending)))


def _prune_tree(db: sqlite3.Connection) -> None:
    tree = TagTree(db)
    rows = db.execute("SELECT * FROM tag_tree").fetchall()

    def lives(row: sqlite3.Row) -> bool:
        source = tree.phrases if row["suggested"] else tree.spellings
        return bool(row["shared"]) or tree.choices.resolve(row["key"]) in source

    alive = {row["key"] for row in rows if lives(row)}
    parents = {row["key"]: row["parent"] for row in rows}
    for row in rows:
        which = (row["key"], row["suggested"])
        if not lives(row):
            db.execute("DELETE FROM tag_tree WHERE key = ? AND suggested = ?", which)
            continue
        parent = row["parent"]
        if parent not in alive:
            parent = above if (above := parents.get(parent)) in alive else None
        related = pack([key for key in unpack(row["related"]) if key in alive])
        name, aliases = row["name"], row["aliases"]
        if not (row["shared"] or row["suggested"]):
            name, *others = tree.spellings[tree.choices.resolve(row["key"])]
            aliases = pack(others)
        if (kept := (name, aliases, parent, related)) != tuple(row)[2:6]:
            db.execute(
                """UPDATE tag_tree SET name = ?, aliases = ?, parent = ?, related = ?
                WHERE key = ? AND suggested = ?""",
                (*kept, *which),
            )


def _prune_choices(db: sqlite3.Connection) -> None:
    """Choices stay for tags in the tree, in the community and in the trash, and their parents."""
    choices = Choices(db)
    others = db.execute(
        """SELECT key FROM tag_tree
        UNION SELECT value FROM bookmarks b, json_each(b.tags) WHERE deleted IS NOT NULL"""
    )
    alive = {*TagTree(db).parents, *(choices.key(tag) for (tag,) in others)}
    while above := {parent for key in alive if (parent := choices.parents.get(key))} - alive:
        alive |= above
    rows = db.execute("SELECT id, key FROM tag_choices").fetchall()
    gone = [id for id, key in rows if choices.resolve(key) not in alive]
    db.execute(f"DELETE FROM tag_choices WHERE id IN {LISTED}", (pack(gone),))
