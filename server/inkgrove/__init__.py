"""Inkgrove: highlight what matters on a page; your bookmarks file themselves."""

__version__ = "0.1.0"
