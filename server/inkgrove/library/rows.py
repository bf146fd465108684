"""Turns stored rows into bookmark records, a batch at a time."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence

from inkgrove.library.columns import LISTED, pack, unpack
from inkgrove.records import Bookmark, Highlight


def highlight_from(row: sqlite3.Row) -> Highlight:
    return Highlight(
        id=row["uid"],
        exact=row["exact"],
        note=row["note"],
        color=row["color"],
        tags=unpack(row["tags"]),
        created=row["created"],
        anchor=unpack(row["anchor"]),
        context=row["context"],
    )


def load_records(
    db: sqlite3.Connection, ids: Sequence[int], with_text: bool = False
) -> list[tuple[sqlite3.Row, Bookmark]]:
    """Each bookmark's row and record, in the order of `ids`. `folder` is left for the caller."""
    listed = (pack(ids),)
    marks = defaultdict(list)
    for row in db.execute(
        f"SELECT * FROM highlights WHERE bookmark_id IN {LISTED} AND deleted IS NULL ORDER BY id",
        listed,
    ):
        marks[row["bookmark_id"]].append(highlight_from(row))
    addresses = defaultdict(list)
    for id, url in db.execute(
        f"SELECT bookmark_id, url FROM addresses WHERE bookmark_id IN {LISTED} ORDER BY id", listed
    ):
        addresses[id].append(url)
    texts = {}
    if with_text:
        texts = dict(db.execute(f"SELECT id, text FROM copies WHERE id IN {LISTED}", listed))

    found = {}
    for row in db.execute(f"SELECT * FROM bookmarks WHERE id IN {LISTED}", listed):
        id, imported = row["id"], unpack(row["imported_folders"])
        found[id] = (
            row,
            Bookmark(
                url=row["url"],
                title=row["title"],
                note=row["note"],
                tags=unpack(row["tags"]),
                created=row["created"],
                imported_folder=imported[0] if imported else [],
                also_imported_in=imported[1:],
                highlights=marks[id],
                description=row["description"],
                aliases=[url for url in addresses[id] if url != row["url"]],
                text=texts.get(id, ""),
            ),
        )
    return [found[id] for id in ids if id in found]
