"""The bookmark record: what every file format, the API and the library exchange."""

from datetime import UTC, datetime
from typing import Any

from msgspec import Struct, field

DEFAULT_COLOR = "yellow"


class Highlight(Struct, kw_only=True):
    id: str = ""
    exact: str
    note: str = ""
    color: str = DEFAULT_COLOR
    tags: list[str] = field(default_factory=list)
    created: str | None = None
    # Whatever finds the passage again; only the extension reads it.
    anchor: dict[str, Any] = field(default_factory=dict)
    # The paragraphs around the passage, to be read when the page is gone.
    context: str = ""


class Bookmark(Struct, kw_only=True):
    url: str
    title: str = ""
    note: str = ""
    tags: list[str] = field(default_factory=list)
    created: str | None = None
    folder: list[str] = field(default_factory=list)
    # None means "not given", so that `folder` stands in for it on import.
    imported_folder: list[str] | None = None
    also_imported_in: list[list[str]] = field(default_factory=list)
    highlights: list[Highlight] = field(default_factory=list)
    # The page's own summary of itself, as opposed to the user's note.
    description: str = ""
    # Other names of the same page: earlier or merged addresses, `urn:x-pdf:` fingerprints.
    aliases: list[str] = field(default_factory=list)
    text: str = ""

    def all_tags(self) -> list[str]:
        """The page's tags, then those of its highlights."""
        return self.tags + [tag for mark in self.highlights for tag in mark.tags]


def timestamp(moment: datetime | None = None) -> str:
    """The form that all dates are kept in: UTC, whole seconds, sortable as text."""
    moment = (moment or datetime.now(UTC)).astimezone(UTC)
    return moment.replace(tzinfo=None).isoformat(timespec="seconds") + "Z"
