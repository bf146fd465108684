"""General names for topics, for folders whose pages never say the obvious word.

Pages about sourdough and pasta seldom say "cooking". The vocabulary also settles the usual form
of the words that it knows ("databases", "macOS").
"""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from inkgrove.organize.text import words

Stems = tuple[str, ...]


@dataclass(frozen=True)
class Topic:
    text: str
    stems: Stems
    # Narrower topics and other words that point to this one.
    hints: tuple[Stems, ...] = ()


def stems_of(text: str, language: str) -> Stems:
    return tuple(word.stem for word in words(text, language) if word.stem)


@cache
def vocabulary(language: str) -> tuple[Topic, ...]:
    """The topics of a language; none if it has no vocabulary."""
    source = files(__package__) / "vocabulary" / f"{language}.txt"
    hints: dict[str, list[str]] = {}
    for line in source.read_text("utf-8").splitlines() if source.is_file() else []:
        if line and not line.startswith("#"):
            topic, _, rest = line.partition(":")
            narrower, _, others = rest.partition(";")
            hints.setdefault(topic, []).extend(_items(narrower) + _items(others))
            for text in _items(narrower):
                hints.setdefault(text, [])
    return tuple(
        Topic(text, stems_of(text, language), tuple(stems_of(hint, language) for hint in found))
        for text, found in hints.items()
    )


@cache
def topic_heads(language: str) -> frozenset[str]:
    """The last words of the topics, which are nouns whatever their endings suggest."""
    return frozenset(topic.text.split()[-1].lower() for topic in vocabulary(language))


def _items(listing: str) -> list[str]:
    return [item.strip() for item in listing.split(",") if item.strip()]
