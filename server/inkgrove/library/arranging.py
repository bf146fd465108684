"""The user's changes to the tree. Each pins what it touches, so nothing automatic reverses it."""

import sqlite3
from typing import Any

from inkgrove.errors import ConflictError, InkgroveError, TooLargeError
from inkgrove.library import folders, pages
from inkgrove.library.journal import Change, Edit, Id
from inkgrove.validation import MAX_DEPTH, MAX_NAME, limited


class CreateFolder(Change, tag="create_folder"):
    name: str
    parent: Id | None = None

    def apply(self, edit: Edit) -> dict[str, Any]:
        _check_room(edit.db, self.parent, height=1)
        name = _free_name(edit.db, self.parent, self.name)
        return {"folder": edit.insert("folders", parent_id=self.parent, name=name, pinned=1)}


class RenameFolder(Change, tag="rename_folder"):
    folder: Id
    name: str

    def apply(self, edit: Edit) -> None:
        parent = folders.require(edit.db, self.folder)["parent_id"]
        name = _free_name(edit.db, parent, self.name, self.folder)
        edit.update("folders", self.folder, name=name, pinned=1)


class MoveFolder(Change, tag="move_folder"):
    folder: Id
    parent: Id | None

    def apply(self, edit: Edit) -> None:
        row = folders.require(edit.db, self.folder)
        _check_room(edit.db, self.parent, _height(edit.db, self.folder, self.parent))
        _free_name(edit.db, self.parent, row["name"], self.folder)
        edit.update("folders", self.folder, parent_id=self.parent, pinned=1)


class MergeFolders(Change, tag="merge_folders"):
    folder: Id
    into: Id

    def apply(self, edit: Edit) -> None:
        _check_room(edit.db, self.into, _height(edit.db, self.folder, self.into) - 1)
        dissolve(edit, self.folder, self.into)
        edit.update("folders", self.into, pinned=1)


class DeleteFolder(Change, tag="delete_folder"):
    folder: Id

    def apply(self, edit: Edit) -> None:
        dissolve(edit, self.folder, folders.require(edit.db, self.folder)["parent_id"])


class MoveBookmarks(Change, tag="move_bookmarks"):
    pages: list[pages.Page]
    folder: Id | None

    def apply(self, edit: Edit) -> None:
        if self.folder is not None:
            folders.require(edit.db, self.folder)
        for page in self.pages:
            id = pages.require(edit.db, page)["id"]
            edit.update("bookmarks", id, folder_id=self.folder, pinned=1)


class UnpinBookmarks(Change, tag="unpin_bookmarks"):
    pages: list[pages.Page]

    def apply(self, edit: Edit) -> None:
        for page in self.pages:
            id = pages.require(edit.db, page)["id"]
            if edit.update("bookmarks", id, pinned=0):
                edit.touch(id)


CHANGES = (
    CreateFolder,
    RenameFolder,
    MoveFolder,
    MergeFolders,
    DeleteFolder,
    MoveBookmarks,
    UnpinBookmarks,
)


def dissolve(edit: Edit, id: int, into: int | None, pin: bool = True) -> None:
    """Removes a folder, and gives what it held to another. Namesakes that meet there merge."""
    pins = {"pinned": 1} if pin else {}
    for bookmark in members(edit.db, id):
        edit.update("bookmarks", bookmark, folder_id=into, **pins)
    children = folders.children_by_name(edit.db, id)
    edit.delete("folders", id)
    for name, child in children.items():
        if namesake := folders.children_by_name(edit.db, into).get(name):
            dissolve(edit, child, namesake, pin)
        else:
            edit.update("folders", child, parent_id=into, **pins)


def members(db: sqlite3.Connection, id: int) -> list[int]:
    """The bookmarks directly in a folder, with those that were there before the trash."""
    found = db.execute(
        """SELECT id FROM bookmarks WHERE folder_id = :id AND deleted IS NULL
        UNION ALL SELECT id FROM bookmarks WHERE folder_id = :id AND deleted IS NOT NULL""",
        {"id": id},
    )
    return [id for (id,) in found]


def _free_name(db: sqlite3.Connection, parent: int | None, name: str, id: int | None = None) -> str:
    name = limited("folder name", " ".join(name.split()), MAX_NAME)
    if not name:
        raise InkgroveError("A folder needs a name.")
    if folders.children_by_name(db, parent).get(name.casefold(), id) != id:
        raise ConflictError(f"There is already a folder called “{name}” there; merge them instead.")
    return name


def _height(db: sqlite3.Connection, id: int, destination: int | None) -> int:
    """The number of levels from this folder down, which must not hold its destination."""
    folders.require(db, id)
    below = folders.subtree(db, [id])
    if destination in below:
        raise ConflictError("A folder cannot go into itself or one of its own subfolders.")
    depths = [len(path) for path in folders.paths(db, set(below)).values()]
    return max(depths) - min(depths) + 1


def _check_room(db: sqlite3.Connection, parent: int | None, height: int) -> None:
    if parent is not None:
        folders.require(db, parent)
    if len(folders.paths(db, {parent})[parent]) + height > MAX_DEPTH:
        raise TooLargeError(f"Folders can be nested at most {MAX_DEPTH} deep.")
