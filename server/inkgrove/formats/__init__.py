"""File formats, each read into or written from the one bookmark record."""

from inkgrove.formats.exports import chunks
from inkgrove.formats.reading import Options, Reading, Skipped
from inkgrove.formats.recognition import read_bytes, read_file

__all__ = ["Options", "Reading", "Skipped", "chunks", "read_bytes", "read_file"]
