"""A folder of Markdown notes with front matter, one a page, as Obsidian keeps them."""

import io
import re
import time
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from inkgrove.formats import markdown
from inkgrove.records import Bookmark

# Refused by some file system, or unusable in Obsidian's links.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f-\x9f<>:"/\\|?*#^\[\]\u202a-\u202e\u2066-\u2069]+')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
# These keep a path within every system's limit.
_NAME_BYTES = 100
_FOLDER_LEVELS = 8


def notes(records: Iterable[Bookmark]) -> Iterator[tuple[str, str]]:
    """Relative paths, distinct also where case is ignored, with each note's text."""
    taken: Counter[str] = Counter()
    for record in records:
        folders = [_safe_name(name) for name in record.folder[:_FOLDER_LEVELS]]
        stem = path = "/".join([*folders, _safe_name(record.title or record.url)])
        while taken[path.casefold()]:
            taken[stem.casefold()] += 1
            path = f"{stem} ({taken[stem.casefold()]})"
        taken[path.casefold()] = 1
        yield f"{path}.md", _note(record)


def _safe_name(text: str) -> str:
    name = " ".join(_UNSAFE.sub(" ", unicodedata.normalize("NFC", text)).split())
    name = name.encode()[:_NAME_BYTES].decode(errors="ignore").strip(". ")
    # A folder must not take the name of a note.
    name = re.sub(r"\.(md)$", r" \1", name, flags=re.IGNORECASE)
    return f"_{name}" if _RESERVED.match(name) else name or "Untitled"


def _yaml(value: object) -> str:
    """JSON is YAML, once the characters that YAML does not print are escaped."""
    text = msgspec.json.encode(value).decode()
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _note(record: Bookmark) -> str:
    properties = {
        "title": record.title,
        "url": record.url,
        "created": record.created,
        "tags": ["-".join(tag.split()) for tag in record.tags],  # Obsidian's hold no spaces.
        "description": record.description,
    }
    front = "".join(f"{name}: {_yaml(value)}\n" for name, value in properties.items() if value)
    return f"---\n{front}---\n" + markdown.paragraphs(
        f"# {markdown.link(record)}", *markdown.body(record)
    )


class _Pipe(io.RawIOBase):
    """Cannot seek, so that zipfile writes straight through."""

    def __init__(self) -> None:
        self.chunks: list[bytes] = []

    def write(self, data: Any) -> int:
        self.chunks.append(bytes(data))
        return len(data)


def write_zip(records: Iterable[Bookmark]) -> Iterator[bytes]:
    pipe = _Pipe()
    now = time.localtime()[:6]
    with zipfile.ZipFile(pipe, "w") as archive:
        for path, text in notes(records):
            archive.writestr(zipfile.ZipInfo(path, now), text, zipfile.ZIP_DEFLATED)
            yield from pipe.chunks
            pipe.chunks.clear()
    yield from pipe.chunks
