"""The library's tag tree: learned by the worker, corrected by the user, read by requests."""

from inkgrove.library.tags.browsing import expand
from inkgrove.library.tags.editing import CHANGES
from inkgrove.library.tags.forgetting import forget
from inkgrove.library.tags.refreshing import is_stale, refresh

__all__ = ["CHANGES", "expand", "forget", "is_stale", "refresh"]
