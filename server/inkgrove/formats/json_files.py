"""JSON and JSON Lines: finds the list of entries, and tells whose they are."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

import msgspec

from inkgrove import validation
from inkgrove.errors import InkgroveError
from inkgrove.formats import browser_trees, mappings, web_annotations, yawas
from inkgrove.formats.reading import Reading, check_count
from inkgrove.formats.source import FileLimitError
from inkgrove.formats.tables import column_name, text_lines
from inkgrove.records import Bookmark

# Keys under which programs put their list of entries.
_CONTAINERS = ("annotations", "rows", "items", "bookmarks", "results", "posts", "links")
_OPENING = re.compile(r"""\s*+(?:\{\s*+(?:["}]|\Z)|\[\s*+(?:[\[\]{"]|\Z))""")
_RECORD_LINE = re.compile(r"\{.*\}")
_OUR_KEYS = frozenset(Bookmark.__struct_fields__)
_HIGHLIGHT_NAMES = {
    "quote": "exact",
    "text": "exact",
    "created_at": "created",
    "comment": "note",
    "annotation": "note",
}
_SAMPLE = 20

Entries = Iterable[tuple[str, Any]]


def read(text: str, reading: Reading) -> bool:
    """False if the text is not JSON."""
    text = validation.whole_characters(text)
    if not _OPENING.match(text):
        return _read_lines(text, reading)
    try:
        document = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        if _read_lines(text, reading):
            return True
        raise _explained(error, text) from error
    if not (isinstance(document, dict) and browser_trees.read(document, reading)):
        entries = _entries(document)
        check_count(len(entries))
        placed = ((f"item {number}", entry) for number, entry in enumerate(entries, 1))
        _read_entries(placed, entries[:_SAMPLE], "json", reading)
    return True


def _explained(error: Exception, text: str) -> InkgroveError:
    if isinstance(error, RecursionError):
        return FileLimitError("The JSON is nested hundreds of levels deep, which no export is.")
    if "truncated" in str(error):
        return InkgroveError("The JSON is cut off: it ends in the middle. Export it again.")
    reason = str(error).removeprefix("JSON is malformed: ")
    if found := re.search(r"\(byte (\d+)\)", reason):
        line = text.encode()[: int(found[1])].count(b"\n") + 1
        reason = reason[: found.start()] + (f"on line {line}" if "\n" in text else found[0])
    return InkgroveError(f"The JSON is damaged: {reason}.")


def _entries(document: Any) -> list[Any]:
    if isinstance(document, list):
        return document
    if isinstance(page := document.get("first"), dict):  # A collection of W3C annotations.
        document = page
    if "url" not in document:
        for key in _CONTAINERS:
            if isinstance(entries := document.get(key), list):
                return entries
    return [document]


def _read_lines(text: str, reading: Reading) -> bool:
    head = [line.rstrip() for line in islice(filter(str.strip, text_lines(text)), _SAMPLE)]
    sample = [entry for _, entry in _decoded(head, Reading()) if isinstance(entry, dict)]
    # The last entry of a list that is laid out in lines can pass for a line of its own.
    if not sample or (head[0][0] == "[" and head[0][-1] != "]"):
        return False
    if not any(map(_RECORD_LINE.fullmatch, head)) and len(sample) * 2 <= len(head):
        return False
    _read_entries(_decoded(text_lines(text), reading), sample, "jsonl", reading)
    return True


def _decoded(lines: Iterable[str], reading: Reading) -> Iterator[tuple[str, Any]]:
    for number, line in enumerate(lines, 1):
        if line.isspace():
            continue
        try:
            yield f"line {number}", msgspec.json.decode(line)
        except (msgspec.DecodeError, RecursionError) as error:
            reading.skip(f"line {number}", str(_explained(error, line.rstrip())))


def _read_entries(entries: Entries, sample: list[Any], container: str, reading: Reading) -> None:
    keys = {column_name(key) for entry in sample if isinstance(entry, dict) for key in entry}
    if "target" in keys and keys.isdisjoint(("url", "href")):
        reading.format = "hypothesis-json" if "uri" in keys else "annotations"
        web_annotations.read(entries, reading)
        return
    if sample and all(isinstance(entry, str) for entry in sample):
        entries, keys = ((place, {"url": entry}) for place, entry in entries), {"url"}
    if sample and keys.isdisjoint(mappings.USUAL_NAMES["url"].split()):
        raise InkgroveError("The JSON holds no bookmarks: its entries have no `url`.")
    mapping = mappings.mapping_for(list(keys))
    reading.format = mapping.format_name(container)

    @lru_cache(maxsize=64)
    def reader(names: tuple[str, ...]) -> mappings.RowReader:
        return mappings.RowReader(mapping, [column_name(name) for name in names], reading)

    for place, entry in entries:
        with reading.row(place):
            if not isinstance(entry, dict):
                raise InkgroveError("This is not a bookmark: an object with a `url` is expected.")
            if mapping.name and not _has_whole_highlights(entry):
                reader(tuple(entry)).add(place, list(entry.values()))
            else:
                reading.add(place, _record(entry, place, reading))


def _has_whole_highlights(entry: dict[str, Any]) -> bool:
    """Such an entry is no flat row, whichever program's keys it also has."""
    marks = entry.get("highlights")
    return isinstance(marks, list) and any(isinstance(mark, dict) for mark in marks)


def _record(entry: dict[str, Any], place: str, reading: Reading) -> Bookmark:
    """Our own record, or one that a script or another program spelled more loosely."""
    if not entry.keys() <= _OUR_KEYS:
        entry = {ours: entry[key] for ours, key in _stand_ins(tuple(entry)).items()} | entry
    entry["created"] = reading.date(place, entry.get("created"))
    entry["tags"] = mappings.as_list(entry.get("tags"), mappings.GENERIC.tags)
    entry["folder"] = mappings.as_list(entry.get("folder"), mappings.GENERIC.folder)
    marks = entry.get("highlights")
    for mark in marks if isinstance(marks, list) else []:
        if isinstance(mark, dict):
            mark |= {
                ours: mark[key] for key, ours in _HIGHLIGHT_NAMES.items() if key in mark
            } | mark
            mark["created"] = reading.date(place, mark.get("created"))
    if isinstance(marks, str):
        entry["highlights"] = [marks]
    bookmark = validation.typed(entry)
    # A title that Inkgrove exported is only a title.
    return yawas.unpack_title(bookmark) if bookmark.imported_folder is None else bookmark


@lru_cache(maxsize=64)
def _stand_ins(keys: tuple[str, ...]) -> dict[str, str]:
    """For each field of ours, the key that goes by one of its usual names."""
    strangers = [key for key in keys if key not in _OUR_KEYS]
    found = mappings.positions(mappings.GENERIC, [column_name(key) for key in strangers])
    return {field: strangers[index] for field, index in found.items()}
