"""What a bookmark is about: its weighted stems, and the text that the encoder reads."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from math import log
from urllib.parse import unquote

from inkgrove.organize.text import detect_languages, stems
from inkgrove.records import Bookmark

# A stem's weight in one bookmark, before the library's rarity of it is applied.
Bag = dict[str, float]

MARKED = 1.0
LABEL = 0.8
ADDRESS = 0.4
SURROUNDINGS = 0.2

ENCODER_CHARACTERS = 1000
_SCHEME = re.compile(r"^\w+://(www\.)?")


def marked_texts(bookmark: Bookmark) -> list[str]:
    """What the user chose or wrote."""
    texts = [bookmark.note]
    for highlight in bookmark.highlights:
        texts += (highlight.exact, highlight.note)
    return [text for text in texts if text]


def _tags(bookmark: Bookmark) -> list[str]:
    return [*bookmark.tags, *(tag for highlight in bookmark.highlights for tag in highlight.tags)]


def _address_words(url: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", unquote(_SCHEME.sub("", url))))


def encoder_text(bookmark: Bookmark) -> str:
    """The text whose vector stands for the bookmark."""
    parts = [bookmark.title, *marked_texts(bookmark), *_tags(bookmark)]
    text = ". ".join(filter(None, parts)) or _address_words(bookmark.url)
    return text[:ENCODER_CHARACTERS]


def bags(bookmarks: Sequence[Bookmark]) -> Iterator[Bag]:
    """The weighted stems of each bookmark."""
    languages = detect_languages([encoder_text(bookmark) for bookmark in bookmarks])
    return map(_bag, bookmarks, languages)


def _bag(bookmark: Bookmark, language: str) -> Bag:
    bag: Bag = {}
    for weight, texts in (
        (MARKED, marked_texts(bookmark)),
        (LABEL, [bookmark.title, *_tags(bookmark)]),
        (ADDRESS, [_address_words(bookmark.url)]),
        (SURROUNDINGS, [bookmark.description]),
    ):
        for stem, count in Counter(stems(" ".join(texts), language)).items():
            bag[stem] = bag.get(stem, 0) + weight * (1 + log(count))
    return bag
