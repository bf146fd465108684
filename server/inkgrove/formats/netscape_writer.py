"""Writes bookmarks HTML, which every browser and bookmark manager imports."""

from collections.abc import Iterable, Iterator
from html import escape

from inkgrove.formats import extras
from inkgrove.formats.dates import unix_time
from inkgrove.records import Bookmark

_HEAD = """<!DOCTYPE NETSCAPE-Bookmark-file-1>
<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">
<META HTTP-EQUIV="Content-Security-Policy" CONTENT="default-src 'none'">
<TITLE>Bookmarks</TITLE>
<H1>Bookmarks</H1>
<DL><p>
"""
_INDENT = "    "


def write(records: Iterable[Bookmark]) -> Iterator[str]:
    """The records of a folder, and of the folders inside it, must come together."""
    yield _HEAD
    path: list[str] = []
    for record in records:
        if record.folder != path:
            yield from _move(path, record.folder)
        yield _link(record, _INDENT * (len(path) + 1))
    yield from _move(path, [])
    yield "</DL><p>\n"


def _move(path: list[str], target: list[str]) -> Iterator[str]:
    while path != target[: len(path)]:
        yield f"{_INDENT * len(path)}</DL><p>\n"
        path.pop()
    for name in target[len(path) :]:
        path.append(name)
        indent = _INDENT * len(path)
        yield f"{indent}<DT><H3>{_inline(name)}</H3>\n{indent}<DL><p>\n"


def _text(text: str) -> str:
    return escape(text, quote=False).replace("\r", "&#13;")


def _inline(text: str) -> str:
    """Chrome reads the file by lines, and drops an entry that spans two."""
    return _text(text).replace("\n", "&#10;")


def _attribute(name: str, value: str) -> str:
    return f' {name}="{_inline(value).replace(chr(34), "&quot;")}"' if value else ""


def _link(record: Bookmark, indent: str) -> str:
    parts = [record.note or record.description, extras.readable_highlights(record)]
    description = "\n\n".join(filter(None, parts))
    title = " ".join(record.title.split())
    inexact = {
        "note": description != record.note.strip() or not _is_plain(record.note),
        "title": title != record.title or not _is_plain(title),
        "description": bool(record.description),
        "tags": any("," in tag or tag == "no_tag" for tag in record.tags),
    }
    attributes = (
        _attribute("HREF", record.url)
        + _attribute("ADD_DATE", str(unix_time(record.created)) if record.created else "")
        + _attribute("TAGS", ",".join(record.tags))
        + _attribute(extras.ATTRIBUTE, extras.pack(record, *filter(inexact.get, inexact)))
    )
    link = f"{indent}<DT><A{attributes}>{_text(title)}</A>\n"
    return f"{link}{indent}<DD>{_text(description)}\n" if description else link


def _is_plain(text: str) -> bool:
    """Whether the reader would take the text as it is, and not for another program's markup."""
    marks = ("#__#", ">>", "&rdquo;", "[linkding-notes]")
    return text == text.strip() and not any(mark in text for mark in marks)
