"""The parts of a record that bookmarks HTML and CSV have no place for, carried along as JSON.

Other programs show the readable description and ignore this. With it, our own export comes
back as the same highlights, instead of as a new note that quotes them.
"""

import msgspec

from inkgrove import validation
from inkgrove.errors import InkgroveError
from inkgrove.formats.reading import Reading
from inkgrove.records import Bookmark, Highlight

ATTRIBUTE = "DATA-INKGROVE"


def pack(bookmark: Bookmark, *fields: str) -> str:
    """`fields` names further ones that the format would not give back exactly."""
    packed = {name: getattr(bookmark, name) for name in fields}
    if bookmark.imported_folder is not None:
        packed["imported_folder"] = bookmark.imported_folder
    for name in ("also_imported_in", "aliases"):
        if value := getattr(bookmark, name):
            packed[name] = value
    if bookmark.highlights:
        packed["highlights"] = [_brief(highlight) for highlight in bookmark.highlights]
    return msgspec.json.encode(packed).decode() if packed else ""


def _brief(highlight: Highlight) -> dict[str, object]:
    return {name: value for name, value in msgspec.structs.asdict(highlight).items() if value}


def restore(bookmark: Bookmark, packed: str, place: str, reading: Reading) -> Bookmark:
    if not packed.strip():
        return bookmark
    try:
        fields = msgspec.json.decode(packed, type=dict)
        # What the user can see in the file is the address that is imported.
        return validation.bookmark_from(
            msgspec.to_builtins(bookmark) | fields | {"url": bookmark.url}
        )
    except (msgspec.DecodeError, RecursionError, InkgroveError):
        reading.warn(place, "Inkgrove's own data here is damaged, so highlights may be missing.")
        return bookmark


def readable_highlights(bookmark: Bookmark) -> str:
    return "\n\n".join(
        f"“{highlight.exact}”\n{highlight.note}".strip() for highlight in bookmark.highlights
    )
