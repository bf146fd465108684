"""Checks and tidies a bookmark record, wherever it comes from."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

import msgspec
from msgspec.structs import replace

from inkgrove.addresses import is_web
from inkgrove.errors import InkgroveError, TooLargeError
from inkgrove.records import DEFAULT_COLOR, Bookmark, Highlight, timestamp

MAX_URL = 100_000
MAX_FIELD = 200_000
MAX_TEXT = 5_000_000
MAX_NAME = 500
MAX_TAGS = 1_000
MAX_DEPTH = 100
MAX_ANCHOR_DEPTH = 20

_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:.", re.IGNORECASE | re.DOTALL)
_ESCAPE = re.compile(r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f]\w\w)", re.IGNORECASE)


def whole_characters(json: str) -> str:
    """Browsers cut text in the middle of an emoji, and escape the half that is left."""
    return _ESCAPE.sub(lambda found: "\ufffd" if found[1] else found[0], json)


def bookmark_from(decoded: Any) -> Bookmark:
    """A clean record from decoded JSON."""
    return clean(typed(decoded))


def typed(decoded: Any) -> Bookmark:
    """A record whose fields have the right types. A null field counts as missing."""
    if isinstance(decoded, dict):
        decoded = _without_nulls(decoded)
        if isinstance(marks := decoded.get("highlights"), list):
            decoded["highlights"] = [
                {"exact": mark} if isinstance(mark, str) else _without_nulls(mark) for mark in marks
            ]
    try:
        return msgspec.convert(decoded, Bookmark)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InkgroveError(f"Not a bookmark record: {error}") from None


def clean(bookmark: Bookmark) -> Bookmark:
    if any(not mark.exact.strip() for mark in bookmark.highlights):
        bookmark = _without_blank_highlights(bookmark)
    imported = bookmark.imported_folder
    return replace(
        bookmark,
        url=clean_url(bookmark.url),
        title=limited("title", bookmark.title),
        note=limited("note", bookmark.note),
        description=limited("description", bookmark.description),
        text=limited("text", bookmark.text, MAX_TEXT),
        tags=clean_tags(bookmark.tags),
        created=_clean_date(bookmark.created),
        folder=_clean_path(bookmark.folder),
        imported_folder=None if imported is None else _clean_path(imported),
        also_imported_in=[path for path in map(_clean_path, bookmark.also_imported_in) if path],
        aliases=[clean_url(alias) for alias in bookmark.aliases],
        highlights=[clean_highlight(mark) for mark in bookmark.highlights],
    )


def clean_highlight(mark: Highlight) -> Highlight:
    if not mark.exact.strip():
        raise InkgroveError("A highlight needs some text.")
    if _is_deeper(mark.anchor, MAX_ANCHOR_DEPTH):
        raise TooLargeError(f"A highlight's anchor can be nested at most {MAX_ANCHOR_DEPTH} deep.")
    if mark.anchor and len(msgspec.json.encode(mark.anchor)) > 4 * MAX_FIELD:
        raise TooLargeError(f"A highlight's anchor can be at most {4 * MAX_FIELD:,} bytes.")
    return replace(
        mark,
        id=limited("highlight id", mark.id, MAX_NAME),
        exact=limited("highlight", mark.exact),
        note=limited("note", mark.note),
        context=limited("context", mark.context),
        color=limited("colour", mark.color.strip().lower(), MAX_NAME) or DEFAULT_COLOR,
        tags=clean_tags(mark.tags),
        created=_clean_date(mark.created),
    )


def clean_url(url: str) -> str:
    url = limited("url", url.strip(), MAX_URL)
    if not url:
        raise InkgroveError("The url is empty.")
    if is_web(url):
        return url
    if not _SCHEME.match(url):
        raise InkgroveError(f"The url {url[:80]!r} has no scheme, such as https://.")
    if url.lower().startswith(("http:", "https:")):
        raise InkgroveError(f"The url {url[:80]!r} has no valid host.")
    return url


def clean_tags(tags: Iterable[str]) -> list[str]:
    """Without blanks, and each once whatever its case; the first spelling wins."""
    kept: dict[str, str] = {}
    for tag in tags:
        if tag := " ".join(tag.split()):
            kept.setdefault(tag.casefold(), limited("tag", tag, MAX_NAME))
    if len(kept) > MAX_TAGS:
        raise TooLargeError(f"A page or highlight can have at most {MAX_TAGS:,} tags.")
    return list(kept.values())


def limited(name: str, text: str, limit: int = MAX_FIELD) -> str:
    if len(text) > limit:
        raise TooLargeError(f"The {name} has {len(text):,} characters; the limit is {limit:,}.")
    return text


def _without_blank_highlights(bookmark: Bookmark) -> Bookmark:
    """What the user wrote on a highlight with no words goes to the page."""
    blank = [mark for mark in bookmark.highlights if not mark.exact.strip()]
    return replace(
        bookmark,
        note="\n\n".join(filter(None, [bookmark.note, *(mark.note for mark in blank)])),
        tags=bookmark.tags + [tag for mark in blank for tag in mark.tags],
        highlights=[mark for mark in bookmark.highlights if mark.exact.strip()],
    )


def _is_deeper(value: Any, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_is_deeper(item, depth - 1) for item in items)


def _clean_path(path: list[str]) -> list[str]:
    if len(path) > MAX_DEPTH:
        raise TooLargeError(f"Folders can be nested at most {MAX_DEPTH} deep.")
    # One kind of line break, because tables and their readers do not keep the kinds apart.
    names = ("\n".join(name.strip().splitlines()) for name in path)
    return [limited("folder name", name, MAX_NAME) for name in names if name]


def _clean_date(text: str | None) -> str | None:
    if not text:
        return None
    try:
        moment = datetime.fromisoformat(text)
        moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
        # Programs write "no date" as 1970 or the year 1, which would win every merge.
        return timestamp(moment) if moment.timestamp() >= 1 else None
    except (ValueError, OverflowError):
        example = "2023-11-14T22:13:20Z"
        raise InkgroveError(f"The date {text[:40]!r} is not ISO 8601, like {example}.") from None


def _without_nulls(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {name: item for name, item in value.items() if item is not None}
