"""Splits text into search words. The index and the query share this, so they always agree."""

import re
import unicodedata

# Scripts that do not mark where a word ends (and Hangul, whose endings attach to the word).
UNSPACED = "\u0e00-\u0eff\u3005\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7af"
# Combining marks belong to their word: Latin accents, Hebrew and Arabic points, Indic vowels.
_MARKS = "\u0300-\u036f\u05b0-\u05bd\u064b-\u0652\u0900-\u0963\u0966-\u0dff"
# A closing "++" or "#" is part of the word, so that C, C++ and C# stay apart.
WORD = re.compile(rf"[{UNSPACED}]+|(?:[^\W_{UNSPACED}]|[{_MARKS}])+(?:(?:\+\+|#)(?![^\W\d]))?")

_ASCII_WORD = re.compile(r"[a-z0-9]+")
_UNSPACED = re.compile(f"[{UNSPACED}]")
# Й is a letter of its own, which the Russian stemmer needs.
_ACCENTS = re.compile("(?<!и)[\u0300-\u036f]|[\u05b0-\u05bd\u064b-\u0652\u00ad]")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def fold(text: str) -> str:
    """Without case, accents, ligatures or width."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


def is_unspaced(word: str) -> bool:
    return _UNSPACED.match(word) is not None


def split(text: str) -> list[str]:
    """Unspaced text gives a word at each character: it and the next, or the last one alone."""
    text = fold(text)
    if text.isascii() and "#" not in text and "++" not in text:
        return _ASCII_WORD.findall(text)
    words = []
    for word in WORD.findall(text):
        if is_unspaced(word):
            words += [word[at : at + 2] for at in range(len(word))]
        else:
            # The index takes any character outside ASCII as a letter.
            words.append(word.replace("+", "＋").replace("#", "＃"))
    return words
