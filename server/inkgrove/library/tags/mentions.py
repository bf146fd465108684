"""Finds tags and key phrases in the words that the user kept of a page."""

import re
from collections.abc import Collection

from inkgrove.records import Bookmark
from inkgrove.taxonomy.spelling import is_unspaced, tag_key

_WORD = re.compile(r"\w+(?:[+#]+|\.\w+)?")
_LONGEST_PHRASE = 3
_MOST_CHARACTERS = 5_000


def mentioned(page: Bookmark, keys: Collection[str]) -> list[str]:
    """Those of `keys` that stand in the page's title, note or highlights."""
    marks = [text for mark in page.highlights for text in (mark.exact, mark.note)]
    text = "\n".join([page.title, page.note, *marks])[:_MOST_CHARACTERS]
    found = []
    for line in text.splitlines():
        words = _WORD.findall(line)
        for size in range(_LONGEST_PHRASE, 0, -1):
            phrases = (" ".join(words[i : i + size]) for i in range(len(words) - size + 1))
            found += [key for key in map(tag_key, phrases) if key in keys]
    if not text.isascii():
        found += [key for key in keys if is_unspaced(key) and key in text]
    return list(dict.fromkeys(found))
