"""Yawas kept highlights in a bookmark's title: `title#__#note<<text@occurrence,page#colour>>`."""

import re
from typing import Any

from inkgrove.records import DEFAULT_COLOR, Bookmark, Highlight

_SEPARATOR = "#__#"
_COLOR = re.compile(
    r"#(yellow|red|blue|green|khaki|chartreuse|scarlet|gold|aqua|teal|lilac|orange|pink|grey"
    r"|magenta|white)\Z"
)
_POSITION = re.compile(r"@([0-9]{1,6})(?:,([0-9]{1,6}))?\Z")
_COMPACT = re.compile(r"([0-9]{2,7})~~(.{8})(.{8})", re.DOTALL)


def unpack_title(bookmark: Bookmark) -> Bookmark:
    title, separator, entries = bookmark.title.partition(_SEPARATOR)
    if separator:
        highlights, rest = _parse(entries)
        bookmark.title = title
        bookmark.highlights += highlights
        bookmark.note = "\n\n".join(filter(None, [bookmark.note, rest]))
    return bookmark


def unpack_note(bookmark: Bookmark) -> None:
    """Google Bookmarks held the entries in the description, with nothing to mark them."""
    if bookmark.note.endswith((">>", "&rdquo;")):
        highlights, bookmark.note = _parse(bookmark.note)
        bookmark.highlights += highlights


def _parse(entries: str) -> tuple[list[Highlight], str]:
    """The highlights, and any text after the last of them."""
    note, *parts = entries.replace("&ldquo;", "<<").replace("&rdquo;", ">>").split("<<")
    highlights = []
    opened: list[str] = []
    for part in parts:
        # Nothing is escaped, so a quote may hold either bracket: the last `>>` closes it.
        quote, closed, following = part.rpartition(">>")
        if not closed:
            opened.append(part)
            continue
        highlights.append(_highlight("<<".join([*opened, quote]), note.strip()))
        note, opened = following, []
    return highlights, "<<".join([note, *opened]).strip()


def _highlight(text: str, note: str) -> Highlight:
    color = DEFAULT_COLOR
    anchor: dict[str, Any] = {"occurrence": 0}
    if found := _COLOR.search(text):
        text, color = text[: found.start()], found[1]
    if found := _POSITION.search(text):
        text, anchor["occurrence"] = text[: found.start()], int(found[1])
        if found[2]:
            anchor["page"] = int(found[2])
    if found := _COMPACT.fullmatch(text):
        # Only the page still knows the middle of the passage.
        anchor["compact"] = {"length": int(found[1]), "start": found[2], "end": found[3]}
        text = f"{found[2]}…{found[3]}"
    return Highlight(exact=text, note=note, color=color, anchor=anchor)
