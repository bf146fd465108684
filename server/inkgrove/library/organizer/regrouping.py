"""The work that needs the whole library: taking in an import, tending the tree, rebuilding it."""

import sqlite3
from functools import partial

from inkgrove.library.database import snapshot, transaction
from inkgrove.library.organizer import loading, pace
from inkgrove.library.organizer.filing import settle, waiting
from inkgrove.library.organizer.state import Progress, State
from inkgrove.library.organizer.vectors import drop_others, vectors_of
from inkgrove.organize.encoder import Encoder
from inkgrove.organize.growth import filing, interests, rebuilding, tending
from inkgrove.organize.growth.layout import ROOT, Layout
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.growth.profiles import from_members


def read_library(
    db: sqlite3.Connection, encoder: Encoder | None, progress: Progress
) -> tuple[Layout, Pages]:
    progress("Reading the library", None)
    with snapshot(db):
        layout = loading.read_layout(db)
        bookmarks = loading.read_bookmarks(db, loading.every_id(db), layout)
    vectors = vectors_of(db, bookmarks, encoder, partial(progress, "Reading for meaning"))
    progress("Sorting into folders", None)
    return layout, Pages(bookmarks, vectors, encoder)


def regroup(
    db: sqlite3.Connection, encoder: Encoder | None, progress: Progress, last: int, afresh: bool
) -> None:
    """Files the queue up to `last`, and then tends the tree, or builds it `afresh`."""
    state, queued = State.read(db), waiting(db, 0, last)
    layout, pages = read_library(db, encoder, progress)
    ids = [id for id in queued if id in layout.place and id not in layout.pinned]
    new = [id for id in ids if layout.place[id] == ROOT]
    if ids and (layout.fences or not afresh):
        magnets = from_members(layout, pages, set(ids))
        filing.file(layout, pages, magnets, ids)
        if not afresh:
            interests.gather(layout, pages, magnets, new)
    if afresh:
        rebuilding.rebuild(layout, pages)
        savings = pace.fresh_savings(layout.total)
    else:
        added = state.added + len(new)
        savings = pace.Savings(state.credit - layout.displaced(), state.bulk_credit)
        limit, credit = pace.allowance(savings, added, layout.total)
        spent = tending.tend(layout, pages, new, limit)
        savings = pace.carried_over(savings, credit - spent, added, layout.total)
    model = encoder.name if encoder else None if afresh else state.model
    with transaction(db):
        db.execute("DELETE FROM pending WHERE seq <= ?", (last,))
        settle(db, layout, ids)
        State.update(db, model=model, added=State.read(db).added - state.added, **savings._asdict())
    if model and model != state.model:
        drop_others(db, model)
