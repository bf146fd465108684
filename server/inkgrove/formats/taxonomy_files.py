"""Writes a tag tree as indented text, JSONL, SKOS in Turtle, or Graphviz DOT."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import quote

import msgspec

from inkgrove.taxonomy.tree import TagRecord, walk

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def _one_line(text: str) -> str:
    return _CONTROLS.sub(" ", text)


def _text(records: Sequence[TagRecord]) -> Iterator[str]:
    for depth, record in walk(records):
        line = f"{'  ' * depth}{record.tag} ({record.count})"
        if record.aliases:
            line += f"  = {', '.join(record.aliases)}"
        if record.other_parents:
            line += f"  [also under {', '.join(record.other_parents)}]"
        yield _one_line(line)


def _jsonl(records: Sequence[TagRecord]) -> Iterator[str]:
    return (msgspec.json.encode(record).decode() for _, record in walk(records))


def _skos(records: Sequence[TagRecord]) -> Iterator[str]:
    def concept(tag: str) -> str:
        return f"<urn:inkgrove:tag:{quote(tag, safe='')}>"

    def literal(text: str) -> str:
        # Every escape in a JSON string means the same in Turtle.
        return msgspec.json.encode(text).decode()

    scheme = "<urn:inkgrove:tags>"
    yield "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n"
    yield f'{scheme} a skos:ConceptScheme ;\n    skos:prefLabel "Tags" .'
    for _, record in walk(records):
        facts = [
            "a skos:Concept",
            f"skos:inScheme {scheme}",
            f"skos:prefLabel {literal(record.tag)}",
            *(f"skos:altLabel {literal(alias)}" for alias in record.aliases),
            *(f"skos:broader {concept(parent)}" for parent in record.parents),
        ]
        if record.parent is None:
            facts.append(f"skos:topConceptOf {scheme}")
        yield f"\n{concept(record.tag)} " + " ;\n    ".join(facts) + " ."


def _dot(records: Sequence[TagRecord]) -> Iterator[str]:
    ordered = [record for _, record in walk(records)]
    node = {record.tag: f"t{number}" for number, record in enumerate(ordered)}
    yield 'digraph tags {\n  rankdir=LR;\n  node [shape=box, style=rounded, fontname="sans-serif"];'
    for record in ordered:
        # Graphviz reads backslash escapes and HTML entities even inside quotation marks.
        label = re.sub(r'["\\]', r"\\\g<0>", _one_line(record.tag)).replace("&", "&amp;")
        yield f'  {node[record.tag]} [label="{label}"];'
        for place, parent in enumerate(record.parents):
            yield f"  {node[parent]} -> {node[record.tag]}{' [style=dashed]' if place else ''};"
    yield "}"


@dataclass(frozen=True)
class TreeFormat:
    suffix: str
    media_type: str
    lines: Callable[[Sequence[TagRecord]], Iterator[str]]

    def write(self, records: Sequence[TagRecord]) -> str:
        return "".join(line + "\n" for line in self.lines(records))


TREE_FORMATS = {
    "text": TreeFormat(".txt", "text/plain", _text),
    "jsonl": TreeFormat(".jsonl", "application/jsonl", _jsonl),
    "skos": TreeFormat(".ttl", "text/turtle", _skos),
    "dot": TreeFormat(".dot", "text/vnd.graphviz", _dot),
}
