"""From a user's file to bytes and text, within stated limits."""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from inkgrove.errors import InkgroveError, TooLargeError

MEGABYTE = 1 << 20
MAX_BYTES = 512 * MEGABYTE
# Real exports pack about tenfold. Small files may pack better without harm.
MAX_PACKING = 200
ALWAYS_UNPACKED = 32 * MEGABYTE
DEFAULT_ENCODING = "utf-8-sig"
# These can give half a character, which nothing can store.
_ESCAPE_CODECS = ("utf-7", "unicode-escape", "raw-unicode-escape", "punycode")


class EmptyFileError(InkgroveError):
    """Nothing but white space, which for some commands is simply no bookmarks."""


class FileLimitError(TooLargeError):
    """Stops the whole file, whereas a field past its limit costs only its row."""


def unpacked_limit(packed_size: int) -> int:
    return min(MAX_BYTES, max(ALWAYS_UNPACKED, MAX_PACKING * packed_size))


def too_large(limit: int) -> FileLimitError:
    return FileLimitError(
        f"The file holds more than {limit // MEGABYTE} MB. The limit is {MAX_BYTES // MEGABYTE} MB,"
        f" or {MAX_PACKING} times the size of a compressed file: split it, or unpack it first."
    )


def open_file(path: Path) -> IO[bytes]:
    """The file as a seekable stream, which a pipe becomes by being read into memory."""
    try:
        stream = path.open("rb")
        if stream.seekable():
            return stream
        with stream:
            return io.BytesIO(stream.read(MAX_BYTES + 1))
    except OSError as error:
        raise InkgroveError(f"The file cannot be read: {error.strerror}.") from error


def unpacked(stream: IO[bytes]) -> IO[bytes]:
    """The content of a seekable stream, plain or gzipped, from its start."""
    size = stream.seek(0, io.SEEK_END)
    if size > MAX_BYTES:
        raise too_large(MAX_BYTES)
    stream.seek(0)
    packed = stream.read(2) == b"\x1f\x8b"
    stream.seek(0)
    return (
        io.BufferedReader(_Unzipped(stream, unpacked_limit(size)), MEGABYTE) if packed else stream
    )


class _Unzipped(io.RawIOBase):
    def __init__(self, stream: IO[bytes], limit: int) -> None:
        self._gzip = gzip.GzipFile(fileobj=stream, mode="rb")
        self._limit = limit

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            count = self._gzip.readinto(buffer)
        except EOFError as error:
            raise InkgroveError("The gzip file is cut off: copy or export it again.") from error
        except (OSError, zlib.error) as error:
            raise InkgroveError(f"The gzip file is damaged: {error}.") from error
        if self._gzip.tell() > self._limit:
            raise too_large(self._limit)
        return count


@contextmanager
def decoding(encoding: str) -> Iterator[None]:
    """Words the failure to turn bytes into text."""
    try:
        if codecs.lookup(encoding).name in _ESCAPE_CODECS:
            raise LookupError(encoding)
        yield
    except LookupError as error:
        raise InkgroveError(f"{encoding!r} is not an encoding that Inkgrove reads.") from error
    except ValueError as error:
        name = "UTF-8" if encoding == DEFAULT_ENCODING else encoding
        raise InkgroveError(
            f"The file is not {name} text, or is cut off. Save it as UTF-8 (in a spreadsheet,"
            ' "CSV UTF-8"), or name its encoding, as in --encoding cp1252.'
        ) from error


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Says which file a message is about."""
    try:
        yield
    except InkgroveError as error:
        if name:
            error.args = (f"{name}: {error}",)
        raise
