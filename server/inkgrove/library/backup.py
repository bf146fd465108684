"""The whole library to one file and back, also while the server runs."""

import shutil
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, suppress
from pathlib import Path
from typing import IO

from inkgrove.errors import InkgroveError, StorageError
from inkgrove.files import DRAFT_SUFFIX
from inkgrove.home import Home
from inkgrove.library import database, snapshots, trash

# Changes with each restore, for whoever keeps part of the library in memory.
RESTORED = "restored"
_SIDE_FILES = ("-wal", "-shm")
_UNCHANGED = "The library was not changed."


def open_copy(home: Home, db: sqlite3.Connection) -> IO[bytes]:
    """A backup in a file with no name, which is gone once it is closed."""
    with snapshots.workplace(home.database) as folder:
        named = folder / f"download{DRAFT_SUFFIX}"
        snapshots.copy(db, named)
        unnamed = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        try:
            with named.open("rb") as stream:
                shutil.copyfileobj(stream, unnamed)
        finally:
            named.unlink()
    unnamed.seek(0)
    return unnamed


def restore(home: Home, file: Path, waiting: Callable[[], object] = lambda: None) -> Path | None:
    """Makes the backup the library. Returns where the one before it was set aside, if any."""
    home.create()
    with tempfile.TemporaryDirectory(dir=home.path, prefix=".restore-") as folder:
        staged = Path(folder) / home.database.name
        _stage(file, staged)
        aside = home.path / "set-aside" / f"{snapshots.stamp()}{snapshots.SUFFIX}"
        aside.parent.mkdir(mode=0o700, exist_ok=True)
        with _no_organizer(home, waiting):
            if home.database.exists() and _problem(home.database) is None:
                _copy_into(home.database, staged, aside)
            else:
                _swap_files(home.database, staged, aside)
    return aside if aside.exists() else None


def _no_organizer(home: Home, waiting: Callable[[], object]) -> AbstractContextManager[object]:
    """Folders that were worked out for the old library must not be written into the new one."""
    lock = home.organizer_lock()
    try:
        return lock.acquire(timeout=1)
    except TimeoutError:
        waiting()
        return lock.acquire()


def _stage(file: Path, staged: Path) -> None:
    """Checks and migrates a copy, so that the backup itself is never written to."""
    try:
        staged.touch(mode=0o600)
        with file.open("rb") as stream:
            is_database = stream.read(16) == b"SQLite format 3\0"
    except OSError as error:
        raise InkgroveError(f"{file} cannot be read: {error.strerror}. {_UNCHANGED}") from error
    if not is_database:
        raise InkgroveError(
            f"{file} is not an Inkgrove backup. {_UNCHANGED} To add the bookmarks of an export,"
            " use `inkgrove import`."
        )
    shutil.copyfile(file, staged)
    with suppress(FileNotFoundError):  # A library that was set aside as it lay has its log.
        shutil.copyfile(f"{file}-wal", f"{staged}-wal")
    if problem := _problem(staged):
        raise InkgroveError(f"{file} {problem}. {_UNCHANGED}")
    with closing(database.connect(staged)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        # The snapshot made while erasing carries this mark, which would scrub the others again.
        db.execute("DELETE FROM meta WHERE key = ?", (trash.ERASURE_DUE,))
        database.set_meta(db, RESTORED, snapshots.stamp())


def _problem(file: Path) -> str | None:
    try:
        with closing(sqlite3.connect(file)) as db:
            if db.execute("PRAGMA application_id").fetchone()[0] != database.APPLICATION_ID:
                return "is not an Inkgrove backup"
            if db.execute("PRAGMA user_version").fetchone()[0] > database.SCHEMA_VERSION:
                return "was written by a newer Inkgrove: upgrade Inkgrove first"
            whole = db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
            if whole and database.get_meta(db, "library"):
                return None
    except (sqlite3.Error, UnicodeError) as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_READONLY):
            raise
    return "is damaged or cut off"


def _copy_into(library: Path, staged: Path, aside: Path) -> None:
    """One transaction on the open library, so that every connection sees the old or the new."""
    with (
        closing(database.connect(staged)) as source,
        closing(database.connect(library)) as target,
        closing(database.connect(library)) as reader,
    ):
        # Whoever polls the revision must see it rise, whatever is saved in the next moments.
        newest = max(database.revision(reader), database.revision(source))
        database.set_meta(source, "revision", newest + 1_000_000)

        def set_aside(status: int, remaining: int, total: int) -> None:
            if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                raise StorageError(f"Another program holds the library. {_UNCHANGED}")
            # From the first page on, the write lock is ours: no save can miss both copies.
            if not aside.exists():
                snapshots.copy(reader, aside)

        source.backup(target, pages=8, progress=set_aside)


def _swap_files(library: Path, staged: Path, aside: Path) -> None:
    """A damaged or newer library cannot be read, so its files are moved as they are."""
    for end in (*_SIDE_FILES, ""):
        with suppress(FileNotFoundError):
            Path(f"{library}{end}").rename(f"{aside}{end}")
    staged.replace(library)
