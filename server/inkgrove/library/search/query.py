"""Reads what the user typed. Any text is a valid query."""

import re
from dataclasses import dataclass
from datetime import datetime

from inkgrove.records import timestamp

MAX_TERMS = 32
MAX_LENGTH = 2_000

_TERM = re.compile(
    r"""(?P<minus>-)?
    (?:(?P<field>tag|folder|site|colou?r|before|after):)?
    (?:["“„«](?P<phrase>[^"“”»]*)(?P<closed>["“”»])?|(?P<word>\S+))""",
    re.VERBOSE | re.IGNORECASE,
)
_FIELD_ALONE = re.compile(r"(tag|folder|site|colou?r|before|after):", re.IGNORECASE)
_DATE = re.compile(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?")


@dataclass(frozen=True)
class Term:
    text: str
    # "" for words; else tag, folder, site, color, before or after.
    field: str = ""
    excluded: bool = False
    quoted: bool = False
    # The user may still be typing it.
    unfinished: bool = False


def parse(typed: str) -> list[Term]:
    typed = typed[:MAX_LENGTH]
    terms = []
    for found in _TERM.finditer(typed):
        quoted = found["phrase"] is not None
        text = found["phrase"] if quoted else found["word"]
        field = (found["field"] or "").lower().replace("colour", "color")
        if not text.strip() or _FIELD_ALONE.fullmatch(text):
            continue
        if field in ("before", "after"):
            start = _start_of(text)
            field, text = (field, start) if start else ("", f"{field} {text}")
        excluded = bool(found["minus"])
        unfinished = found.end() == len(typed) and not found["closed"] and not excluded
        terms.append(Term(text, field, excluded, quoted, unfinished))
    return terms[:MAX_TERMS]


def _start_of(date: str) -> str | None:
    """The first moment of a year, month or day, in the user's own time zone."""
    found = _DATE.fullmatch(date)
    if found is None:
        return None
    year, month, day = map(int, found.groups("1"))
    try:
        return timestamp(datetime(year, month, day))
    except (ValueError, OverflowError, OSError):
        return None
