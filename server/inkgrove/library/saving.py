"""Adds records to the library, each merged into its page's one bookmark."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from inkgrove.addresses import page_key
from inkgrove.errors import ConflictError
from inkgrove.library import merging, pages, tombstones, trash
from inkgrove.library.columns import pack, unpack
from inkgrove.library.database import transaction
from inkgrove.library.folders import PathMaker
from inkgrove.library.journal import Change, Edit
from inkgrove.records import Bookmark, Highlight, timestamp
from inkgrove.validation import bookmark_from

# The ids of a page's highlights and, for each quote, the id and anchor of those that have it.
_Held = tuple[set[str], dict[str, list[tuple[str, Any]]]]


@dataclass
class Saved:
    """How many records were new, added to a bookmark, already there, or deleted earlier."""

    added: int = 0
    merged: int = 0
    unchanged: int = 0
    deleted: int = 0
    highlights: int = 0


def save_many(
    db: sqlite3.Connection, records: Iterable[Bookmark], keep_folders: bool = False
) -> Saved:
    """Merges clean records. What the user has deleted stays deleted."""
    with transaction(db):
        saver = _Saver(Edit(db, undoable=False))
        folders = PathMaker(saver.edit)
        for page in records:
            id = saver.save_once(page, keep_folders)
            # In a tree that Inkgrove exported, "unfiled" is a place too.
            if id and keep_folders and (page.folder or page.imported_folder is not None):
                folders.place(id, page.folder)
        saver.edit.finish()
    return saver.counts


def save_one(db: sqlite3.Connection, page: Bookmark) -> int:
    save_many(db, [page])
    row = pages.by_address(db, [page.url, *page.aliases])
    if row is None:
        raise ConflictError("That page was deleted for good. A `save` change adds it again.")
    return int(row["id"])


class Save(Change, tag="save"):
    """The user saves a page now, so an earlier deletion of that page no longer counts."""

    bookmark: dict[str, Any]

    def apply(self, edit: Edit) -> dict[str, Any]:
        return {"bookmark": _Saver(edit, deliberate=True).save(bookmark_from(self.bookmark))}


class _Saver:
    def __init__(self, edit: Edit, deliberate: bool = False) -> None:
        self.edit = edit
        self.db = edit.db
        self.deliberate = deliberate
        self.counts = Saved()
        self.now = timestamp()
        self._held: dict[int, _Held] = {}
        self.any_buried = self.db.execute("SELECT 1 FROM tombstones").fetchone() is not None

    def save_once(self, page: Bookmark, *options: object) -> int | None:
        if tombstones.is_first_sight(self.db, page, *options):
            return self.save(page)
        row = pages.by_address(self.db, [page.url, *page.aliases])
        if row is None or row["deleted"]:
            self.counts.deleted += 1
        else:
            self.counts.unchanged += 1
        return None

    def save(self, page: Bookmark) -> int | None:
        """The bookmark's id, or None when the page stays deleted."""
        addresses: dict[str, str] = {}
        for url in (page.url, *page.aliases):
            addresses.setdefault(page_key(url), url)
        key = next(iter(addresses))
        row = pages.by_key(self.db, addresses)
        marks = [mark for mark in page.highlights if not self._is_buried(key, mark)]
        known, new = self._sort_out(row["id"] if row else None, marks)

        gone = row["deleted"] if row else self.any_buried and tombstones.is_buried(self.db, key)
        # A highlight that was never seen before is no replay, and must not be lost.
        stays_deleted = gone and not (new or self.deliberate)
        if stays_deleted and row is None:
            self.counts.deleted += 1
            return None

        before = self.db.total_changes
        if row and row["deleted"] and not stays_deleted:
            trash.restore(self.edit, row)
        # A page in the trash takes the record too, so that restoring it shows all that was sent.
        id = self._update(row, page) if row else self._insert(page)
        self._add_addresses(id, addresses)
        for mark in new:
            self._insert_highlight(id, mark, page)
        for uid, mark in known:
            self._merge_highlight(id, uid, mark)
        if page.text:
            self._keep_copy(id, page.text)

        if stays_deleted:
            self.counts.deleted += 1
            return None
        if row is None:
            self.counts.added += 1
        elif self.db.total_changes > before:
            self.counts.merged += 1
        else:
            self.counts.unchanged += 1
        return id

    def _insert(self, page: Bookmark) -> int:
        return self.edit.insert(
            "bookmarks",
            url=page.url,
            title=page.title,
            note=page.note,
            description=page.description,
            tags=pack(page.tags),
            imported_folders=pack(merging.imported_folders(page)),
            created=page.created or self.now,
        )

    def _update(self, row: sqlite3.Row, page: Bookmark) -> int:
        self.edit.update("bookmarks", row["id"], **merging.page_columns(row, page))
        return int(row["id"])

    def _add_addresses(self, id: int, addresses: dict[str, str]) -> None:
        # Not undoable: a bookmark in the trash is still found by its address.
        added = self.db.executemany(
            "INSERT OR IGNORE INTO addresses (key, url, bookmark_id) VALUES (?, ?, ?)",
            ((key, url, id) for key, url in addresses.items()),
        )
        if added.rowcount:
            self.edit.touch(id)

    def _is_buried(self, key: str, mark: Highlight) -> bool:
        if not self.any_buried or (self.deliberate and not mark.id):
            return False
        return tombstones.is_buried(self.db, key, mark.id or tombstones.quote_key(mark.exact))

    def _sort_out(
        self, id: int | None, marks: list[Highlight]
    ) -> tuple[list[tuple[str, Highlight]], list[Highlight]]:
        """Highlights that the page has already, each with its id there, and the new ones."""
        uids, places = self._held_by(id) if id and marks else (set(), defaultdict(list))

        known, new = [], []
        for mark in marks:
            uid, same_quote = _uid(mark), places[tombstones.quote_key(mark.exact)]
            if not mark.id and uid not in uids:
                # With no id, the words identify a highlight, unless both say where they stand.
                twins = (u for u, at in same_quote if not (at and mark.anchor) or at == mark.anchor)
                uid = next(twins, uid)
            if uid in uids:
                known.append((uid, mark))
            else:
                new.append(mark)
                uids.add(uid)
                same_quote.append((uid, mark.anchor))
        return known, new

    def _held_by(self, id: int) -> _Held:
        """Read once a page, since a table can have thousands of rows for one."""
        if id not in self._held:
            uids, places = self._held[id] = set(), defaultdict(list)
            for uid, exact, anchor in self.db.execute(
                """SELECT uid, exact, anchor FROM highlights WHERE bookmark_id = ?
                ORDER BY deleted IS NOT NULL, id""",
                (id,),
            ):
                uids.add(uid)
                places[tombstones.quote_key(exact)].append((uid, unpack(anchor)))
        return self._held[id]

    def _insert_highlight(self, id: int, mark: Highlight, page: Bookmark) -> None:
        self.edit.insert(
            "highlights",
            bookmark_id=id,
            uid=_uid(mark),
            exact=mark.exact,
            note=mark.note,
            color=mark.color,
            tags=pack(mark.tags),
            created=mark.created or page.created or self.now,
            anchor=pack(mark.anchor),
            context=mark.context,
        )
        self.counts.highlights += 1

    def _merge_highlight(self, id: int, uid: str, mark: Highlight) -> None:
        row = self.db.execute(
            "SELECT * FROM highlights WHERE bookmark_id = ? AND uid = ?", (id, uid)
        ).fetchone()
        if not row["deleted"]:
            self.edit.update("highlights", row["id"], **merging.highlight_columns(row, mark))
        elif self.deliberate and not mark.id:
            self.edit.update("highlights", row["id"], deleted=None)

    def _keep_copy(self, id: int, text: str) -> None:
        kept = self.edit.row("copies", id)
        if kept is None:
            self.edit.insert("copies", id=id, text=text)
        elif merging.is_fuller_copy(kept["text"], text):
            self.edit.update("copies", id, text=text)


def _uid(mark: Highlight) -> str:
    return mark.id or tombstones.digest(tombstones.quote_key(mark.exact), mark.anchor).hex()
