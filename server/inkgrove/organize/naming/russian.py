"""Puts a Russian phrase into the nominative, which its pages may never use."""

from functools import cache
from typing import Any

from inkgrove.organize.text.languages import script_language

_PROPER = {"Name", "Surn", "Patr", "Geox", "Orgn", "Abbr", "Trad"}
_ADJECTIVES = ("ADJF", "PRTF")


def nominative(words: list[str]) -> list[str] | None:
    """Gives "нейронных сетей" as "нейронные сети"; None for words that are no noun phrase.

    A noun phrase is any adjectives, a noun, and then only words in the genitive. Words in other
    scripts stay as they are.
    """
    own = [word for word in words if script_language(word) == "ru"]
    if not own:
        return words
    if not (inflected := _nominative(own)):
        return None
    return [inflected.pop(0) if word in own else word for word in words]


def _nominative(words: list[str]) -> list[str] | None:
    at = next((i for i, word in enumerate(words) if _parse(word)[0].tag.POS == "NOUN"), None)
    if at is None or not all(_is_genitive(word) for word in words[at + 1 :]):
        return None
    head = _parse(words[at])[0]
    number = head.tag.number
    agreement = set(filter(None, ["nomn", number, number == "sing" and head.tag.gender]))
    forms = [_adjective(word, agreement) for word in words[:at]] + [head.inflect({"nomn"})]
    if not all(forms):
        return None
    written = [form.word for form in forms] + words[at + 1 :]
    if _PROPER & head.tag.grammemes or not head.is_known:
        written[at] = written[at].upper() if words[at].isupper() else _cased(written[at], words[at])
    return written


def _cased(word: str, like: str) -> str:
    return word.capitalize() if like[0].isupper() else word


def _adjective(word: str, agreement: set[str]) -> Any:
    reading = next((found for found in _parse(word) if found.tag.POS in _ADJECTIVES), None)
    return reading and reading.inflect(agreement)


def _is_genitive(word: str) -> bool:
    return any(reading.tag.case == "gent" for reading in _parse(word))


def _parse(word: str) -> Any:
    return _analyzer().parse(word)


@cache
def _analyzer() -> Any:
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()
