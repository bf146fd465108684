"""The browser extension as the server sees it: its files, its pairing and its native host."""

from inkgrove.extension.folder import prepare, problems
from inkgrove.extension.source import source_root

__all__ = ["prepare", "problems", "source_root"]
