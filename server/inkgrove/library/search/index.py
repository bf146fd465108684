"""What the search index holds for a bookmark."""

import re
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
    marks = page.highlights
    facets = {EVERY_PAGE, *(facet("color", mark.color) for mark in marks)}
    for url in (page.url, *page.aliases):
        labels = ascii_host(host_of(url)).split(".")
        facets.update(facet("site", ".".join(labels[at:])) for at in range(len(labels)))
    return (
        _column(page.note, *(text for mark in marks for text in (mark.exact, mark.note))),
        _column(*page.all_tags()),
        _column(page.title),
        _column(*(readable_address(url) for url in (page.url, *page.aliases))),
        _column(page.description, page.text, *dict.fromkeys(mark.context for mark in marks)),
        " ".join(facets),
    )


def readable_address(url: str) -> str:
    return unquote(_SCHEME.sub("", url))


def _column(*texts: str) -> str:
    # The pilcrow keeps a phrase from matching across two highlights.
    return " ¶ ".join(" ".join(split(text)) for text in texts if text)
