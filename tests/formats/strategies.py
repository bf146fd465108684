"""Bookmark records full of what trips up file formats."""

from datetime import UTC, datetime

from hypothesis import strategies as st

from inkgrove.records import Bookmark, Highlight, timestamp
from inkgrove.validation import clean

_AWKWARD = [
    *"\"',;|\t\r\n =+-@\\",
    *("\r\n", " / ", "<script>", "</A>", "<DT><A ", "<br>", "&amp;", "#__#", "<<a>>", "no_tag"),
    *("[a](javascript:b)", "![[a]]", "..", "\\ud800", "\u2028", "お茶", "🦦"),
]
texts = st.lists(st.sampled_from(_AWKWARD) | st.text(max_size=4), max_size=4).map("".join)
one_line = texts.map(lambda text: " ".join(text.split()))
names = st.lists(texts, max_size=3)
dates = st.datetimes(datetime(1990, 1, 1), datetime(2100, 1, 1), timezones=st.just(UTC)).map(
    timestamp
)
highlights = st.builds(
    Highlight,
    id=st.uuids().map(str),
    exact=texts,
    note=texts,
    color=st.sampled_from(["yellow", "blue", "teal"]),
    tags=names,
    created=dates,
    anchor=st.sampled_from([{}, {"occurrence": 2, "page": 3}, {"selectors": [{"type": "X"}]}]),
    context=texts,
)


@st.composite
def libraries(draw):
    """Distinct pages, grouped by folder as exports get them."""
    folders = draw(st.lists(names, min_size=1, max_size=3))
    records = []
    for number in range(draw(st.integers(1, 4))):
        start = draw(st.sampled_from(["https://example.org/", "javascript:", "file:///"]))
        record = Bookmark(
            url=f"{start}{number}/{draw(one_line)}",
            title=draw(texts),
            note=draw(texts),
            description=draw(texts),
            tags=draw(names),
            created=draw(dates),
            folder=draw(st.sampled_from(folders)),
            imported_folder=draw(names),
            highlights=draw(st.lists(highlights, max_size=2)),
            aliases=draw(st.sampled_from([[], [f"urn:x-pdf:{number}"]])),
        )
        records.append(clean(record))
    return sorted(records, key=lambda record: record.folder)
