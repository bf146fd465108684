"""Shows why a page was found: the matching words as they stand in it, and where."""

import re
from collections.abc import Iterator
from typing import Any

from inkgrove.library.search import words
from inkgrove.library.search.index import readable_address

_BEFORE, _AFTER = 60, 140
_CHUNK = 4_000


class Marker:
    def __init__(self) -> None:
        self._whole: set[str] = set()
        self._prefixes: tuple[str, ...] = ()
        self._unspaced: set[str] = set()

    def add(self, typed: str, whole: list[str], prefix: str | None) -> None:
        self._whole.update(whole)
        self._prefixes += (prefix,) if prefix else ()
        self._unspaced.update(filter(words.is_unspaced, words.WORD.findall(words.fold(typed))))

    def describe(self, view: dict[str, Any], text: str) -> dict[str, Any]:
        """`matches`, the best `highlight`, and a `snippet` when only other text matches."""
        best, most = None, 0
        matches = self._in(view["title"], view["note"], *view["tags"])
        for mark in view["highlights"]:
            found = self._in(mark.exact, mark.note, *mark.tags)
            matches |= found
            if len(found) > most:
                best, most = mark.id, len(found)

        snippet = ""
        if best is None:
            contexts = [(mark.id, mark.context) for mark in view["highlights"]]
            for id, source in [
                (None, view["note"]),
                *contexts,
                (None, view["description"]),
                (None, text),
            ]:
                if snippet := self._snippet(source):
                    best = id
                    matches |= self._in(snippet)
                    break
        matches = matches or self._in(readable_address(view["url"]))
        return {"matches": list(matches), "highlight": best, "snippet": snippet}

    def _in(self, *texts: str) -> dict[str, None]:
        return {word: None for text in texts for _, word in self._find(text)}

    def _find(self, text: str) -> Iterator[tuple[int, str]]:
        if not self._may_match(text):
            return
        for found in words.WORD.finditer(text):
            if words.is_unspaced(found[0]):
                for run in self._unspaced:
                    if (at := found[0].find(run)) >= 0:
                        yield found.start() + at, run
            elif any(
                word in self._whole or word.startswith(self._prefixes)
                for word in words.split(found[0])
            ):
                yield found.start(), found[0]

    def _may_match(self, text: str) -> bool:
        folded = words.fold(text)
        return any(word.rstrip("＋＃") in folded for word in self._whole)

    def _snippet(self, text: str) -> str:
        # A kept copy can be long, so only the stretches that may match are split into words.
        for chunk in re.finditer(rf".{{1,{_CHUNK}}}\S{{0,100}}", text, re.DOTALL):
            for at, _ in self._find(chunk[0]):
                start = max(chunk.start() + at - _BEFORE, 0)
                end = chunk.start() + at + _AFTER
                cut = " ".join(text[start:end].split())
                return ("…" if start else "") + cut + ("…" if end < len(text) else "")
        return ""
