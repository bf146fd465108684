"""What the search index holds for a bookmark."""

import re
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import unquote

from inkgrove.addresses import ascii_host, host_of
from inkgrove.library.search.words import split
from inkgrove.records import Bookmark

# Facets begin with a sign that no word has, so typed words never match them.
EVERY_PAGE = "§"
_NOT_A_LETTER = re.compile(r"[\W_]")
_SCHEME = re.compile(r"^https?://(www\.)?", re.IGNORECASE)


def facet(kind: str, value: str) -> str:
    return f"§{kind}·{_NOT_A_LETTER.sub('·', value.lower())}"


def index_row(page: Bookmark) -> tuple[str, ...]:
    """The columns: marks, tags, title, address, body and facets."""
    urls = [page.url, *page.aliases]
    own, body = [page.note], [page.description, page.text]
    facets = {EVERY_PAGE, *[_site_facets(host_of(url)) for url in urls]}
    for mark in page.highlights:
        own += (mark.exact, mark.note)
        body.append(mark.context)
        facets.add(facet("color", mark.color))
    return (
        _column(own),
        _column(page.all_tags()),
        _column([page.title]),
        _column(map(readable_address, urls)),
        _column(dict.fromkeys(body)),
        " ".join(facets),
    )


@lru_cache(maxsize=4_096)
def _site_facets(host: str) -> str:
    """The host and each domain above it."""
    labels = ascii_host(host).split(".")
    return " ".join([facet("site", ".".join(labels[at:])) for at in range(len(labels))])


def readable_address(url: str) -> str:
    return unquote(_SCHEME.sub("", url))


def _column(texts: Iterable[str]) -> str:
    # The pilcrow keeps a phrase from matching across two highlights.
    return " ¶ ".join([" ".join(split(text)) for text in texts if text])
