"""Flat rows, from tables and JSON lists alike, as bookmarks: one small mapping a program."""

import html
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import msgspec

from inkgrove.errors import InkgroveError
from inkgrove.formats import yawas
from inkgrove.formats.reading import Homeless, Reading, split_tags
from inkgrove.records import DEFAULT_COLOR, Bookmark, Highlight

# What each field is usually called, best name first, as `tables.column_name` spells it.
USUAL_NAMES = {
    "url": "url href link uri address webaddress website",
    "title": "title name pagetitle booktitle",
    "note": "note notes comment comments description",
    "description": "description excerpt summary",
    "tags": "tags tag labels keywords tagnames",
    "created": "created createdat timeadded dateadded adddate added savedat saveddate saved"
    " timestamp time date",
    "folder": "folder folders collection category",
    "highlights": "highlights highlight quote selection",
}
_QUOTED = re.compile(r"""'([^']*)'|"([^"]*)\"""")
_RAINDROP_HIGHLIGHT = re.compile(r"(?:\A|\n\n)Highlight:")
# "Total: 12" under a table only looks like an address with a scheme.
_LABEL = re.compile(r"(?!javascript:)\w+:\s", re.IGNORECASE)
_INSTAPAPER_STATUSES = ("Unread", "Archive", "Starred")


def _any_tags(text: str) -> list[str]:
    if text.startswith("[") and text.endswith("]"):  # A list as JSON or Python prints it.
        try:
            return msgspec.json.decode(text, type=list[str])
        except msgspec.DecodeError:
            return [single or double for single, double in _QUOTED.findall(text)] or split_tags(
                text[1:-1]
            )
    return split_tags(text, next((mark for mark in ",|;" if mark in text), ","))


def _slashed_path(text: str) -> list[str]:
    return split_tags(text, "/")


def _one_highlight(text: str) -> list[Highlight]:
    return [Highlight(exact=text)]


def _raindrop_highlights(text: str) -> list[Highlight]:
    entries = [entry.partition("\nNote:") for entry in _RAINDROP_HIGHLIGHT.split(text)]
    return [
        Highlight(exact=exact.strip(), note=note.strip()) for exact, _, note in entries if exact
    ]


@dataclass(frozen=True)
class Mapping:
    name: str
    # The columns or keys that show whose export this is.
    marks: str
    # Fields that go by another name than the usual ones.
    names: dict[str, str] = field(default_factory=dict)
    tags: Callable[[str], list[str]] = _any_tags
    folder: Callable[[str], list[str]] = _slashed_path
    highlights: Callable[[str], list[Highlight]] = _one_highlight
    title: Callable[[str], str] = str

    def format_name(self, container: str) -> str:
        return f"{self.name}-{container}" if self.name else container


MAPPINGS = (
    Mapping("pocket", "url timeadded", tags=partial(split_tags, separator="|")),
    Mapping(
        "instapaper",
        "url selection folder",
        folder=lambda name: [] if name in _INSTAPAPER_STATUSES else [name],
    ),
    Mapping(
        "raindrop",
        "url excerpt cover",
        folder=partial(split_tags, separator=" / "),
        highlights=_raindrop_highlights,
    ),
    Mapping("readwise-reader", "url documenttags saveddate", {"tags": "documenttags"}),
    Mapping(
        "readwise",
        "highlight booktitle",
        {
            "tags": "documenttags",
            "created": "highlightedat",
            "highlight_tags": "tags",
            "highlight_note": "note",
            "note": "",
        },
    ),
    Mapping(
        "pinboard",
        "href description extended",
        {"title": "description", "note": "extended", "description": ""},
        tags=partial(split_tags, separator=None),
    ),
    Mapping("delicious", "url others private", title=html.unescape),
    Mapping("omnivore", "url slug savedat", {"note": ""}),
    Mapping("", "url highlight note", {"highlight_note": "note", "note": ""}),
)
GENERIC = Mapping("", "")


def mapping_for(columns: Sequence[str]) -> Mapping:
    return next((m for m in MAPPINGS if set(m.marks.split()) <= set(columns)), GENERIC)


def positions(mapping: Mapping, columns: Sequence[str]) -> dict[str, int]:
    """Which column holds each field. No column serves two."""
    found: dict[str, int] = {}
    for name, usual in (USUAL_NAMES | {"color": "color colour"} | mapping.names).items():
        present = [columns.index(column) for column in usual.split() if column in columns]
        if free := [index for index in present if index not in found.values()]:
            found[name] = free[0]
    return found


class RowReader:
    """A mapping fitted to one set of columns."""

    def __init__(self, mapping: Mapping, columns: Sequence[str], reading: Reading) -> None:
        self.mapping = mapping
        self.reading = reading
        self.positions = positions(mapping, columns)

    def add(self, place: str, cells: Sequence[Any]) -> None:
        bookmark = yawas.unpack_title(self.bookmark(place, cells))
        if _LABEL.match(bookmark.url):
            self.reading.skip(place, f"{bookmark.url[:60]!r} is not an address.")
        elif not bookmark.url and bookmark.title and any(m.exact for m in bookmark.highlights):
            self.reading.homeless += [
                Homeless(place, bookmark.title, highlight, bookmark.tags)
                for highlight in bookmark.highlights
            ]
        else:
            self.reading.add(place, bookmark)

    def bookmark(self, place: str, cells: Sequence[Any]) -> Bookmark:
        row = {name: cells[index] for name, index in self.positions.items()}
        mapping = self.mapping
        created = self.reading.date(place, row.get("created"))
        return Bookmark(
            url=with_scheme(text_of(row.get("url"))),
            title=mapping.title(text_of(row.get("title"))),
            note=text_of(row.get("note")),
            description=text_of(row.get("description")),
            tags=as_list(row.get("tags"), mapping.tags),
            created=created,
            folder=as_list(row.get("folder"), mapping.folder),
            highlights=self._highlights(row, created),
        )

    def _highlights(self, row: dict[str, Any], created: str | None) -> list[Highlight]:
        texts = as_list(row.get("highlights"), lambda text: [text])
        if not texts and "highlight_note" in row:
            texts = [""]  # Cleaning gives a blank highlight's note and tags to the page.
        highlights = [highlight for text in texts for highlight in self.mapping.highlights(text)]
        for highlight in highlights:
            highlight.note = highlight.note or text_of(row.get("highlight_note"))
            highlight.color = text_of(row.get("color")).lower() or DEFAULT_COLOR
            highlight.tags = as_list(row.get("highlight_tags"), _any_tags)
            highlight.created = created
        return highlights


# A host with a path, or a common ending, is an address; "notes.txt" and "Node.js" are not.
TYPED_ADDRESS = r"www\.|(?:[a-z0-9-]++\.)++(?:[a-z]{2,}/|(?:com|org|net|edu|gov|io)(?![\w.-]))"
_TYPED = re.compile(rf"(?:{TYPED_ADDRESS})\S*")


def with_scheme(address: str) -> str:
    """People type addresses without their scheme."""
    return f"https://{address}" if _TYPED.fullmatch(address) else address


def text_of(value: Any) -> str:
    if isinstance(value, dict | list):
        raise InkgroveError("A field that should be text holds a list or an object.")
    # Pinboard writes `false` for a missing title.
    return "" if value is None or value is False else str(value).strip().replace("\r\n", "\n")


def as_list(value: Any, split: Callable[[str], list[str]]) -> list[str]:
    if isinstance(value, list):
        names = (text_of(item.get("name") if isinstance(item, dict) else item) for item in value)
        return [name for name in names if name]
    return split(text) if (text := text_of(value)) else []
