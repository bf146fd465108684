"""Reads the folder tree, and finds or makes folders by their names."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from inkgrove.errors import NotFoundError
from inkgrove.library.columns import LISTED, pack
from inkgrove.library.journal import Edit


class Tree:
    """The whole tree as it is now. `None` stands for the root."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self.names: dict[int, str] = {}
        self.parents: dict[int, int | None] = {}
        self.pinned: set[int] = set()
        self._children: dict[int | None, list[int]] = defaultdict(list)
        for id, parent, name, pinned in db.execute(
            "SELECT id, parent_id, name, pinned FROM folders"
        ):
            self.names[id], self.parents[id] = name, parent
            self._children[parent].append(id)
            if pinned:
                self.pinned.add(id)

    @cached_property
    def own(self) -> dict[int | None, int]:
        """The number of bookmarks directly in each folder."""
        counts = self.db.execute("SELECT folder_id, own FROM folder_counts")
        return defaultdict(int, {id or None: own for id, own in counts})

    def children(self, id: int | None) -> list[int]:
        return sorted(self._children[id], key=lambda child: self.names[child].casefold())

    def walk(self, id: int | None = None) -> Iterator[int]:
        """The folders below this one, each before its subfolders, in the order shown."""
        for child in self.children(id):
            yield child
            yield from self.walk(child)

    def path(self, id: int | None) -> list[str]:
        return [] if id is None else [*self.path(self.parents[id]), self.names[id]]

    def count(self, id: int | None) -> int:
        return self.own[id] + sum(map(self.count, self._children.get(id, ())))

    def nested(self, id: int | None, depth: int) -> list[dict[str, Any]]:
        if depth <= 0:
            return []
        return [
            {
                "id": child,
                "name": self.names[child],
                "count": self.count(child),
                "own": self.own[child],
                "pinned": child in self.pinned,
                "subfolders": len(self._children[child]),
                "folders": self.nested(child, depth - 1),
            }
            for child in self.children(id)
        ]


def require(db: sqlite3.Connection, id: int) -> sqlite3.Row:
    row: sqlite3.Row | None = db.execute("SELECT * FROM folders WHERE id = ?", (id,)).fetchone()
    if row is None:
        raise NotFoundError(f"There is no folder {id}; it may have been merged or deleted.")
    return row


def paths(db: sqlite3.Connection, ids: set[int | None]) -> dict[int | None, list[str]]:
    """The paths of a few folders, without reading the whole tree."""
    found: dict[int | None, list[str]] = defaultdict(list)
    for id, name in db.execute(
        f"""WITH RECURSIVE up (start, next, name, height) AS (
            SELECT id, parent_id, name, 0 FROM folders WHERE id IN {LISTED}
            UNION ALL
            SELECT start, f.parent_id, f.name, height + 1 FROM up JOIN folders f ON f.id = next
        ) SELECT start, name FROM up ORDER BY height DESC""",
        (pack(ids),),
    ):
        found[id].append(name)
    return found


def subtree(db: sqlite3.Connection, ids: list[int]) -> list[int]:
    """These folders and all below them."""
    found = db.execute(
        f"""WITH RECURSIVE down (id) AS (
            SELECT id FROM folders WHERE id IN {LISTED}
            UNION SELECT f.id FROM down JOIN folders f ON f.parent_id = down.id
        ) SELECT id FROM down""",
        (pack(ids),),
    )
    return [id for (id,) in found]


def children_by_name(db: sqlite3.Connection, parent: int | None) -> dict[str, int]:
    """Keyed by case-folded name, which is how siblings are told apart."""
    found = db.execute("SELECT name, id FROM folders WHERE parent_id IS ?", (parent,))
    return {name.casefold(): id for name, id in found}


def ending_in(db: sqlite3.Connection, text: str) -> dict[int, list[str]]:
    """The folders whose path ends as the user typed it: "Tides" or "Oceans/Tides"."""

    def folded(path: str) -> str:
        return "/" + "/".join(name.strip() for name in path.casefold().strip("/ ").split("/"))

    wanted = folded(text)
    last = wanted.rpartition("/")[2]
    likely = {
        id for id, name in db.execute("SELECT id, name FROM folders") if last in name.casefold()
    }
    found = paths(db, likely).items()
    return {id: path for id, path in found if id and folded("/".join(path)).endswith(wanted)}


def resolve(db: sqlite3.Connection, text: str) -> int:
    """The one folder that a typed path means; a path from the top wins over a deeper one."""
    found = ending_in(db, text)
    slashes = text.strip("/ ").count("/")
    whole = [id for id, path in found.items() if "/".join(path).count("/") == slashes]
    if len(meant := whole or list(found)) == 1:
        return meant[0]
    if not found:
        raise NotFoundError(f"There is no folder {text!r}. `inkgrove tree` lists them.")
    choices = ", ".join(repr("/".join(path)) for path in list(found.values())[:5])
    raise NotFoundError(f"Several folders are called {text!r}; give one of {choices}.")


class PathMaker:
    """Pins bookmarks in the folders that an imported file names, making those as needed."""

    def __init__(self, edit: Edit) -> None:
        self.edit = edit
        self._children: dict[int | None, dict[str, int]] = {}
        self._made: dict[tuple[str, ...], int | None] = {(): None}

    def place(self, bookmark_id: int, path: list[str]) -> None:
        row = self.edit.row("bookmarks", bookmark_id)
        if row and not row["pinned"]:
            self.edit.update("bookmarks", bookmark_id, folder_id=self._make(tuple(path)), pinned=1)

    def _make(self, path: tuple[str, ...]) -> int | None:
        if path not in self._made:
            parent, name = self._make(path[:-1]), path[-1]
            if parent not in self._children:
                self._children[parent] = children_by_name(self.edit.db, parent)
            siblings = self._children[parent]
            if name.casefold() not in siblings:
                siblings[name.casefold()] = self.edit.insert("folders", parent_id=parent, name=name)
            self._made[path] = id = siblings[name.casefold()]
            self.edit.update("folders", id, pinned=1)
        return self._made[path]
