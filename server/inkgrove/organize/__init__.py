"""From bookmarks to a tree of named folders. Importing this package loads nothing heavy."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from inkgrove.organize.linkage import average_linkage

__all__ = ["LINKAGES", "average_linkage"]

LINKAGES = ("average", "single", "complete")


def __getattr__(name: str) -> Any:
    if name != "average_linkage":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from inkgrove.organize.linkage import average_linkage

    return average_linkage
