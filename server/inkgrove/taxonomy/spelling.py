"""Which spellings are one tag: "ad tech", "AdTech" and "ad-techs", but not "C" and "C++"."""

import re
import unicodedata
from functools import lru_cache

# Accents are dropped from Latin letters only; in other scripts a mark makes another letter.
_LATIN_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
# A leading dot (".net") and whatever stands between digits ("3.1", "31") carry meaning.
_SEPARATORS = re.compile(r"\0|(?<!\d)[\s_\-‐-―/:,()]+|[\s_\-‐-―/:,()]+(?!\d)|(?<=[^\d\s])\.|['’]")
_WORD_BREAKS = re.compile(r"[\s_\-‐-―/:,()]+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_PLURAL_OF_US = re.compile(r"..[^aeo]use$")

# Words whose final s is no plural, and whose stump is a tag with another meaning.
_NOT_PLURAL = frozenset(
    {"aids", "atlas", "blues", "canvas", "chaos", "goods", "https", "jeans", "lens", "mars",
     "news", "pandas", "rails", "series", "species", "windows"}
)  # fmt: skip
_NOUNS_IN_IE = ("cookie", "freebie", "movie", "selfie", "smoothie", "zombie", "calorie", "oldie")


def _fold(tag: str) -> str:
    if not tag.isascii():
        tag = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", tag).casefold())
        tag = unicodedata.normalize("NFC", tag)
    return tag.lower().strip().lstrip("#").replace("&", " and ")


def _singular(word: str) -> str:
    """An English singular, or at least a stump that singular and plural share."""
    if len(word) < 4 or word in _NOT_PLURAL:
        return word
    if word.endswith("ies") and len(word) > 4 and not word[:-1].endswith(_NOUNS_IN_IE):
        return word[:-3] + "y"
    if word[-1] == "s" and word[-2].isalpha() and not word.endswith(("ss", "ous", "sis", "ics")):
        word = word[:-1]
    if _PLURAL_OF_US.search(word):
        return word[:-2]  # "viruses" meets "virus", which has just lost its s.
    # "boxes" loses its e, so "cache" must too, to meet "caches".
    return word[:-1] if word.endswith(("che", "she", "sse", "xe")) else word


@lru_cache(maxsize=1 << 17)
def tag_key(tag: str) -> str:
    """The same string for all spellings of a tag."""
    return _singular(_SEPARATORS.sub("", _fold(tag))) or tag


def prefix_key(typed: str) -> str:
    """What the keys of tags that begin with `typed` begin with."""
    return _SEPARATORS.sub("", _fold(typed))


def tag_words(tag: str) -> list[str]:
    """The words of a tag, each in the singular."""
    return [
        _singular(word) for word in _WORD_BREAKS.split(_fold(_CAMEL_HUMP.sub(" ", tag))) if word
    ]


def is_unspaced(key: str) -> bool:
    """Whether it ends in Chinese, Japanese or Korean, where words run together."""
    return "\u2e80" <= key[-1:] <= "\ud7ff"
