"""A plain list of addresses, one a line, each perhaps with a title."""

import re
from itertools import islice

from inkgrove.formats.mappings import TYPED_ADDRESS, with_scheme
from inkgrove.formats.reading import Reading
from inkgrove.formats.tables import text_lines
from inkgrove.records import Bookmark

_BULLET = r"(?:(?:[-*+•]|[0-9]+[.)])\s+)?"
_START = rf"(?:[a-zA-Z][a-zA-Z0-9+.-]*+://|(?={TYPED_ADDRESS})|(?:mailto|about|urn):)"
_FORMS = [
    re.compile(_BULLET + form)
    for form in (
        rf"[<\"]?(?P<url>{_START}[^\s<>\"]++)[>\"]?(?:\s++(?:[|–-]\s++)?(?P<title>.*))?",
        rf"\[(?P<title>[^\]]*+)\]\((?P<url>{_START}\S+)\)",
        r"(?P<url>javascript:.*)(?P<title>)",
    )
]
_SAMPLE_LINES = 50


def _parse(line: str) -> re.Match[str] | None:
    return next(filter(None, (form.fullmatch(line) for form in _FORMS)), None)


def read(text: str, reading: Reading) -> bool:
    """False if the text is not such a list."""
    lines = (line.strip() for line in text_lines(text))
    sample = list(islice((line for line in lines if line and line[0] != "#"), _SAMPLE_LINES))
    if not sample or sum(1 for line in sample if _parse(line)) * 4 < len(sample):
        return False
    reading.format = "addresses"
    for number, line in enumerate(text_lines(text), 1):
        line = line.strip()
        if found := _parse(line):
            bookmark = Bookmark(url=with_scheme(found["url"]), title=found["title"] or "")
            reading.add(f"line {number}", bookmark)
        elif line and line[0] != "#":
            reason = f"{line[:60]!r} is not an address such as https://example.org/."
            reading.skip(f"line {number}", reason)
    return True
