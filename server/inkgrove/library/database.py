"""Opens the library's file, keeps its schema current, and makes transactions."""

import json
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from inkgrove.errors import StorageError
from inkgrove.failures import HOW_TO_RESTORE, explain

APPLICATION_ID = 0x496E6B67  # "Inkg"
MIGRATIONS = Path(__file__).parent / "migrations"
SCHEMA_VERSION = 1

# Writers wait while the log is emptied, so a long reader is waited for no longer than this.
READER_PATIENCE_MS = 5_000

# Threads queue here instead of in SQLite's busy handler, which sleeps between tries.
_writer = threading.RLock()


def connect(path: Path) -> sqlite3.Connection:
    """Opens the library, creating or migrating it first if need be."""
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Made by hand for its mode, which SQLite copies to the log files. Closing a descriptor
        # drops this process's locks on the file, so no other thread may have it open yet.
        with _writer:
            if not path.exists():
                path.touch(mode=0o600)
    with _writer:
        db = sqlite3.connect(path, timeout=60, isolation_level=None, check_same_thread=False)
    try:
        db.row_factory = sqlite3.Row
        version = _version(db, path)
        db.executescript(
            """PRAGMA synchronous = FULL;
            PRAGMA foreign_keys = ON;
            PRAGMA secure_delete = ON;
            PRAGMA journal_size_limit = 67108864;
            PRAGMA cache_size = -8000;"""
        )
        if version < SCHEMA_VERSION:
            _migrate(db, path)
    except BaseException as error:
        db.close()
        if isinstance(error, sqlite3.Error):
            raise explain(error) from error
        raise
    return db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """All or nothing, and on disk when the outermost one ends. Transactions may nest."""
    if db.in_transaction:
        with _bracket(db, "SAVEPOINT part", "RELEASE part", "ROLLBACK TO part", "RELEASE part"):
            yield
        return
    with _writer, _bracket(db, "BEGIN IMMEDIATE", "COMMIT", "ROLLBACK"):
        before = db.total_changes
        yield
        if db.total_changes != before:
            db.execute("UPDATE meta SET value = value + 1 WHERE key = 'revision'")


@contextmanager
def snapshot(db: sqlite3.Connection) -> Iterator[None]:
    """Several reads that see one state of the library. Writers are not held up."""
    if db.in_transaction:
        yield
        return
    with _bracket(db, "BEGIN", "COMMIT", "ROLLBACK"):
        yield


@contextmanager
def _bracket(db: sqlite3.Connection, begin: str, end: str, *abort: str) -> Iterator[None]:
    db.execute(begin)
    try:
        yield
        db.execute(end)
    except BaseException:
        if db.in_transaction:  # SQLite rolls back by itself when the disk is full.
            for statement in abort:
                db.execute(statement)
        raise


def empty_log(path: Path) -> bool:
    """Drops the old pages in the write-ahead log. False if a reader still needs them."""
    with closing(connect(path)) as db:
        db.execute(f"PRAGMA busy_timeout = {READER_PATIENCE_MS}")
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()["busy"]


def get_meta(db: sqlite3.Connection, key: str, default: Any = None) -> Any:
    row = db.execute("SELECT CAST(value AS TEXT) FROM meta WHERE key = ?", (key,)).fetchone()
    return default if row is None else json.loads(row[0])


def set_meta(db: sqlite3.Connection, key: str, value: Any) -> None:
    db.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, json.dumps(value)))


def library_id(db: sqlite3.Connection) -> str:
    return str(get_meta(db, "library"))


def revision(db: sqlite3.Connection) -> int:
    return int(get_meta(db, "revision"))


def _version(db: sqlite3.Connection, path: Path) -> int:
    application, version, tables = db.execute(
        """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_application_id, pragma_user_version"""
    ).fetchone()
    if tables and application != APPLICATION_ID:
        raise StorageError(f"{path} is not an Inkgrove library. {HOW_TO_RESTORE}")
    if version > SCHEMA_VERSION:
        raise StorageError(
            f"The library was written by a newer Inkgrove (format {version}; this one reads up to "
            f"{SCHEMA_VERSION}), so upgrade Inkgrove if you can. {HOW_TO_RESTORE}"
        )
    return int(version)


def _migrate(db: sqlite3.Connection, path: Path) -> None:
    from filelock import FileLock

    from inkgrove.library import snapshots

    # Switching to WAL does not wait for other connections, so first openers take turns.
    with FileLock(path.with_name(path.name + ".lock"), mode=0o600):
        version = _version(db, path)
        if version == SCHEMA_VERSION:
            return
        if version:
            snapshots.take(db, path, f"before-format-{SCHEMA_VERSION}")
        db.execute("PRAGMA journal_mode = WAL")
        scripts = [
            script.read_text(encoding="utf-8")
            for step in range(version + 1, SCHEMA_VERSION + 1)
            for script in sorted((MIGRATIONS / str(step)).glob("*.sql"))
        ]
        db.executescript(
            f"""BEGIN IMMEDIATE;
            {"".join(scripts)}
            INSERT OR IGNORE INTO meta
            VALUES ('library', '"{os.urandom(16).hex()}"'), ('revision', 0);
            PRAGMA application_id = {APPLICATION_ID};
            PRAGMA user_version = {SCHEMA_VERSION};
            COMMIT;"""
        )
