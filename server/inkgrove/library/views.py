"""Bookmarks and highlights as the screens show them: a page of a list at a time."""

import sqlite3
from typing import Any

from msgspec.structs import asdict

from inkgrove.library import pages
from inkgrove.library.columns import LISTED, pack, unpack
from inkgrove.library.conditions import Condition
from inkgrove.library.database import snapshot
from inkgrove.library.reading import filed_records
from inkgrove.library.rows import highlight_from
from inkgrove.library.selection import Selection

View = dict[str, Any]


def bookmarks(db: sqlite3.Connection, ids: list[int], with_text: bool = False) -> list[View]:
    """In the order of `ids`, leaving out those that no longer exist."""
    copied = {
        id for (id,) in db.execute(f"SELECT id FROM copies WHERE id IN {LISTED}", (pack(ids),))
    }
    views = []
    for row, page in filed_records(db, ids, with_text):
        view = asdict(page) | {
            "id": row["id"],
            "folder_id": row["folder_id"],
            "pinned": bool(row["pinned"]),
            "deleted": row["deleted"],
            "has_text": row["id"] in copied,
        }
        if not with_text:
            del view["text"]
        views.append(view)
    return views


def page(db: sqlite3.Connection, urls: list[str]) -> View | None:
    with snapshot(db):
        row = pages.by_address(db, urls)
        return bookmarks(db, [row["id"]])[0] if row and not row["deleted"] else None


def listing(db: sqlite3.Connection, selection: Selection, offset: int, limit: int) -> View:
    return matching(db, selection.condition(db), offset, limit)


def trash(db: sqlite3.Connection, offset: int, limit: int) -> View:
    """Deleted highlights are not listed, but emptying the trash is what erases them."""
    (marks,) = db.execute("SELECT count(*) FROM highlights WHERE deleted IS NOT NULL").fetchone()
    found = matching(db, Condition("b.deleted IS NOT NULL"), offset, limit, newest="deleted")
    return found | {"deleted_highlights": marks}


def matching(
    db: sqlite3.Connection, where: Condition, offset: int, limit: int, newest: str = "created"
) -> View:
    source = f"FROM bookmarks b WHERE {where.sql}"
    with snapshot(db):
        (total,) = db.execute(f"SELECT count(*) {source}", where.values).fetchone()
        found = db.execute(
            f"SELECT id {source} ORDER BY {newest} DESC, id DESC LIMIT ? OFFSET ?",
            (*where.values, limit, offset),
        )
        return {"total": total, "bookmarks": bookmarks(db, [id for (id,) in found])}


def highlights(db: sqlite3.Connection, offset: int, limit: int) -> View:
    found = db.execute(
        """SELECT h.*, b.url, b.title FROM highlights h CROSS JOIN bookmarks b ON b.id = bookmark_id
        WHERE h.deleted IS NULL AND b.deleted IS NULL
        ORDER BY h.created DESC, h.id DESC LIMIT ? OFFSET ?""",
        (limit, offset),
    )
    marks = [
        asdict(highlight_from(row))
        | {"bookmark": {"id": row["bookmark_id"], "url": row["url"], "title": row["title"]}}
        for row in found
    ]
    return {"total": counts(db)["highlights"], "highlights": marks}


def counts(db: sqlite3.Connection) -> dict[str, int]:
    # Counting all highlights and subtracting the few deleted ones avoids reading any row.
    row = db.execute(
        """SELECT
        (SELECT coalesce(sum(own), 0) FROM folder_counts) AS bookmarks,
        (SELECT coalesce(sum(own), 0) FROM folder_counts WHERE folder_id = 0) AS unfiled,
        (SELECT count(*) FROM bookmarks WHERE deleted IS NOT NULL) AS trash,
        (SELECT count(*) FROM highlights)
        - (SELECT count(*) FROM highlights WHERE deleted IS NOT NULL)
        - (SELECT count(*) FROM bookmarks b CROSS JOIN highlights h ON h.bookmark_id = b.id
           WHERE b.deleted IS NOT NULL AND h.deleted IS NULL) AS highlights"""
    ).fetchone()
    return dict(row)


def imported_tree(db: sqlite3.Connection) -> list[View]:
    """The folders that imported files had. A page filed twice counts in both places."""
    root: View = {"folders": []}
    nodes: dict[tuple[str, ...], View] = {(): root}
    rows = db.execute("SELECT path, count(*) FROM imported GROUP BY path")
    for path, own in sorted(((unpack(p), n) for p, n in rows), key=lambda r: pack(r[0]).casefold()):
        for depth, name in enumerate(path, 1):
            key = tuple(path[:depth])
            if key not in nodes:
                nodes[key] = {"name": name, "path": key, "count": 0, "own": 0, "folders": []}
                nodes[key[:-1]]["folders"].append(nodes[key])
            nodes[key]["count"] += own
        nodes[tuple(path)]["own"] = own
    return list(root["folders"])
