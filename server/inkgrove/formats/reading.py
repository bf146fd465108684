"""What reading one file gives, and the checks that every format's records pass through."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from inkgrove import validation
from inkgrove.errors import InkgroveError
from inkgrove.formats.dates import AmbiguousDateError, parse_date
from inkgrove.formats.source import DEFAULT_ENCODING, FileLimitError
from inkgrove.records import Bookmark, Highlight

MAX_ENTRIES = 2_000_000
MAX_SKIPPED = 100_000


@dataclass(frozen=True)
class Options:
    """What only the user can tell about a file."""

    date_order: str | None = None
    encoding: str = DEFAULT_ENCODING


@dataclass
class Skipped:
    place: str
    reason: str


@dataclass
class Homeless:
    """A highlight that names its page by title alone."""

    place: str
    title: str
    highlight: Highlight
    page_tags: list[str]


@dataclass
class Reading:
    format: str = ""
    bookmarks: list[Bookmark] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    # Rows that arrived without something, such as a date that could not be read.
    warnings: list[Skipped] = field(default_factory=list)
    homeless: list[Homeless] = field(default_factory=list)
    date_order: str | None = None

    def add(self, place: str, bookmark: Bookmark) -> None:
        check_count(len(self.bookmarks) + 1)
        if bookmark.url.startswith("place:"):
            self.skip(place, "This is one of Firefox's saved queries, not a page.")
            return
        try:
            self.bookmarks.append(validation.clean(bookmark))
        except InkgroveError as error:
            self.skip(place, str(error))

    @contextmanager
    def row(self, place: str) -> Iterator[None]:
        """A fault inside skips the row, unless it is one that stops the whole file."""
        try:
            yield
        except (FileLimitError, AmbiguousDateError):
            raise
        except InkgroveError as error:
            self.skip(place, str(error))
        except RecursionError:
            self.skip(place, "The entry is nested too deeply.")

    def skip(self, place: str, reason: str) -> None:
        if len(self.skipped) >= MAX_SKIPPED:
            first = self.skipped[0]
            raise FileLimitError(
                f"More than {MAX_SKIPPED:,} rows are bad, from {first.place}: {first.reason}"
            )
        self.skipped.append(Skipped(place, reason))

    def warn(self, place: str, reason: str) -> None:
        self.warnings.append(Skipped(place, reason))

    def date(self, place: str, value: object) -> str | None:
        """An unreadable date costs the row its date, not the user their bookmark."""
        try:
            return parse_date(value, self.date_order)
        except AmbiguousDateError as error:
            raise AmbiguousDateError(
                f"The date {str(error)!r} ({place}) is ambiguous: the day or the month may come"
                " first. Give the order, as in --date-order dmy or --date-order mdy."
            ) from error
        except InkgroveError as error:
            self.warn(place, f"{error} The date was left out.")
            return None


def check_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise FileLimitError(f"The file holds more than {MAX_ENTRIES:,} entries: split it.")


def check_depth(place: str, depth: int) -> None:
    if depth > validation.MAX_DEPTH:
        raise FileLimitError(f"Folders are nested more than {validation.MAX_DEPTH} deep ({place}).")


def split_tags(text: str, separator: str | None = ",") -> list[str]:
    return [tag for part in text.split(separator) if (tag := part.strip())]
