"""Which bookmarks a list or an export is about."""

import sqlite3
from dataclasses import dataclass

from inkgrove.library import folders
from inkgrove.library.columns import pack
from inkgrove.library.conditions import Condition, all_of, in_folders, tagged


@dataclass(frozen=True)
class Selection:
    """Everything outside the trash, narrowed by each field that is given."""

    folder: int | None = None
    tag: str | None = None
    query: str | None = None
    deep: bool = True
    imported: tuple[str, ...] | None = None
    unfiled: bool = False

    def condition(self, db: sqlite3.Connection) -> Condition:
        parts = [Condition("b.deleted IS NULL")]
        if self.folder is not None:
            folders.require(db, self.folder)
            ids = folders.subtree(db, [self.folder]) if self.deep else [self.folder]
            parts.append(in_folders(ids))
        if self.unfiled:
            parts.append(Condition("b.folder_id IS NULL"))
        if self.tag is not None:
            parts.append(tagged(db, self.tag))
        if self.imported is not None:
            parts.append(self._imported())
        if self.query is not None:
            from inkgrove.library.search.plan import Plan

            parts.append(Plan.of(db, self.query).condition())
        return all_of(parts)

    def _imported(self) -> Condition:
        path = pack(self.imported)
        # As JSON, a folder's subfolders begin with its own path and a comma, and sort before it.
        first = path[:-1] + "," if self.deep else path
        return Condition(
            "b.id IN (SELECT bookmark_id FROM imported WHERE path BETWEEN ? AND ?)", (first, path)
        )
