"""JSON and JSON Lines: finds the list of entries, and tells whose they are."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

import msgspec

from inkgrove import validation
from inkgrove.errors import InkgroveError
from inkgrove.formats import browser_trees, mappings, web_annotations
from inkgrove.formats.reading import Reading, check_count
from inkgrove.formats.source import FileLimitError
from inkgrove.formats.tables import column_name, text_lines
from inkgrove.records import Bookmark

# Keys under which programs put their list of entries.
_CONTAINERS = ("annotations", "rows", "items", "bookmarks", "results", "posts", "links")
_OPENING = re.compile(r"""\s*+(?:\{\s*+(?:["}]|\Z)|\[\s*+(?:[\[\]{"]|\Z))""")
_RECORD_LINE = re.compile(r"\{.*\}")
_OUR_KEYS = frozenset(Bookmark.__struct_fields__)
_FOREIGN_KEYS = set(" ".join(mappings.USUAL_NAMES.values()).split()) - _OUR_KEYS
_SAMPLE = 20

Entries = Iterable[tuple[str, Any]]


def read(text: str, reading: Reading) -> bool:
    """False if the text is not JSON."""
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
        _read_entries(placed, entries[:_SAMPLE], reading)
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
    _read_entries(_decoded(text_lines(text), reading), sample, reading)
    return True


def _decoded(lines: Iterable[str], reading: Reading) -> Iterator[tuple[str, Any]]:
    for number, line in enumerate(lines, 1):
        if line.isspace():
            continue
        try:
            yield f"line {number}", msgspec.json.decode(line)
        except (msgspec.DecodeError, RecursionError) as error:
            reading.skip(f"line {number}", str(_explained(error, line.rstrip())))


def _read_entries(entries: Entries, sample: list[Any], reading: Reading) -> None:
    keys = {column_name(key) for entry in sample if isinstance(entry, dict) for key in entry}
    if "target" in keys:
        reading.format = "hypothesis-json" if "uri" in keys else "annotations"
        web_annotations.read(entries, reading)
        return
    if sample and all(isinstance(entry, str) for entry in sample):
        entries, keys = ((place, {"url": entry}) for place, entry in entries), {"url"}
    if sample and keys.isdisjoint(mappings.USUAL_NAMES["url"].split()):
        raise InkgroveError("The JSON holds no bookmarks: its entries have no `url`.")
    mapping = mappings.mapping_for(list(keys))
    ours = mapping is mappings.GENERIC and "url" in keys and not _is_foreign(sample, keys)
    reading.format = "jsonl" if ours else mapping.format_name("json")

    @lru_cache(maxsize=64)
    def reader(names: tuple[str, ...]) -> mappings.RowReader:
        return mappings.RowReader(mapping, [column_name(name) for name in names], reading)

    for place, entry in entries:
        with reading.row(place):
            if not isinstance(entry, dict):
                raise InkgroveError("This is not a bookmark: an object with a `url` is expected.")
            if ours:
                reading.add(place, _our_record(entry, place, reading))
            else:
                reader(tuple(entry)).add(place, list(entry.values()))


def _is_foreign(sample: list[Any], keys: set[str]) -> bool:
    """Whether to read by the usual names of fields. A stray key does not make our records so."""
    entries = [entry for entry in sample if isinstance(entry, dict)]
    highlights = [
        highlight
        for entry in entries
        if isinstance(listed := entry.get("highlights"), list)
        for highlight in listed
        if isinstance(highlight, dict)
    ]
    if "importedfolder" in keys or any("exact" in highlight for highlight in highlights):
        return False
    other_case = not any("url" in entry for entry in entries)
    return other_case or any("quote" in each for each in highlights) or bool(keys & _FOREIGN_KEYS)


def _our_record(entry: dict[str, Any], place: str, reading: Reading) -> Bookmark:
    """Records that scripts write often spell dates and lists more loosely than ours do."""
    if "created" in entry:
        entry["created"] = reading.date(place, entry["created"])
    for name, split in (("tags", mappings.GENERIC.tags), ("folder", mappings.GENERIC.folder)):
        if isinstance(entry.get(name), str):
            entry[name] = split(entry[name])
    return validation.bookmark_from(entry)
