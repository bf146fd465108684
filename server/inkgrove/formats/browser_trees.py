"""Bookmark trees in JSON: Chrome's `Bookmarks` file and Firefox's backups."""

from typing import Any

from inkgrove.errors import InkgroveError
from inkgrove.formats import yawas
from inkgrove.formats.mappings import text_of
from inkgrove.formats.reading import Reading, check_depth, split_tags
from inkgrove.records import Bookmark

# Firefox stores the built-in folders under internal names, and shows them under these.
_FIREFOX_ROOTS = {
    "menu": "Bookmarks Menu",
    "toolbar": "Bookmarks Toolbar",
    "unfiled": "Other Bookmarks",
    "mobile": "Mobile Bookmarks",
}


def read(document: dict[str, Any], reading: Reading) -> bool:
    """False if the document is not such a tree."""
    if isinstance(roots := document.get("roots"), dict):
        reading.format = "chrome-json"
        _walk([root for root in roots.values() if isinstance(root, dict)], [], 0, reading)
    elif document.get("type") == "text/x-moz-place-container":
        reading.format = "firefox-json"
        _walk([document], [], 0, reading)
    else:
        return False
    return True


def _walk(nodes: list[Any], folder: list[str], depth: int, reading: Reading) -> None:
    within = f" in {' / '.join(folder)[:200]}" if folder else ""
    for number, node in enumerate(nodes, 1):
        place = f"item {number}{within}"
        check_depth(place, depth - 2)  # The root and the built-in folders do not count.
        with reading.row(place):
            if not isinstance(node, dict):
                raise InkgroveError("This is neither a bookmark nor a folder.")
            children, name = node.get("children"), text_of(node.get("name") or node.get("title"))
            if not isinstance(children, list):
                _add(node, name, folder, place, reading)
            elif node.get("root") != "tagsFolder":  # It repeats every tagged bookmark.
                name = _FIREFOX_ROOTS.get(name, name) if "root" in node else name
                _walk(children, [*folder, name] if name else folder, depth + 1, reading)


def _add(node: dict[str, Any], title: str, folder: list[str], place: str, reading: Reading) -> None:
    if text_of(node.get("type")).endswith(("folder", "container", "separator")):
        return
    bookmark = Bookmark(
        url=text_of(node.get("url") or node.get("uri")),
        title=title,
        note=_firefox_description(node.get("annos")),
        tags=split_tags(text_of(node.get("tags"))),
        created=reading.date(place, node.get("date_added") or node.get("dateAdded")),
        folder=list(folder),
    )
    reading.add(place, yawas.unpack_title(bookmark))


def _firefox_description(annotations: Any) -> str:
    for entry in annotations if isinstance(annotations, list) else []:
        if isinstance(entry, dict) and entry.get("name") == "bookmarkProperties/description":
            return text_of(entry.get("value"))
    return ""
