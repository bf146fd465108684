"""Keeps the stored tree and the suggested tags current, at a cost in step with what changed.

A small library is learned anew each time. A large one is learned anew once a twentieth of it has
changed; until then only the changed pages are looked at.
"""

import sqlite3
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from inkgrove.library.columns import LISTED, pack
from inkgrove.library.database import get_meta, set_meta, snapshot, transaction
from inkgrove.library.reading import records_by_id
from inkgrove.library.tags.choices import Choices
from inkgrove.library.tags.mentions import mentioned
from inkgrove.library.tags.tree import TagTree

if TYPE_CHECKING:
    from inkgrove.library.tags.learning import TreeRow

SMALL_LIBRARY = 500
REBUILD_SHARE = 0.05
# Learning from this many of the community's rows costs about as much as from one page.
_USES_A_PAGE = 20
# How many pages have changed since the tree, and since the phrases, were learned whole.
_DRIFT = "tags_drift"


@dataclass
class _Update:
    changed: list[int]
    whole_tree: bool
    all_phrases: bool
    drift: tuple[int, int]
    rows: "list[TreeRow]" = field(default_factory=list)
    phrases: list[tuple[str, int]] = field(default_factory=list)


def is_stale(db: sqlite3.Connection) -> bool:
    return db.execute("SELECT 1 FROM tag_pending").fetchone() is not None


def refresh(db: sqlite3.Connection) -> None:
    """Learns outside any write transaction, so that saving is never held up."""
    while True:
        with snapshot(db):
            (last,) = db.execute("SELECT max(seq) FROM tag_pending").fetchone()
            if last is None:
                return
            update = _learn(db)
        with transaction(db):
            # Otherwise a later refresh got there first, or pages were deleted for good meanwhile.
            if db.execute("SELECT 1 FROM tag_pending WHERE seq = ?", (last,)).fetchone():
                _store(db, update)
                db.execute("DELETE FROM tag_pending WHERE seq <= ?", (last,))
                return


def _learn(db: sqlite3.Connection) -> _Update:
    from inkgrove.library.tags import learning

    pending = [id for (id,) in db.execute("SELECT DISTINCT bookmark_id FROM tag_pending")]
    changed = [id for id in pending if id is not None]
    pages, uses = db.execute(
        "SELECT (SELECT total(own) FROM folder_counts), (SELECT total(uses) FROM community)"
    ).fetchone()
    tree_drift, phrase_drift = (drift + len(changed) for drift in get_meta(db, _DRIFT, (0, 0)))
    whole_tree = None in pending or _is_due(tree_drift, pages + uses / _USES_A_PAGE)
    all_phrases = _is_due(phrase_drift, pages)
    drift = (0 if whole_tree else tree_drift, 0 if all_phrases else phrase_drift)
    update = _Update(changed, whole_tree, all_phrases, drift)

    if whole_tree:
        update.rows += learning.given_tags(db)
    elif new := _unplaced(db, changed):
        update.rows += learning.new_tags(TagTree(db), new)

    if all_phrases:
        rows, update.phrases = learning.suggested_tags(db)
        update.rows += rows
    else:
        known = {key for (key,) in db.execute("SELECT key FROM tag_tree WHERE suggested")}
        records = records_by_id(db, changed)
        update.phrases = [(k, id) for id, page in records.items() for k in mentioned(page, known)]
    return update


def _is_due(drift: int, size: float) -> bool:
    return size <= SMALL_LIBRARY or drift >= REBUILD_SHARE * size


def _unplaced(db: sqlite3.Connection, changed: list[int]) -> set[str]:
    """The changed pages' tags that the stored tree lacks."""
    key_of = Choices(db).key
    tags = db.execute(
        f"SELECT DISTINCT tag FROM taggings WHERE bookmark_id IN {LISTED}", (pack(changed),)
    )
    keys = {key_of(tag) for (tag,) in tags}
    placed = db.execute(
        f"SELECT key FROM tag_tree WHERE key IN {LISTED} AND NOT suggested", (pack(sorted(keys)),)
    )
    return keys - {key for (key,) in placed}


def _store(db: sqlite3.Connection, update: _Update) -> None:
    if update.whole_tree:
        db.execute("DELETE FROM tag_tree WHERE NOT suggested")
    if update.all_phrases:
        db.execute("DELETE FROM tag_tree WHERE suggested")
        db.execute("DELETE FROM tag_phrases")
    else:
        db.execute(
            f"DELETE FROM tag_phrases WHERE bookmark_id IN {LISTED}", (pack(update.changed),)
        )
    db.executemany("INSERT OR REPLACE INTO tag_tree VALUES (?, ?, ?, ?, ?, ?, ?, ?)", update.rows)
    db.executemany(
        "INSERT INTO tag_phrases SELECT ?, id FROM bookmarks WHERE id = ? AND deleted IS NULL",
        update.phrases,
    )
    set_meta(db, _DRIFT, update.drift)
