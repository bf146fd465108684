"""Writes a plan into the library, leaving out whatever the user has overtaken meanwhile."""

import sqlite3
from collections import defaultdict

from inkgrove.library import arranging, folders
from inkgrove.library.columns import LISTED, pack
from inkgrove.library.database import transaction
from inkgrove.library.journal import Edit
from inkgrove.library.organizer import previews
from inkgrove.library.organizer.loading import column, read_layout
from inkgrove.organize.growth.layout import ROOT, Layout
from inkgrove.organize.growth.plan import Move, Placement, Plan

_EMPTY = """SELECT id FROM folders f LEFT JOIN folder_counts ON folder_id = id
    WHERE NOT pinned AND coalesce(own, 0) = 0
    AND NOT EXISTS (SELECT 1 FROM folders WHERE parent_id = f.id)
    AND NOT EXISTS (SELECT 1 FROM bookmarks b WHERE b.folder_id = f.id AND b.pinned)"""
_LIVE_IN = "SELECT id FROM bookmarks WHERE folder_id = ? AND deleted IS NULL"


def carry_out(edit: Edit, plan: Plan) -> None:
    """Within the caller's transaction. A bookmark that loses its place is queued again."""
    # Saves wait for this, so only the folders concerned are looked at.
    reshaped = [placement.id for placement in plan.folders] + plan.removed
    parents = {placement.parent for placement in plan.folders}
    ends = {id for move in plan.moves for id in (move.source, move.target)}
    now = read_layout(edit.db, {*folders.subtree(edit.db, reshaped), *parents, *ends})
    claimed = now.fences - plan.fences
    claimed |= {under for fence in claimed for under in now.below(fence)}
    ids = {id: id for id in (ROOT, *now.folders)}
    for placement in plan.folders:
        if placement.parent in ids and placement.id not in claimed:
            _place(edit, now, placement, ids)
    stranded = [id for move in plan.moves if move.target not in ids for id in move.bookmarks]
    possible = (move for move in plan.moves if move.target in ids and move.source not in claimed)
    _move(edit, [Move(move.source, ids[move.target], move.bookmarks) for move in possible])
    removed = set(plan.removed).intersection(now.folders) - claimed - now.held
    left = [Move(id, ROOT, column(edit.db, _LIVE_IN, id)) for id in removed]
    _move(edit, left)
    stranded += [id for move in left for id in move.bookmarks]
    edit.db.execute(
        f"""INSERT OR REPLACE INTO pending (bookmark_id) SELECT id FROM bookmarks
        WHERE id IN {LISTED} AND +folder_id IS NULL AND NOT pinned AND deleted IS NULL""",
        (pack(stranded),),
    )
    _remove_empty(edit, list(ids.values()))
    for parent in parents & ids.keys():
        _merge_namesakes(edit, ids[parent])


def note_loose(db: sqlite3.Connection, layout: Layout) -> None:
    stored = layout.place.keys() & column(db, "SELECT bookmark_id FROM loose")
    db.execute(f"DELETE FROM loose WHERE bookmark_id IN {LISTED}", (pack(stored - layout.loose),))
    db.execute(
        f"""INSERT OR IGNORE INTO loose
        SELECT id FROM bookmarks WHERE id IN {LISTED} AND NOT pinned AND deleted IS NULL""",
        (pack(layout.loose - stored),),
    )


def sweep(db: sqlite3.Connection) -> None:
    """Removes the automatic folders that the user has emptied."""
    if empty := column(db, _EMPTY):
        with transaction(db):
            _remove_empty(Edit(db, undoable=False), empty)


def forget(db: sqlite3.Connection) -> None:
    """Drops what may still hold words that were deleted for good. Profiles go by themselves."""
    with transaction(db):
        previews.outdate(db)
        sweep(db)


def _place(edit: Edit, now: Layout, placement: Placement, ids: dict[int, int]) -> None:
    id, parent = placement.id, ids[placement.parent]
    columns = {"parent_id": parent or None, "name": placement.name}
    if placement.was is None:
        ids[id] = edit.insert("folders", **columns)
    elif id not in now.held and now.first_folders.get(id) == placement.was:
        moves = parent != placement.was[0]
        if not (moves and parent in folders.subtree(edit.db, [id])):
            edit.update("folders", id, **columns)


def _move(edit: Edit, moves: list[Move]) -> None:
    """One statement in the table's own order, not a row at a time: saves wait for this."""
    ways = {id: (move.source, move.target) for move in moves for id in move.bookmarks}
    moved = column(
        edit.db,
        """UPDATE bookmarks SET folder_id = nullif(json_extract(way.value, '$[1]'), 0)
        FROM json_each(?) way WHERE bookmarks.id = CAST(way.key AS INTEGER)
        AND coalesce(folder_id, 0) = json_extract(way.value, '$[0]')
        AND NOT pinned AND +deleted IS NULL RETURNING bookmarks.id""",
        pack(dict(sorted(ways.items()))),
    )
    if edit.undoable:
        ends = {id for move in moves for id in (move.source, move.target)}
        at = {id: {"pinned": 0, "folder_id": id or None} for id in ends}
        edit.entries += [("bookmarks", id, at[ways[id][0]], at[ways[id][1]]) for id in moved]


def _remove_empty(edit: Edit, suspects: list[int]) -> None:
    while empty := column(edit.db, f"{_EMPTY} AND id IN {LISTED}", pack(suspects)):
        suspects = column(
            edit.db, f"SELECT parent_id FROM folders WHERE id IN {LISTED}", pack(empty)
        )
        for id in empty:
            edit.delete("folders", id)


def _merge_namesakes(edit: Edit, parent: int) -> None:
    """The user may have taken a name since it was chosen."""
    namesakes = defaultdict(list)
    query = "SELECT id, name FROM folders WHERE parent_id IS nullif(?, 0)"
    for id, name in edit.db.execute(query, (parent,)):
        namesakes[name.casefold()].append(id)
    for ids in namesakes.values():
        if len(ids) > 1:
            held = read_layout(edit.db, folders.subtree(edit.db, ids)).held
            kept, *others = sorted(ids, key=lambda id: (id not in held, id))
            for other in set(others) - held:
                arranging.dissolve(edit, other, kept, pin=False)
