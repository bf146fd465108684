"""What the extension needs to mirror the tree in a browser's own bookmarks."""

import sqlite3
from typing import Any

from inkgrove.addresses import is_web
from inkgrove.library import folders
from inkgrove.library.database import get_meta, revision, set_meta, snapshot, transaction


def pages(db: sqlite3.Connection) -> dict[str, Any]:
    """Every bookmark that may become a link, with its place, in the tree's order."""
    with snapshot(db):
        tree = folders.Tree(db)
        listed = [
            {"url": url, "title": title, "folder": path}
            for id, path in ((id, tree.path(id)) for id in (*tree.walk(), None))
            for url, title in db.execute(
                "SELECT url, title FROM bookmarks WHERE folder_id IS ? AND deleted IS NULL"
                " ORDER BY created, id",
                (id,),
            )
            if is_web(url)
        ]
        return {"revision": revision(db), "pages": listed}


def created(db: sqlite3.Connection) -> list[str]:
    """The extension's stamps for the browser bookmarks that it made. They hold no words."""
    return list(get_meta(db, "mirror", []))


def note_created(db: sqlite3.Connection, add: list[str], remove: list[str]) -> None:
    """A difference and not the whole list, because several browsers may each keep a mirror."""
    with transaction(db):
        set_meta(db, "mirror", sorted((set(created(db)) | set(add)) - set(remove)))
