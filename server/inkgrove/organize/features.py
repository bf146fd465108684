"""What a bookmark is about: its weighted stems, and the text that the encoder reads."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from math import hypot, log
from urllib.parse import unquote

import msgspec

from inkgrove.organize.text import detect_languages, stems
from inkgrove.records import Bookmark

# A stem's weight in one bookmark, before the library's rarity of it is applied.
Bag = dict[str, float]

MARKED = 1.0
LABEL = 0.65
ADDRESS = 0.45
SURROUNDINGS = 0.3
# How much the page may weigh against the rest of a marked bookmark rises with the cosine of their
# stems. So a page on one topic helps much, and on a page about several the highlight decides.
LEAST_PAGE_SHARE, MOST_PAGE_SHARE = 0.15, 0.9
UNRELATED_PAGE, RELATED_PAGE = 0.07, 0.22
PAGE_CHARACTERS = 4000
MOST_CONTEXTS = 100

# About what the encoder reads of a text.
ENCODER_CHARACTERS = 600
TITLE_CHARACTERS = 200
LEAST_PASSAGE = 80
MOST_MARKED = 20_000
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WEB_ADDRESS = re.compile(r"\w+://(?:[^/?#]*@)?(?:www\.)?([^/?#]*)([^?#]{,300})")


def marked_texts(bookmark: Bookmark) -> list[str]:
    """What the user chose or wrote."""
    texts = [bookmark.note]
    for highlight in bookmark.highlights:
        texts += (highlight.exact, highlight.note)
    return [text for text in texts if text]


def encoder_text(bookmark: Bookmark) -> str:
    """The text whose vector stands for the bookmark."""
    labels = [bookmark.title[:TITLE_CHARACTERS], ", ".join(_tags(bookmark))[:TITLE_CHARACTERS]]
    if marked := marked_texts(bookmark):
        # The first of many highlights must not crowd out the others.
        share = max(ENCODER_CHARACTERS // len(marked), LEAST_PASSAGE)
        passages = [text[:share] for text in marked]
    else:
        summary = bookmark.description or bookmark.text[:ENCODER_CHARACTERS]
        passages = [summary or _address_words(bookmark.url)]
    return ". ".join(filter(None, labels + passages))[: TITLE_CHARACTERS + ENCODER_CHARACTERS]


def surroundings(bookmark: Bookmark) -> str:
    """What the page says besides the highlights, nearest first."""
    marks = bookmark.highlights[:MOST_CONTEXTS]
    contexts = " ".join(dict.fromkeys(highlight.context for highlight in marks))
    parts = contexts, bookmark.description, bookmark.text
    if not any(parts):
        return ""
    contexts, *others = (" ".join(part[:PAGE_CHARACTERS].split()) for part in parts)
    for highlight in marks:
        if exact := " ".join(highlight.exact.split()):
            # Contexts overlap, so they may hold one highlight several times. The page has it once.
            contexts = contexts.replace(exact, " ")
            others = [text.replace(exact, " ", 1) for text in others]
    return " ".join([contexts, *others]).strip()


def fixed_order(bookmarks: Sequence[Bookmark]) -> list[int]:
    """An order that depends only on content. Ties and rounding then always fall the same way."""

    def key(index: int) -> tuple[str, bytes]:
        bookmark = bookmarks[index]
        content = encoder_text(bookmark), marked_texts(bookmark)
        return bookmark.url, msgspec.msgpack.encode(content)

    return sorted(range(len(bookmarks)), key=key)


def bags(bookmarks: Sequence[Bookmark]) -> Iterator[Bag]:
    """The weighted stems of each bookmark."""
    languages = detect_languages([encoder_text(bookmark) for bookmark in bookmarks])
    return map(_bag, bookmarks, languages)


def _bag(bookmark: Bookmark, language: str) -> Bag:
    def weighed(weight: float, *texts: str) -> Bag:
        text = " ".join(texts)[:MOST_MARKED]
        counts = Counter(stems(f"{text} {_parts_of_names(text)}", language))
        return {stem: weight * (1 + log(count)) for stem, count in counts.items()}

    marked = weighed(MARKED, *marked_texts(bookmark))
    # An address mostly repeats its title, which must not count twice for that.
    bag = weighed(ADDRESS, _address_words(bookmark.url))
    bag |= weighed(LABEL, bookmark.title, *_tags(bookmark))
    _add(bag, marked, 1)
    if (around := surroundings(bookmark)) and (page := weighed(SURROUNDINGS, around)):
        _add(bag, page, _page_factor(bag, page) if marked else 1)
    return bag


def _page_factor(own: Bag, page: Bag) -> float:
    length, page_length = hypot(*own.values()), hypot(*page.values())
    cosine = sum(weight * page.get(stem, 0) for stem, weight in own.items()) / length / page_length
    agreement = min(max((cosine - UNRELATED_PAGE) / (RELATED_PAGE - UNRELATED_PAGE), 0), 1)
    share = LEAST_PAGE_SHARE + agreement * (MOST_PAGE_SHARE - LEAST_PAGE_SHARE)
    return min(share * length / page_length, 1)


def _parts_of_names(text: str) -> str:
    """A name such as "TideCharts" is unique, but its parts say what the thing is."""
    if not _HUMP.search(text):
        return ""
    return " ".join(_HUMP.sub(" ", word) for word in re.findall(r"\w+", text) if _HUMP.search(word))


def _add(bag: Bag, more: Bag, factor: float) -> None:
    for stem, weight in more.items():
        bag[stem] = bag.get(stem, 0) + factor * weight


def _tags(bookmark: Bookmark) -> list[str]:
    return [*bookmark.tags, *(tag for highlight in bookmark.highlights for tag in highlight.tags)]


def _address_words(url: str) -> str:
    """The words of an address's host, without its ending, and of its path."""
    if not (found := _WEB_ADDRESS.match(url)):
        return ""
    return " ".join(re.findall(r"[^\W\d_]+", unquote(found[1].rpartition(".")[0] + found[2])))
