"""Zip files, in which Pocket, Omnivore and Safari hand out their exports."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from pathlib import PurePosixPath

import msgspec

from inkgrove.errors import InkgroveError
from inkgrove.formats import source
from inkgrove.formats.reading import Reading, Skipped, check_count
from inkgrove.records import Bookmark, Highlight
from inkgrove.validation import whole_characters

_SUFFIXES = (".html", ".htm", ".json", ".jsonl", ".csv", ".tsv", ".txt")
# Omnivore's saved pages, and the resource forks that macOS adds.
_IGNORED_FOLDERS = {"content", "__MACOSX"}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError)
_LABELS = re.compile(r"#\S.*")


def read(data: bytes, reading: Reading, read_part: Callable[[bytes], Reading]) -> None:
    reading.format = "zip"
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = _unpack(archive, source.unpacked_limit(len(data)))
    except (NotImplementedError, RuntimeError) as error:
        raise InkgroveError("The zip file is encrypted or unusual: unpack it first.") from error
    except _DAMAGE as error:
        raise InkgroveError("The zip file is damaged or cut off: download it again.") from error
    notes = {path.stem: parts.pop(path) for path in list(parts) if path.suffix == ".md"}
    for path, content in parts.items():
        with reading.row(str(path)):
            part = read_part(content)
            _absorb(reading, part, path)
            if part.format == "omnivore-json":
                _add_omnivore_highlights(content, notes, reading)
    if not (reading.bookmarks or reading.homeless):
        cause = (
            f" {reading.skipped[0].place}: {reading.skipped[0].reason}" if reading.skipped else ""
        )
        raise InkgroveError(f"The zip file holds no bookmarks.{cause}")


def _unpack(archive: zipfile.ZipFile, limit: int) -> dict[PurePosixPath, bytes]:
    members = {PurePosixPath(member.filename): member for member in archive.infolist()}
    if members.keys() & {PurePosixPath("[Content_Types].xml"), PurePosixPath("mimetype")}:
        raise InkgroveError("This is an office document. Save the sheet as CSV, and import that.")
    wanted = {
        path: member
        for path, member in members.items()
        if _IGNORED_FOLDERS.isdisjoint(path.parent.parts)
        and (path.suffix.lower() in _SUFFIXES or path.match("highlights/*.md"))
    }
    if sum(member.file_size for member in wanted.values()) > limit:
        raise source.too_large(limit)
    parts = {}
    # The lists at the top come before the highlights in folders, which know no dates.
    for path in sorted(wanted, key=lambda path: (len(path.parts), path)):
        if wanted[path].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise NotImplementedError  # The other methods cannot be stopped at a size.
        with archive.open(wanted[path]) as stream:
            parts[path] = stream.read(wanted[path].file_size + 1)
    return parts


def _absorb(reading: Reading, part: Reading, path: PurePosixPath) -> None:
    reading.bookmarks += part.bookmarks
    check_count(len(reading.bookmarks))
    for row in part.skipped:
        reading.skip(f"{path}, {row.place}", row.reason)
    reading.warnings += [Skipped(f"{path}, {row.place}", row.reason) for row in part.warnings]
    for homeless in part.homeless:
        homeless.place = f"{path}, {homeless.place}"
        reading.homeless.append(homeless)


class _OmnivoreEntry(msgspec.Struct):
    url: str | None = None
    slug: str | None = None


def _add_omnivore_highlights(metadata: bytes, notes: dict[str, bytes], reading: Reading) -> None:
    try:
        listed = whole_characters(metadata.decode(source.DEFAULT_ENCODING))
        entries = msgspec.json.decode(listed, type=list[_OmnivoreEntry])
    except (msgspec.DecodeError, UnicodeError):
        reading.warn("highlights", "They could not be matched with their pages.")
        return
    for entry in entries:
        if entry.url and entry.slug and entry.slug in notes:
            place = f"highlights/{entry.slug}.md"
            with reading.row(place), source.decoding(source.DEFAULT_ENCODING):
                text = notes.pop(entry.slug).decode(source.DEFAULT_ENCODING)
                reading.add(place, _omnivore_page(entry.url, text))


def _omnivore_page(url: str, markdown: str) -> Bookmark:
    """Each `> quote` may be followed by its `#labels` and its note."""
    page = Bookmark(url=url)
    for block in filter(None, map(str.strip, re.split(r"\r?\n\r?\n", markdown))):
        last = page.highlights[-1] if page.highlights else page
        if block.startswith(">"):
            page.highlights.append(Highlight(exact=re.sub(r"(?m)^> ?", "", block)))
        elif _LABELS.fullmatch(block) and not last.note:
            last.tags += [label.strip() for label in f" {block}".split(" #")[1:]]
        else:
            last.note = f"{last.note}\n\n{block}".strip()
    return page
