"""The user's changes to what a bookmark or a highlight says."""

import sqlite3
from typing import Any

from msgspec import field
from msgspec.structs import replace

from inkgrove.addresses import page_key
from inkgrove.errors import ConflictError, NotFoundError
from inkgrove.library import merging, pages, trash
from inkgrove.library.columns import pack, unpack
from inkgrove.library.journal import Change, Edit
from inkgrove.library.rows import highlight_from, load_records
from inkgrove.records import timestamp
from inkgrove.validation import MAX_TEXT, clean_highlight, clean_tags, clean_url, limited


class EditBookmark(Change, tag="edit_bookmark"):
    page: pages.Page
    title: str | None = None
    note: str | None = None
    tags: list[str] | None = None
    url: str | None = None
    text: str | None = None

    def apply(self, edit: Edit) -> None:
        id = pages.require(edit.db, self.page)["id"]
        columns = {
            name: limited(name, text) for name, text in _given(self, "title", "note").items()
        }
        if self.tags is not None:
            columns["tags"] = pack(clean_tags(self.tags))
        if self.url is not None:
            columns["url"] = clean_url(self.url)
            _add_address(edit, id, columns["url"])
        edit.update("bookmarks", id, **columns)
        if self.text is not None:
            _set_copy(edit, id, limited("text", self.text, MAX_TEXT))


class _HighlightChange(Change):
    page: pages.Page
    highlight: str

    def row(self, db: sqlite3.Connection) -> sqlite3.Row:
        row: sqlite3.Row | None = db.execute(
            "SELECT * FROM highlights WHERE bookmark_id = ? AND uid = ?",
            (pages.require(db, self.page)["id"], self.highlight),
        ).fetchone()
        if row is None:
            raise NotFoundError("That page has no such highlight.")
        return row


class EditHighlight(_HighlightChange, tag="edit_highlight"):
    exact: str | None = None
    note: str | None = None
    color: str | None = None
    tags: list[str] | None = None
    anchor: dict[str, Any] | None = None
    context: str | None = None

    def apply(self, edit: Edit) -> None:
        row = self.row(edit.db)
        given = _given(self, "exact", "note", "color", "tags", "anchor", "context")
        mark = _given(clean_highlight(replace(highlight_from(row), **given)), *given)
        columns = {k: value if isinstance(value, str) else pack(value) for k, value in mark.items()}
        edit.update("highlights", row["id"], **columns)


class DeleteHighlight(_HighlightChange, tag="delete_highlight"):
    def apply(self, edit: Edit) -> None:
        row = self.row(edit.db)
        edit.update("highlights", row["id"], deleted=row["deleted"] or timestamp())


class RestoreHighlight(_HighlightChange, tag="restore_highlight"):
    def apply(self, edit: Edit) -> None:
        edit.update("highlights", self.row(edit.db)["id"], deleted=None)
        trash.restore(edit, pages.require(edit.db, self.page))


class TagBookmarks(Change, tag="tag_bookmarks"):
    pages: list[pages.Page]
    add: list[str] = field(default_factory=list)
    remove: list[str] = field(default_factory=list)

    def apply(self, edit: Edit) -> None:
        unwanted = {tag.casefold() for tag in clean_tags(self.remove)}
        for page in self.pages:
            row = pages.require(edit.db, page)
            kept = [tag for tag in unpack(row["tags"]) if tag.casefold() not in unwanted]
            edit.update("bookmarks", row["id"], tags=pack(clean_tags(kept + self.add)))


class MergeBookmarks(Change, tag="merge_bookmarks"):
    into: pages.Page
    pages: list[pages.Page]

    def apply(self, edit: Edit) -> dict[str, Any]:
        target = pages.require(edit.db, self.into)
        trash.restore(edit, target)
        for id in dict.fromkeys([pages.require(edit.db, page)["id"] for page in self.pages]):
            if id != target["id"]:
                _absorb(edit, target["id"], id)
        return {"bookmark": target["id"]}


CHANGES = (
    EditBookmark,
    EditHighlight,
    DeleteHighlight,
    RestoreHighlight,
    TagBookmarks,
    MergeBookmarks,
)


def _given(source: object, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(source, name)) is not None}


def _add_address(edit: Edit, id: int, url: str) -> None:
    """The old address stays as an alias, so waiting changes and second imports still arrive."""
    key = page_key(url)
    known = edit.db.execute("SELECT * FROM addresses WHERE key = ?", (key,)).fetchone()
    if known is None:
        edit.insert("addresses", key=key, url=url, bookmark_id=id)
    elif known["bookmark_id"] == id:
        edit.update("addresses", known["id"], url=url)
    else:
        raise ConflictError(
            "Another bookmark, perhaps in the trash, has that address; merge the two instead."
        )


def _set_copy(edit: Edit, id: int, text: str) -> None:
    if not text:
        edit.delete("copies", id)
    elif edit.row("copies", id):
        edit.update("copies", id, text=text)
    else:
        edit.insert("copies", id=id, text=text)


def _absorb(edit: Edit, into: int, id: int) -> None:
    (target, kept), (_, other) = load_records(edit.db, [into, id], with_text=True)
    edit.update("bookmarks", into, **merging.page_columns(target, other))
    _set_copy(edit, into, limited("merged text", merging.joined(kept.text, other.text), MAX_TEXT))
    edit.delete("copies", id)

    def owned(table: str, owner: int) -> list[sqlite3.Row]:
        return edit.db.execute(f"SELECT * FROM {table} WHERE bookmark_id = ?", (owner,)).fetchall()

    for address in owned("addresses", id):
        edit.update("addresses", address["id"], bookmark_id=into)
    uids = {mark["uid"] for mark in owned("highlights", into)}
    for mark in owned("highlights", id):
        # Ids are unique within a page only, and both highlights must survive.
        uid = f"{mark['uid']}-{mark['id']}" if mark["uid"] in uids else mark["uid"]
        edit.update("highlights", mark["id"], bookmark_id=into, uid=uid)
    edit.delete("bookmarks", id)
