"""Writes a library in the current format, and what it holds, as a fixture for later versions.

Run as `python -m tests.library.released_formats` when a format is released.
"""

import gzip
import json
import os
import tempfile
from contextlib import closing
from pathlib import Path

import msgspec

from inkgrove.home import Home
from inkgrove.library import database, folders, snapshots, views
from inkgrove.library.organizer import organize_now
from inkgrove.library.search.results import search
from inkgrove.library.tags import browsing, community
from tests.support import change, save

FIXTURES = Path(__file__).with_name("formats")
TIDES, ERASED = "https://a.test/tides", "https://a.test/erased"


def contents(db):
    """What a user could see of the library, as plain JSON values."""
    ids = [id for (id,) in db.execute("SELECT id FROM bookmarks ORDER BY id")]
    held = {
        "library": database.library_id(db),
        "counts": views.counts(db),
        "bookmarks": views.bookmarks(db, ids, with_text=True),
        "folders": folders.Tree(db).nested(None, 10),
        "imported": views.imported_tree(db),
        "tags": browsing.listing(db),
        "community": community.sources(db),
        "found": [hit["url"] for hit in search(db, "moon tag:sea")["bookmarks"]],
    }
    return msgspec.json.decode(msgspec.json.encode(held))


def fill(home, db):
    for topic in ("sourdough bread starter", "guitar chord fret"):
        for number in range(3):
            save(db, f"https://{topic[:5]}.test/{number}", highlights=[topic], tags=[topic[:5]])
    mark = {"id": "h", "exact": "大潮", "note": "Spring", "color": "blue", "anchor": {"page": 2}}
    page = {"title": "Tides", "note": "Mine", "tags": ["tides"], "text": "The moon pulls."}
    save(db, TIDES, highlights=[mark], folder=["Old", "Misc"], aliases=["urn:x-pdf:1"], **page)
    for url, op in (("https://a.test/trashed", "trash_bookmarks"), (ERASED, "purge_bookmarks")):
        save(db, url)
        change(db, op, pages=[url])
    pinned = change(db, "create_folder", name="Oceans")["folder"]
    change(db, "move_bookmarks", pages=[TIDES], folder=pinned)
    change(db, "move_tag", tag="tides", parent="sea")
    community.add(db, "club.csv", [("", TIDES, "moon")])
    organize_now(home)


def main():
    os.environ["INKGROVE_OFFLINE"] = "1"
    FIXTURES.mkdir(exist_ok=True)
    name = FIXTURES / str(database.SCHEMA_VERSION)
    with tempfile.TemporaryDirectory() as folder:
        home, copy = Home(Path(folder)), Path(folder) / "copy"
        with closing(database.connect(home.database)) as db:
            fill(home, db)
            snapshots.copy(db, copy)
            name.with_suffix(".json").write_text(json.dumps(contents(db)) + "\n")
        name.with_suffix(".sqlite3.gz").write_bytes(gzip.compress(copy.read_bytes()))


if __name__ == "__main__":
    main()
