"""The formats that can be written. Each streams: it holds one record at a time."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from inkgrove.formats import csv_files, jsonl, markdown, netscape_writer, obsidian, web_annotations
from inkgrove.records import Bookmark

_CHUNK_BYTES = 1 << 16


@dataclass(frozen=True)
class Export:
    suffix: str
    media_type: str
    write: Callable[[Iterable[Bookmark]], Iterator[str] | Iterator[bytes]]


EXPORTS = {
    "html": Export(".html", "text/html", netscape_writer.write),
    "jsonl": Export(".jsonl", "application/jsonl", jsonl.write),
    "markdown": Export(".md", "text/markdown", markdown.write),
    "obsidian": Export(".zip", "application/zip", obsidian.write_zip),
    "csv": Export(".csv", "text/csv", csv_files.write),
    "annotations": Export(".jsonld", "application/ld+json", web_annotations.write),
}


def chunks(format: str, records: Iterable[Bookmark]) -> Iterator[bytes]:
    """For HTML and Markdown, the records must come grouped by `folder`."""
    buffer = bytearray()
    for piece in EXPORTS[format].write(records):
        buffer += piece.encode() if isinstance(piece, str) else piece
        if len(buffer) >= _CHUNK_BYTES:
            yield bytes(buffer)
            buffer.clear()
    yield bytes(buffer)
