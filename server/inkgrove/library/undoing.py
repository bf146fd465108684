"""Takes a change back. Whatever the user has changed again since then is left alone."""

import sqlite3
from collections import defaultdict

import msgspec

from inkgrove.errors import ConflictError, NotFoundError
from inkgrove.library import arranging, pages
from inkgrove.library.columns import LISTED, pack
from inkgrove.library.folders import Tree
from inkgrove.library.journal import Change, Columns, Edit, Entry
from inkgrove.records import timestamp

_TOO_LATE = "That can no longer be undone, because of what has changed since."


class Undo(Change, tag="undo"):
    change: str

    def apply(self, edit: Edit) -> None:
        db = edit.db
        row = db.execute("SELECT journal FROM changes WHERE id = ?", (self.change,)).fetchone()
        if row is None or row["journal"] is None:
            raise NotFoundError("That change cannot be undone: it is too old, or undone already.")
        entries = msgspec.msgpack.decode(row["journal"], type=list[Entry])
        try:
            for entry in reversed(entries):
                _reverse(edit, *entry)
        except sqlite3.IntegrityError:
            raise ConflictError(_TOO_LATE) from None
        _remove_folders(
            edit, {id for t, id, before, _ in entries if (t, before) == ("folders", None)}
        )
        if entries and not edit.entries:
            raise ConflictError(_TOO_LATE)
        _check_addresses(edit)
        _mend_folders(edit)
        _mend_bookmarks(edit)
        db.execute("UPDATE changes SET journal = NULL WHERE id = ?", (self.change,))


def _reverse(
    edit: Edit, table: str, id: int, before: Columns | None, after: Columns | None
) -> None:
    row = edit.row(table, id)
    if row is None:
        if before is not None and after is None:
            edit.insert(table, **before)
    elif before is None and table == "bookmarks" and _is_absorbed(edit, row, after or {}):
        edit.delete(table, id)
    elif before is None:
        _remove(edit, table, row)
    elif after is not None and all(row[name] == value for name, value in after.items()):
        edit.update(table, id, **before)


def _is_absorbed(edit: Edit, row: sqlite3.Row, inserted: Columns) -> bool:
    """Whether redoing a merge has given all that the bookmark had to another."""
    holds = edit.db.execute(
        """SELECT 1 FROM addresses WHERE bookmark_id = :id
        UNION ALL SELECT 1 FROM highlights WHERE bookmark_id = :id""",
        {"id": row["id"]},
    )
    unchanged = all(row[name] == inserted[name] for name in ("title", "note", "tags"))
    return unchanged and not holds.fetchone()


def _remove(edit: Edit, table: str, row: sqlite3.Row) -> None:
    """Takes back an insertion. The user's words go to the trash, never further."""
    if table == "bookmarks":
        marks = "SELECT 1 FROM highlights WHERE bookmark_id = ? AND deleted IS NULL"
        if edit.db.execute(marks, (row["id"],)).fetchone():
            return
    if table in ("bookmarks", "highlights"):
        edit.update(table, row["id"], deleted=row["deleted"] or timestamp())
    elif table != "folders":
        edit.delete(table, row["id"])


def _remove_folders(edit: Edit, made: set[int]) -> None:
    """Comes last, deepest first. A folder stays if the user has since put something in it."""
    for id in reversed([id for id in Tree(edit.db).walk() if id in made] if made else []):
        in_use = edit.db.execute(
            """SELECT 1 FROM folders WHERE parent_id = :id
            UNION ALL SELECT 1 FROM bookmarks WHERE folder_id = :id AND pinned""",
            {"id": id},
        )
        if not in_use.fetchone():
            for bookmark in arranging.members(edit.db, id):
                _unfile(edit, bookmark)
            edit.delete("folders", id)


def _check_addresses(edit: Edit) -> None:
    """Taken back in part, a change could leave a bookmark that its own address does not find."""
    for table, id, before, after in edit.entries:
        if table == "addresses" and before:
            id = before.get("bookmark_id", 0)
        elif table != "bookmarks" or "url" not in (after or {}):
            continue
        if row := edit.row("bookmarks", id):
            found = pages.by_address(edit.db, [row["url"]])
            if found is None or found["id"] != id:
                raise ConflictError(_TOO_LATE)


def _mend_folders(edit: Edit) -> None:
    """Old places may have gone, or been taken by a folder of the same name."""
    if not any(table == "folders" for table, *_ in edit.entries):
        return
    tree = Tree(edit.db)
    for id, parent in tree.parents.items():
        if parent is not None and parent not in tree.names:
            edit.update("folders", id, parent_id=None)
    while True:
        tree = Tree(edit.db)
        if len(list(tree.walk())) < len(tree.names):  # The rest would form a cycle.
            raise ConflictError(_TOO_LATE)
        namesakes = defaultdict(list)
        for id, name in tree.names.items():
            namesakes[tree.parents[id], name.casefold()].append(id)
        clash = next((ids for ids in namesakes.values() if len(ids) > 1), None)
        if clash is None:
            return
        kept, other, *_ = sorted(clash, key=lambda id: id not in tree.pinned)
        if other in tree.pinned:
            raise ConflictError(
                f"That cannot be undone while there is another “{tree.names[kept]}”."
            )
        arranging.dissolve(edit, other, kept, pin=False)


def _mend_bookmarks(edit: Edit) -> None:
    touched = pack([id for table, id, *_ in edit.entries if table == "bookmarks"])
    for (id,) in edit.db.execute(
        f"""SELECT id FROM bookmarks WHERE id IN {LISTED} AND deleted IS NULL
        AND (folder_id IS NULL AND NOT pinned OR folder_id NOT IN (SELECT id FROM folders))""",
        (touched,),
    ).fetchall():
        _unfile(edit, id)


def _unfile(edit: Edit, id: int) -> None:
    edit.update("bookmarks", id, folder_id=None, pinned=0)
    edit.touch(id)
