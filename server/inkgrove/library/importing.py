"""Brings what was read from files into the library."""

import sqlite3
import time
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from inkgrove.addresses import page_key
from inkgrove.errors import TooLargeError
from inkgrove.formats import Reading, Skipped
from inkgrove.library import saving
from inkgrove.library.database import transaction
from inkgrove.records import Bookmark

# Each batch is one transaction. An interrupted import keeps whole batches, and since saving
# is safe to repeat, importing again finishes it.
BATCH = 2_000
# SQLite keeps no queue: a waiting writer tries every 25 ms or so, and must find the lock free.
_PAUSE_SECONDS = 0.025
# With no server running only another command can be waiting, and it can wait longer.
_BATCHES_WITHOUT_A_SERVER = 20


@dataclass
class Report:
    format: str
    added: int = 0
    merged: int = 0
    unchanged: int = 0
    deleted: int = 0
    highlights: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    warnings: list[Skipped] = field(default_factory=list)


def import_readings(
    db: sqlite3.Connection,
    readings: Sequence[Reading],
    keep_folders: bool = False,
    progress: Callable[[int], object] = lambda count: None,
    served: bool = True,
) -> list[Report]:
    """A report for each reading. `progress` is told the size of each batch that is saved."""
    _join_by_title(db, readings)
    reports = []
    for reading in readings:
        report = Report(reading.format, skipped=reading.skipped, warnings=reading.warnings)
        has_tree = keep_folders and any(page.folder for page in reading.bookmarks)
        for start in range(0, len(reading.bookmarks), BATCH):
            if start and (served or start // BATCH % _BATCHES_WITHOUT_A_SERVER == 0):
                time.sleep(_PAUSE_SECONDS)
            batch = reading.bookmarks[start : start + BATCH]
            _save(db, batch, has_tree, report)
            progress(len(batch))
        reports.append(report)
    return reports


def _save(db: sqlite3.Connection, batch: list[Bookmark], has_tree: bool, report: Report) -> None:
    try:
        saved = saving.save_many(db, batch, has_tree)
    except TooLargeError as error:
        # Merging took some page past a limit, which must cost only that row.
        if len(batch) == 1:
            report.skipped.append(Skipped(batch[0].url[:200], str(error)))
            return
        with transaction(db):
            for page in batch:
                _save(db, [page], has_tree, report)
        return
    for name, count in vars(saved).items():
        setattr(report, name, getattr(report, name) + count)


def _join_by_title(db: sqlite3.Connection, readings: Sequence[Reading]) -> None:
    """Gives highlights with no address to the one page of that title, or reports them."""
    wanted = {_title_key(row.title) for reading in readings for row in reading.homeless}
    if not wanted:
        return
    arriving = _by_title(((p.title, p.url) for each in readings for p in each.bookmarks), wanted)
    stored = _by_title(db.execute("SELECT title, url FROM bookmarks WHERE deleted IS NULL"), wanted)
    for reading in readings:
        for row in reading.homeless:
            key = _title_key(row.title)
            urls = list((arriving[key] or stored[key]).values())
            if len(urls) == 1:
                page = Bookmark(url=urls[0], tags=row.page_tags, highlights=[row.highlight])
                reading.add(row.place, page)
            else:
                problem = f"{len(urls)} bookmarks have" if urls else "no bookmark has"
                reading.skip(
                    row.place,
                    f"The highlight has no address, and {problem} the title {row.title[:80]!r}.",
                )


def _title_key(title: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", title).casefold().split())


def _by_title(pages: Iterable[tuple[str, str]], wanted: set[str]) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for title, url in pages:
        if (key := _title_key(title)) in wanted:
            found[key].setdefault(page_key(url), url)
    return found
