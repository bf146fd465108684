"""What a failure of SQLite or of the system means to the user, and what to do about it."""

import errno
import sqlite3

from inkgrove.errors import InkgroveError, StorageError

# Any other exception is a fault of the program.
EXPLAINED = (InkgroveError, sqlite3.Error, OSError)

HOW_TO_RESTORE = (
    "It was left as it is. Run `inkgrove restore FILE` with a backup, or with one of the "
    "automatic snapshots that `inkgrove doctor` lists."
)
DAMAGED = f"The library's file is damaged. {HOW_TO_RESTORE}"


def explain(error: InkgroveError | sqlite3.Error | OSError) -> InkgroveError:
    if isinstance(error, InkgroveError):
        return error
    return _of_system(error) if isinstance(error, OSError) else _of_database(error)


def _of_database(error: sqlite3.Error) -> StorageError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return StorageError(DAMAGED)
    if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
        return StorageError(
            f"The disk is full or cannot be written ({error}). What was saved before is safe; "
            "free some space and try again."
        )
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
        return StorageError(
            f"The data folder is read-only or cannot be opened ({error}). Make it writable, or "
            "set INKGROVE_HOME to another folder."
        )
    if code == sqlite3.SQLITE_BUSY:
        return StorageError("Another program has held the library for a minute. Try again.")
    return StorageError(f"The library could not be used ({error}). Run `inkgrove doctor`.")


def _of_system(error: OSError) -> StorageError:
    place = f" ({error.filename})" if error.filename else ""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return StorageError(f"The disk is full{place}. Free some space and try again.")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return StorageError(f"A file or folder is read-only or forbidden{place}. Check its rights.")
    return StorageError(f"{error.strerror or error}{place}.")
