"""General names for topics, for folders whose pages never say the obvious word.

Pages about sourdough and pasta seldom say "cooking". The vocabulary also settles the usual form
of the words that it knows ("databases", "macOS").
"""

from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.resources import files

from inkgrove.organize.text import words
from inkgrove.organize.text.stopwords import word_set

# The vocabulary of names that are the same in every language.
NAMES = "names"
# In lower case these are not the names that they spell.
EVERYDAY_WORDS = word_set("""
    angular azure bash blender chrome dart elixir excel flask flutter latex lisp markdown rails
    react rest ruby rust swift tailwind unity windows
""")


@dataclass(frozen=True)
class Topic:
    text: str
    narrower: list[str] = field(default_factory=list)
    # The narrower topics, and other words that point to this one.
    hints: list[str] = field(default_factory=list)


@lru_cache(maxsize=16_384)
def stems_of(text: str, language: str) -> tuple[str, ...]:
    return tuple(word.stem for word in words(text, language) if word.stem)


@cache
def vocabulary(language: str) -> list[Topic]:
    """The topics of a language."""
    topics: dict[str, Topic] = {}
    for line in _lines(language):
        text, _, rest = line.partition(":")
        narrower, _, others = rest.partition(";")
        topic = topics.setdefault(text, Topic(text))
        topic.narrower.extend(_items(narrower))
        topic.hints.extend(_items(f"{narrower},{others}"))
        for text in _items(narrower):
            topics.setdefault(text, Topic(text))
    return list(topics.values())


@cache
def names() -> list[Topic]:
    """Well-known names. A folder gets one only if its pages say it: none is ever guessed."""
    return [Topic(text) for line in _lines(NAMES) for text in _items(line)]


@cache
def usual_spellings() -> dict[str, str]:
    """The well-known names that can be nothing else, by their lower case."""
    spellings = {name.text.lower(): name.text for name in names()}
    return {lower: text for lower, text in spellings.items() if lower not in EVERYDAY_WORDS}


@cache
def topic_heads(language: str) -> frozenset[str]:
    """The last words of the topics, which are nouns whatever their endings suggest."""
    return frozenset(topic.text.split()[-1].lower() for topic in vocabulary(language) + names())


def _lines(name: str) -> list[str]:
    source = files(__package__) / "vocabulary" / f"{name}.txt"
    lines = source.read_text("utf-8").splitlines() if source.is_file() else []
    return [line for line in lines if line and not line.startswith("#")]


def _items(listing: str) -> list[str]:
    return [item.strip() for item in listing.split(",") if item.strip()]
