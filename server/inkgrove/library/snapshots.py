"""Automatic copies of the library, rotated. Each is a file that `inkgrove restore` takes."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from inkgrove.files import DRAFT_SUFFIX, replacing
from inkgrove.home import Home
from inkgrove.library import database

KEPT_OF_A_KIND = 7
SUFFIX = ".sqlite3"
_DAILY = "daily"
_DAY = 86_400


def copy(db: sqlite3.Connection, file: Path) -> None:
    """One state of the library, without its free pages. Writers are not held up."""
    with replacing(file) as draft:
        db.execute("VACUUM INTO ?", (str(draft.absolute()),))


def stamp() -> str:
    """A time for file names, which sorts as text."""
    return datetime.now(UTC).strftime("%Y-%m-%d-%H%M%S-%f")


def listed(home: Home) -> list[Path]:
    """Newest first."""
    return _listed(_folder(home.database))


def take(db: sqlite3.Connection, library: Path, reason: str) -> Path:
    with workplace(library) as folder:
        return _take(db, folder, reason)


def daily(home: Home) -> None:
    with closing(database.connect(home.database)) as db, workplace(home.database) as folder:
        if any(abs(time.time() - file.stat().st_mtime) < _DAY for file in _listed(folder, _DAILY)):
            return
        # Copies of an empty library would only push out those that are worth having.
        if db.execute("SELECT 1 FROM bookmarks").fetchone():
            _take(db, folder, _DAILY)


def scrub(home: Home) -> None:
    """After "delete for good": one fresh snapshot replaces all that may hold the words."""
    with closing(database.connect(home.database)) as db, workplace(home.database) as folder:
        if stale := _listed(folder):
            _take(db, folder, _DAILY)
            for file in stale:
                file.unlink(missing_ok=True)


@contextmanager
def workplace(library: Path) -> Iterator[Path]:
    """The snapshots' folder, locked, and cleared of the drafts that a crash left there."""
    from filelock import FileLock

    folder = _folder(library)
    folder.mkdir(mode=0o700, exist_ok=True)
    with FileLock(library.with_name("snapshots.lock"), mode=0o600):
        for draft in folder.glob(f"*{DRAFT_SUFFIX}*"):
            draft.unlink()
        yield folder


def _folder(library: Path) -> Path:
    return library.with_name("snapshots")


def _listed(folder: Path, kind: str = "") -> list[Path]:
    return sorted(folder.glob(f"[0-9]*-{kind}*{SUFFIX}"), reverse=True)


def _take(db: sqlite3.Connection, folder: Path, reason: str) -> Path:
    kind = reason.partition("-")[0]
    older = _listed(folder, kind)
    file = folder / f"{stamp()}-{reason}{SUFFIX}"
    copy(db, file)
    for surplus in older[KEPT_OF_A_KIND - 1 :]:
        surplus.unlink()
    return file
