"""Inkgrove: highlight what matters on a page; your bookmarks file themselves."""

__version__ = "0.2.0"
