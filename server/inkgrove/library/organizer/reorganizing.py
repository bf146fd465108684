"""Rebuilds the automatic folders on request, as one change that can be undone."""

import os
import sqlite3
from typing import Any

import msgspec

from inkgrove.errors import NotFoundError
from inkgrove.library import changes
from inkgrove.library.database import transaction
from inkgrove.library.organizer import pace, previews, state, storing
from inkgrove.library.organizer.state import Progress, State
from inkgrove.library.undoing import Undo
from inkgrove.organize.encoder import Encoder
from inkgrove.organize.growth.layout import ROOT, Layout
from inkgrove.organize.growth.plan import Plan, plan_of

OP = "reorganize"
EXAMPLES = 20


def propose(
    db: sqlite3.Connection, encoder: Encoder | None, progress: Progress
) -> tuple[Plan, dict[str, Any]]:
    """What would change, and a summary of it for the user."""
    from inkgrove.library.organizer.regrouping import read_library
    from inkgrove.organize.growth.rebuilding import rebuild

    layout, pages = read_library(db, encoder, progress)
    before = _paths(layout)
    rebuild(layout, pages)
    after = _paths(layout)
    ways = [(before[layout.first_places[id]], after[layout.place[id]]) for id in pages.ids]
    moved = [
        {"title": page.title or page.url, "from": old, "to": new}
        for page, (old, new) in zip(pages.bookmarks, ways, strict=True)
        if old != new
    ]
    return plan_of(layout), {
        "moved": len(moved),
        "total": len(ways),
        "added": sorted(set(after.values()) - set(before.values())),
        "removed": sorted(set(before.values()) - set(after.values())),
        "examples": moved[:: len(moved) // EXAMPLES or 1][:EXAMPLES],
        "folders": _outline(layout, ROOT),
    }


def apply(db: sqlite3.Connection, plan: Plan, change: str | None = None) -> None:
    with changes.recording(db, change or _new_id(), OP) as edit:
        storing.carry_out(edit, plan)
        State.update(db, added=0, **pace.fresh_savings(state.total(db))._asdict())


def undo_last(db: sqlite3.Connection) -> None:
    found = db.execute(
        "SELECT id FROM changes WHERE journal IS NOT NULL AND op = ? ORDER BY seq DESC", (OP,)
    ).fetchone()
    if found is None:
        raise NotFoundError("There is no recent reorganization to undo.")
    changes.apply(db, Undo(change=found["id"]))


def make_preview(db: sqlite3.Connection, encoder: Encoder | None, progress: Progress) -> None:
    if asked := previews.ticket(db):
        plan, summary = propose(db, encoder, progress)
        previews.offer(db, asked, msgspec.msgpack.encode(plan), summary)


def apply_preview(db: sqlite3.Connection) -> None:
    change = _new_id()
    with transaction(db):
        if stored := previews.take(db, change):
            apply(db, msgspec.msgpack.decode(stored, type=Plan), change)


def _new_id() -> str:
    return os.urandom(16).hex()


def _paths(layout: Layout) -> dict[int, tuple[str, ...]]:
    return {id: tuple(layout.path(id)) for id in (ROOT, *layout.folders)}


def _outline(layout: Layout, parent: int) -> list[dict[str, Any]]:
    names = {id: layout.folders[id].name for id in layout.children[parent]}
    return [
        {"name": names[id], "count": len(layout.contents(id)), "folders": _outline(layout, id)}
        for id in sorted(names, key=lambda id: names[id].casefold())
    ]
