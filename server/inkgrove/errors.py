"""Failures that the user can act on. The message is the one line that they are shown."""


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
