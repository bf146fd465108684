"""Runs a search: the user's own marks first, then other words, then meaning."""

import sqlite3
from collections.abc import Callable
from typing import Any, Literal

from inkgrove.library import views
from inkgrove.library.columns import LISTED, pack
from inkgrove.library.conditions import Condition, all_of
from inkgrove.library.database import snapshot
from inkgrove.library.search.plan import Plan

Meaning = Literal["auto", "on", "off"]
MeaningSearch = Callable[[str, int], list[tuple[int, float]]]

# Scoring every page that has a common word would take too long while the user types, so matches
# are ranked this many at a time, the most recently added first.
_BLOCK = 1_000
_COUNTED = 10_000
_BY_MEANING = 50
_SCORE = "bm25(search, 8, 8, 6, 2, 1, 0)"


def search(
    db: sqlite3.Connection,
    typed: str,
    offset: int = 0,
    limit: int = 50,
    meaning: Meaning = "off",
    by_meaning: MeaningSearch | None = None,
) -> dict[str, Any]:
    with snapshot(db):
        plan = Plan.of(db, typed)
        if plan.expression() is None:
            where = all_of([Condition("b.deleted IS NULL"), plan.condition()])
            found = views.matching(db, where, offset, limit)
            total, more, hits = found["total"], False, found["bookmarks"]
        else:
            total, more, ids = _by_words(db, plan, offset, limit)
            hits = views.bookmarks(db, ids)
        for hit in hits:
            hit["by"] = "words"

    wanted = len(hits) < limit and (meaning == "on" or (meaning == "auto" and total == 0))
    if wanted and by_meaning and plan.gist:
        ids = _further(db, plan, [id for id, _ in by_meaning(plan.gist, _BY_MEANING)])
        shown = ids[max(offset - total, 0) :][: limit - len(hits)]
        hits += [hit | {"by": "meaning"} for hit in views.bookmarks(db, shown)]
        total += len(ids)

    for hit in hits:
        copy = db.execute("SELECT text FROM copies WHERE id = ?", (hit["id"],)).fetchone()
        hit.update(plan.marker.describe(hit, copy["text"] if copy else ""))
    return {"total": total, "more": more, "bookmarks": hits}


def _by_words(
    db: sqlite3.Connection, plan: Plan, offset: int, limit: int
) -> tuple[int, bool, list[int]]:
    """The number of matches, whether there are more than were counted, and one page of ids."""
    most = max(_COUNTED, offset + limit + 1)
    total = _count(db, plan, plan.expression(), most)
    if not plan.wanted:
        return total, total == most, _ranked(db, plan, plan.expression(), offset, limit)

    words = " AND ".join(plan.wanted)
    own = f"{{marks tags}}: ({words})"
    ids = _ranked(db, plan, plan.expression(own), offset, limit)
    if len(ids) < limit and offset + len(ids) < total:
        skip = 0 if ids or not offset else offset - _count(db, plan, plan.expression(own), most)
        rest = plan.expression(f"(({words}) NOT {own})")
        ids += _ranked(db, plan, rest, skip, limit - len(ids))
    return total, total == most, ids


def _source(plan: Plan, expression: str | None) -> Condition:
    filters = all_of(plan.filters)
    join = "CROSS JOIN bookmarks b ON b.id = +search.rowid" if plan.filters else ""
    return Condition(
        f"FROM search {join} WHERE search MATCH ? AND {filters.sql}", (expression, *filters.values)
    )


def _count(db: sqlite3.Connection, plan: Plan, expression: str | None, most: int) -> int:
    source = _source(plan, expression)
    found = db.execute(
        f"SELECT count(*) FROM (SELECT 1 {source.sql} LIMIT ?)", (*source.values, most)
    )
    return int(found.fetchone()[0])


def _ranked(
    db: sqlite3.Connection, plan: Plan, expression: str | None, offset: int, limit: int
) -> list[int]:
    source = _source(plan, expression)
    ids: list[int] = []
    for start in range(offset - offset % _BLOCK, offset + limit, _BLOCK):
        block = db.execute(
            f"""SELECT id FROM (
                SELECT search.rowid AS id, {_SCORE if plan.wanted else 0} AS score {source.sql}
                ORDER BY search.rowid DESC LIMIT ? OFFSET ?
            ) ORDER BY score, id DESC""",
            (*source.values, _BLOCK, start),
        ).fetchall()
        ids += [id for (id,) in block]
        if len(block) < _BLOCK:
            break
    return ids[offset % _BLOCK :][:limit]


def _further(db: sqlite3.Connection, plan: Plan, ids: list[int]) -> list[int]:
    """Of the pages found by meaning, those that pass the filters and were not found by words."""
    where = all_of(
        [Condition(f"b.deleted IS NULL AND b.id IN {LISTED}", (pack(ids),)), *plan.filters]
    )
    allowed = {
        id for (id,) in db.execute(f"SELECT id FROM bookmarks b WHERE {where.sql}", where.values)
    }

    def matching(expression: str | None) -> set[int]:
        found = db.execute(
            f"SELECT rowid FROM search(?) WHERE +rowid IN {LISTED}", (expression, pack(ids))
        )
        return {id for (id,) in found}

    allowed -= matching(plan.expression())
    if limits := plan.expression(""):
        allowed &= matching(limits)
    return [id for id in ids if id in allowed]
