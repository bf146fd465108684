"""Other people's tags: kept apart from the user's bookmarks, and used only to learn from."""

import hashlib
import sqlite3
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

import msgspec

from inkgrove.addresses import is_web, page_key
from inkgrove.errors import InkgroveError, NotFoundError
from inkgrove.library.columns import pack, unpack
from inkgrove.library.database import snapshot, transaction
from inkgrove.validation import MAX_NAME

Row = tuple[str, str, str]
Source = dict[str, Any]

_BATCH = 50_000
_TAGS_A_PAGE = 10
_COLUMNS = "id, name, people, objects, tags"


def add(db: sqlite3.Connection, name: str, rows: Iterable[Row]) -> Source:
    """Stores (user, object, tag) rows. `added` is false if the same ones are there already."""
    people, objects, tags, uses = set(), set(), set(), 0
    on_page = defaultdict(list)
    digest, batches = hashlib.sha256(), []
    key_of = lru_cache(1 << 16)(lambda item: page_key(item) if is_web(item) else None)
    tagged = (row for row in rows if row[2])
    while batch := list(islice(tagged, _BATCH)):
        for number, (user, item, tag) in enumerate(batch):
            if key := key_of(item):
                batch[number] = (user, item := key, tag)
                on_page[key].append(tag)
            people.add(user)
            objects.add(item)
            tags.add(tag)
        uses += len(batch)
        digest.update(encoded := msgspec.msgpack.encode(batch))
        batches.append(zlib.compress(encoded, 1))
    if not uses:
        raise InkgroveError("The file holds no tags, so there is nothing to learn from it.")

    with transaction(db):
        known = db.execute(f"SELECT {_COLUMNS} FROM community WHERE digest = ?", (digest.digest(),))
        if source := known.fetchone():
            return {**source, "added": False}
        values = (name[:MAX_NAME], digest.digest(), len(people), len(objects), len(tags), uses)
        (source,) = db.execute(
            f"INSERT INTO community VALUES (NULL, ?, ?, ?, ?, ?, ?) RETURNING {_COLUMNS}", values
        ).fetchall()
        id = source["id"]
        db.executemany("INSERT INTO community_rows VALUES (?, ?)", ((id, b) for b in batches))
        db.executemany(
            "INSERT INTO community_pages VALUES (?, ?, ?)",
            ((key, id, pack(_commonest(given))) for key, given in on_page.items()),
        )
        _ask_for_rebuild(db)
    return {**source, "added": True}


def remove(db: sqlite3.Connection, id: int) -> None:
    with transaction(db):
        if not db.execute("DELETE FROM community WHERE id = ?", (id,)).rowcount:
            raise NotFoundError(f"There is no community source {id}.")
        _ask_for_rebuild(db)


def sources(db: sqlite3.Connection) -> list[Source]:
    return [dict(row) for row in db.execute(f"SELECT {_COLUMNS} FROM community ORDER BY id")]


def tags_on(db: sqlite3.Connection, url: str) -> list[str]:
    """What other people called this page, the commonest first."""
    found = db.execute("SELECT tags FROM community_pages WHERE page_key = ?", (page_key(url),))
    return _commonest([tag for (tags,) in found for tag in unpack(tags)])


def rows(db: sqlite3.Connection) -> Iterator[Row]:
    """Every source's rows. Users of different sources are different people."""
    for id, batch in db.execute("SELECT source_id, batch FROM community_rows"):
        for user, item, tag in msgspec.msgpack.decode(zlib.decompress(batch)):
            yield f"{id}:{user}", item, tag


def own_rows(db: sqlite3.Connection) -> Iterator[Row]:
    """The user's pages in the same form, under the empty user name; untagged ones too."""
    for url, tags in _own_pages(db):
        key = page_key(url)
        for tag in tags or [""]:
            yield "", key, tag


def contribution(db: sqlite3.Connection) -> Iterator[bytes]:
    """Addresses and tags as JSONL, and nothing else. Local files and logins stay private."""
    for url, tags in _own_pages(db):
        if tags and is_web(url) and "@" not in url.partition("//")[2].partition("/")[0]:
            yield msgspec.json.encode({"url": url, "tags": tags}) + b"\n"


def _own_pages(db: sqlite3.Connection) -> Iterator[tuple[str, list[str]]]:
    with snapshot(db):
        for url, tags in db.execute(
            """SELECT url, (SELECT json_group_array(tag) FROM taggings WHERE bookmark_id = b.id)
            FROM bookmarks b WHERE deleted IS NULL ORDER BY id"""
        ):
            yield url, unpack(tags)


def _commonest(tags: list[str]) -> list[str]:
    return [tag for tag, _ in Counter(tags).most_common(_TAGS_A_PAGE)]


def _ask_for_rebuild(db: sqlite3.Connection) -> None:
    db.execute("INSERT INTO tag_pending (bookmark_id) VALUES (NULL)")
