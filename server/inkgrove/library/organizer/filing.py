"""Files a few bookmarks quickly, by the folders' profiles and a sample of the library."""

import sqlite3
from collections.abc import Iterable

from inkgrove.library.database import snapshot, transaction
from inkgrove.library.journal import Edit
from inkgrove.library.organizer import loading, profiles, storing
from inkgrove.library.organizer.state import State
from inkgrove.library.organizer.vectors import vectors_of
from inkgrove.organize.encoder import Encoder
from inkgrove.organize.growth import filing, interests, learning, names
from inkgrove.organize.growth.layout import ROOT, Layout
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.growth.plan import plan_of
from inkgrove.organize.growth.profiles import from_profiles

SAMPLE = 400
# Up to this size, each new page may show that a folder's name was too narrow.
YOUNG_FOLDER = 5
# Pages that arrive in greater numbers are an import, and start no folders one by one.
BY_HAND = 3


def file_waiting(db: sqlite3.Connection, encoder: Encoder | None, after: int, last: int) -> None:
    """Files the queue's bookmarks from `after` (not included) to `last`."""
    layout, pages, ids = _read(db, encoder, after, last, [])
    known = profiles.likely(db, encoder, pages, ids, {ROOT, *(layout.place[id] for id in ids)})
    magnets = from_profiles(layout, pages, known)
    if unread := _needing_a_closer_look(layout, filing.rankings(pages, magnets, ids).values()):
        layout, pages, ids = _read(db, encoder, after, last, unread)
        magnets = from_profiles(layout, pages, known)

    new = [id for id in ids if layout.place[id] == ROOT]
    strangers = filing.file(layout, pages, magnets, ids)
    interests.gather(layout, pages, magnets, new)
    if len(new) <= BY_HAND:
        interests.plant(layout, strangers)
    grown = {layout.place[id] for id in new} - {ROOT}
    young = [id for id in grown if layout.counts[id] <= YOUNG_FOLDER and not layout.children[id]]
    names.refresh(layout, pages, [id for id in young if _is_read(layout, id)])
    with transaction(db):
        db.execute("DELETE FROM pending WHERE seq > ? AND seq <= ?", (after, last))
        settle(db, layout, ids)
        now = State.read(db)
        State.update(db, added=now.added + len(new), credit=now.credit - layout.displaced())


def settle(db: sqlite3.Connection, layout: Layout, filed: list[int]) -> None:
    """Stores the layout, in the transaction that takes the `filed` bookmarks off the queue."""
    storing.carry_out(Edit(db, undoable=False), plan_of(layout))
    storing.note_loose(db, layout)
    # These profiles were made without the bookmarks that were waiting.
    folders = {layout.place[id] for id in filed}
    db.executemany("DELETE FROM profiles WHERE folder_id = ?", [(id,) for id in folders])


def waiting(db: sqlite3.Connection, after: int, last: int) -> list[int]:
    query = "SELECT bookmark_id FROM pending WHERE seq > ? AND seq <= ?"
    return loading.column(db, query, after, last)


def _needing_a_closer_look(layout: Layout, rankings: Iterable[learning.Ranking]) -> list[int]:
    """The unread folders that compete with one of the user's, or that may need a wider name."""
    closer: set[int] = set()
    for ranking in filter(None, rankings):
        if learning.needs_examples(layout, ranking):
            closer.update(ranking)
        elif layout.counts[next(iter(ranking))] < YOUNG_FOLDER:
            closer.update(id for id in ranking if layout.counts[id] < YOUNG_FOLDER)
    return [id for id in closer if not _is_read(layout, id)]


def _is_read(layout: Layout, folder: int) -> bool:
    return len(layout.members[folder]) >= layout.counts[folder]


def _read(
    db: sqlite3.Connection, encoder: Encoder | None, after: int, last: int, folders: list[int]
) -> tuple[Layout, Pages, list[int]]:
    with snapshot(db):
        layout, ids = loading.read_layout(db), waiting(db, after, last)
        loose = loading.column(
            db, "SELECT * FROM loose ORDER BY bookmark_id DESC LIMIT ?", interests.LOOSE_CONSIDERED
        )
        examples = [
            id for at in folders for id in loading.newest_in(db, at, learning.EXAMPLES_A_FOLDER)
        ]
        wanted = ids + loose + examples + loading.sample_ids(db, SAMPLE)
        bookmarks = loading.read_bookmarks(db, wanted, layout)
    pages = Pages(bookmarks, vectors_of(db, bookmarks, encoder), encoder)
    return layout, pages, [id for id in ids if id not in layout.pinned]
