"""The library's tag tree: learned by the worker, corrected by the user, read by requests."""

from inkgrove.library.tags.editing import CHANGES
from inkgrove.library.tags.forgetting import forget
from inkgrove.library.tags.refreshing import is_stale, refresh

__all__ = ["CHANGES", "forget", "is_stale", "refresh"]
