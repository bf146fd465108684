"""W3C Web Annotations, and Hypothesis's dialect of them."""

import uuid
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from inkgrove.errors import InkgroveError
from inkgrove.formats import extras
from inkgrove.formats.mappings import text_of
from inkgrove.formats.reading import Reading
from inkgrove.records import Bookmark, Highlight

# A key that the standard's context does not define, so other readers ignore it.
_OURS = "inkgrove"
_PDF_FRAGMENTS = "http://tools.ietf.org/rfc/rfc3778"


def read(items: Iterable[tuple[str, Any]], reading: Reading) -> None:
    """The annotations of one page make one bookmark."""
    pages: dict[str, tuple[str, Bookmark]] = {}
    notes: dict[str, list[str]] = defaultdict(list)
    for place, item in items:
        with reading.row(place):
            found = _parse(item, place, reading)
            page = pages.setdefault(found.url, (place, found))[1]
            notes[page.url].append(found.note)
            if page is not found:
                page.title = page.title or found.title
                page.tags += found.tags
                page.highlights += found.highlights
    for place, page in pages.values():
        page.note = "\n\n".join(filter(None, notes[page.url]))
        reading.add(place, page)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _objects(value: Any, key: str) -> list[dict[str, Any]]:
    """The standard lets a string stand for an object, and one thing for a list of them."""
    return [item if isinstance(item, dict) else {key: item} for item in _listed(value)]


def _parse(item: Any, place: str, reading: Reading) -> Bookmark:
    if not isinstance(item, dict) or not (targets := _objects(item.get("target"), "source")):
        raise InkgroveError("This is not an annotation: it has no target.")
    target = targets[0]
    source = (_objects(target.get("source"), "id") or [target])[0]
    documents = _objects(item.get("document"), "title") or [{}]
    titles = [*_listed(documents[0].get("title")), target.get("label") or source.get("label")]
    page = Bookmark(
        url=text_of(item.get("uri") or source.get("id")),
        title=titles[0] if isinstance(titles[0], str) else "",
        created=reading.date(place, item.get("created")),
    )
    note, tags = _bodies(item)
    selectors = _objects(target.get("selector"), "id")
    ours = item.get(_OURS)
    quote = next((each for each in selectors if each.get("type") == "TextQuoteSelector"), None)
    if quote and text_of(quote.get("exact")):
        highlight = Highlight(
            id=text_of(item.get("id")),
            exact=str(quote["exact"]),
            note=note,
            tags=tags,
            created=page.created,
            anchor=_anchor(selectors),
        )
        page.highlights = [highlight]
        if isinstance(ours, dict):
            ours = {"highlights": [msgspec.to_builtins(highlight) | ours]}
    else:
        page.note, page.tags = note, tags
    packed = msgspec.json.encode(ours).decode() if ours else ""
    return extras.restore(page, packed, place, reading)


def _bodies(item: dict[str, Any]) -> tuple[str, list[str]]:
    notes = [item.get("text"), item.get("bodyValue")]
    tags = _listed(item.get("tags"))[:]
    for body in _objects(item.get("body"), "value"):
        (tags if body.get("purpose") == "tagging" else notes).append(body.get("value"))
    note = "\n\n".join(note for note in notes if note and isinstance(note, str))
    return note, list(filter(None, map(text_of, tags)))


def _anchor(selectors: list[dict[str, Any]]) -> dict[str, Any]:
    anchor: dict[str, Any] = {"selectors": selectors}
    for selector in selectors:
        if selector.get("type") == "PageSelector" and isinstance(selector.get("index"), int):
            anchor["page"] = selector["index"] + 1
    return anchor


def write(records: Iterable[Bookmark]) -> Iterator[str]:
    """One collection: for each page a `bookmarking` annotation, then one for each highlight."""
    yield (
        '{"@context": "http://www.w3.org/ns/anno.jsonld", "type": "AnnotationCollection",\n'
        f'"id": "{uuid.uuid4().urn}", "label": "Inkgrove",\n'
        f'"first": {{"id": "{uuid.uuid4().urn}", "type": "AnnotationPage", "startIndex": 0,'
        ' "items": ['
    )
    total = 0
    for record in records:
        for annotation in _annotations(record):
            yield ("," if total else "") + "\n" + msgspec.json.encode(annotation).decode()
            total += 1
    yield f'\n]}}, "total": {total}}}\n'


def _annotations(record: Bookmark) -> Iterator[dict[str, Any]]:
    target = {"type": "SpecificResource", "source": record.url}
    names = ("folder", "imported_folder", "also_imported_in", "description", "aliases")
    ours = {name: value for name in names if (value := getattr(record, name)) is not None}
    yield _annotation(record.url, "bookmarking", record, target | {"label": record.title}, ours)
    for highlight in record.highlights:
        yield _annotation(
            f"{record.url} {highlight.id or highlight.exact}",
            "commenting" if highlight.note else "highlighting",
            highlight,
            {**target, "selector": _selectors(highlight)},
            {name: getattr(highlight, name) for name in ("id", "color", "anchor", "context")},
        )


def _annotation(
    name: str, motivation: str, about: Bookmark | Highlight, target: object, ours: object
) -> dict[str, Any]:
    bodies = [("commenting", about.note), *(("tagging", tag) for tag in about.tags)]
    annotation = {
        "id": uuid.uuid5(uuid.NAMESPACE_URL, name).urn,
        "type": "Annotation",
        "motivation": motivation,
        "created": about.created,
        "body": [
            {"type": "TextualBody", "purpose": purpose, "format": "text/plain", "value": value}
            for purpose, value in bodies
            if value
        ],
        "target": target,
        _OURS: ours,
    }
    return {key: value for key, value in annotation.items() if value}


def _selectors(highlight: Highlight) -> list[dict[str, Any]]:
    """The anchor's standard selectors; a quote always comes first."""
    quote: dict[str, Any] = {"type": "TextQuoteSelector"}
    others = []
    for selector in _objects(highlight.anchor.get("selectors"), "id"):
        if selector.get("type") == "TextQuoteSelector":
            quote |= selector
        elif selector.get("type") in ("TextPositionSelector", "CssSelector", "XPathSelector"):
            others.append(selector)
    if page := highlight.anchor.get("page"):
        others.append(
            {"type": "FragmentSelector", "conformsTo": _PDF_FRAGMENTS, "value": f"page={page}"}
        )
    return [quote | {"exact": highlight.exact}, *others]
