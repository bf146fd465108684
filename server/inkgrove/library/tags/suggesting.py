"""Help while tagging: completions of what is being typed, and tags that suit the page."""

import sqlite3
from collections import defaultdict
from heapq import nsmallest

from inkgrove.library import pages
from inkgrove.library.database import snapshot
from inkgrove.library.reading import records_by_id
from inkgrove.library.tags import community
from inkgrove.library.tags.mentions import mentioned
from inkgrove.library.tags.tree import LEAST_PAGES, TagTree
from inkgrove.taxonomy.spelling import prefix_key, tag_key, tag_words

LIMIT = 8
_NEIGHBOURS = 200


def suggest(db: sqlite3.Connection, prefix: str, url: str) -> dict[str, list[str]]:
    with snapshot(db):
        tree = TagTree(db)
        found = {
            "completions": _completions(tree, prefix_key(prefix)),
            "suggestions": _suggestions(tree, url) if url else [],
        }
        return {
            kind: [tree.name(key) if _is_known(tree, key) else name for key, name in tags[:LIMIT]]
            for kind, tags in found.items()
        }


def _is_known(tree: TagTree, key: str) -> bool:
    return key in tree.parents or bool(tree.stored(key))


def _completions(tree: TagTree, typed: str) -> list[tuple[str, str]]:
    """The user's own tags, by their start and then by a later word; then other known ones."""
    whole = tag_key(typed)

    def rank(key: str) -> int | None:
        if key.startswith(typed) or key == whole:
            return 0
        if any(old.startswith(typed) for old in tree.choices.former(key)):
            return 1
        if typed in key and any(word.startswith(typed) for word in tag_words(tree.name(key))):
            return 1
        return None

    ranked = [
        (key not in tree.spellings, place, -tree.uses[key], key)
        for key in tree.parents
        if (place := rank(key)) is not None
    ]
    keys = [key for *_, key in nsmallest(LIMIT, ranked)]
    if len(keys) < LIMIT:
        shared = tree.db.execute(
            """SELECT key FROM tag_tree WHERE key BETWEEN ? AND ? AND shared
            ORDER BY objects DESC LIMIT ?""",
            (typed, typed + "\U0010ffff", 2 * LIMIT),
        )
        keys += [tree.choices.resolve(key) for (key,) in shared]
    return [(key, key) for key in dict.fromkeys(keys)]


def _suggestions(tree: TagTree, url: str) -> list[tuple[str, str]]:
    """Each kind of hint votes, and its earlier tags count for more."""
    theirs = {tree.choices.key(tag): tag for tag in community.tags_on(tree.db, url)}
    hints: list[tuple[float, list[str]]] = [(3, list(theirs))]
    given: list[str] = []
    row = pages.by_address(tree.db, [url])
    if row and not row["deleted"]:
        page = records_by_id(tree.db, [row["id"]])[row["id"]]
        given = [tree.choices.key(tag) for tag in page.all_tags()]
        phrases = tree.db.execute("SELECT key FROM tag_phrases WHERE bookmark_id = ?", (row["id"],))
        hints += [
            (3, mentioned(page, tree.spellings)),
            (2, [tree.choices.resolve(key) for (key,) in phrases]),
            (1, _in_folder(tree, row["folder_id"])),
            (1, [above for key in given if (above := tree.parents.get(key))]),
            *((1, tree.related(key)[:4]) for key in given[:LIMIT]),
        ]
    votes: dict[str, float] = defaultdict(float)
    for weight, keys in hints:
        for place, key in enumerate(keys):
            votes[key] += weight / (1 + place / LIMIT)
    tree.load(votes)
    fitting = [k for k in votes if k not in given and (k in theirs or _recurs(tree, k))]
    return [(key, theirs.get(key, key)) for key in sorted(fitting, key=lambda key: -votes[key])]


def _recurs(tree: TagTree, key: str) -> bool:
    shared = [row["objects"] for row in tree.stored(key) if row["shared"]]
    return key in tree.phrases or max([tree.uses[key], *shared]) >= LEAST_PAGES


def _in_folder(tree: TagTree, folder: int | None) -> list[str]:
    """Tags that several of the folder's latest pages have."""
    found = tree.db.execute(
        """SELECT tag FROM taggings WHERE bookmark_id IN (
            SELECT id FROM bookmarks WHERE folder_id = ? AND deleted IS NULL
            ORDER BY created DESC LIMIT ?)
        GROUP BY tag HAVING count(*) >= ? ORDER BY count(*) DESC LIMIT 4""",
        (folder, _NEIGHBOURS, LEAST_PAGES),
    )
    return [tree.choices.key(tag) for (tag,) in found]
