"""Failures that the user can act on. The message is the one line that they are shown."""

import errno


class InkgroveError(Exception):
    """Bad input, or a request that cannot be carried out as asked."""

    status = 400


class NotFoundError(InkgroveError):
    status = 404


class ConflictError(InkgroveError):
    status = 409


class TooLargeError(InkgroveError):
    status = 413


class StorageError(InkgroveError):
    """The library cannot be read or written now; the same request may succeed later."""

    status = 503


def explain_os_error(error: OSError) -> StorageError:
    place = f" ({error.filename})" if error.filename else ""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return StorageError(f"The disk is full{place}. Free some space and try again.")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return StorageError(f"A file or folder is read-only or forbidden{place}. Check its rights.")
    return StorageError(f"{error.strerror or error}{place}.")
