"""How two accounts of one page combine: nothing is overwritten, and nothing dropped."""

import sqlite3
from typing import Any

from inkgrove.library.columns import pack, unpack
from inkgrove.records import Bookmark, Highlight
from inkgrove.validation import clean_tags, limited

# A fuller copy still holds nearly all of the old one's words; a paywall page does not.
_SHARE_KEPT_BY_A_FULLER_COPY = 0.9


def imported_folders(page: Bookmark) -> list[list[str]]:
    first = page.folder if page.imported_folder is None else page.imported_folder
    return _distinct([first, *page.also_imported_in])


def page_columns(row: sqlite3.Row, page: Bookmark) -> dict[str, Any]:
    """The columns of `row` that change when `page` is merged into it."""
    untitled = row["title"] in ("", row["url"])
    merged = _shared_columns(row, page) | {
        "title": page.title if untitled and page.title else row["title"],
        "description": row["description"] or page.description,
        "created": min(row["created"], page.created or row["created"]),
        "imported_folders": pack(
            _distinct(unpack(row["imported_folders"]) + imported_folders(page))
        ),
    }
    return _changed(row, merged)


def highlight_columns(row: sqlite3.Row, mark: Highlight) -> dict[str, Any]:
    merged = _shared_columns(row, mark) | {
        "context": row["context"] or mark.context,
        "anchor": pack(mark.anchor) if row["anchor"] == "{}" else row["anchor"],
    }
    return _changed(row, merged)


def joined(old: str, new: str) -> str:
    """Both texts, unless the old one already says all of the new one."""
    if f" {' '.join(new.split())} " in f" {' '.join(old.split())} " or not new.strip():
        return old
    return f"{old}\n\n{new}" if old.strip() else new


def is_fuller_copy(old: str, new: str) -> bool:
    if len(new) <= len(old):
        return False
    words = set(old.split())
    return len(words.intersection(new.split())) >= _SHARE_KEPT_BY_A_FULLER_COPY * len(words)


def _shared_columns(row: sqlite3.Row, new: Bookmark | Highlight) -> dict[str, Any]:
    return {
        "note": limited("merged note", joined(row["note"], new.note)),
        "tags": pack(clean_tags(unpack(row["tags"]) + new.tags)),
    }


def _changed(row: sqlite3.Row, columns: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in columns.items() if value != row[name]}


def _distinct(paths: list[list[str]]) -> list[list[str]]:
    return [list(path) for path in dict.fromkeys(map(tuple, paths)) if path]
