"""Finds the pages that are about a query, or about the same thing as another page."""

import sqlite3
from functools import lru_cache
from random import Random
from string import ascii_lowercase

import numpy as np

from inkgrove.library.backup import RESTORED
from inkgrove.library.database import get_meta, library_id, snapshot
from inkgrove.library.meaning import Hits
from inkgrove.library.meaning.index import Index
from inkgrove.library.organizer import loading
from inkgrove.library.organizer.models import Models
from inkgrove.library.organizer.state import State
from inkgrove.library.organizer.vectors import stored_vectors
from inkgrove.organize import features
from inkgrove.organize.encoder import ABOUT, ENGLISH, MULTILINGUAL, WIDTH, Encoder, first_of
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.rows import Floats
from inkgrove.records import Bookmark

# Random letters are much like odd product names, so a query this near to them is not looked up.
GIBBERISH = {ENGLISH: 0.5, MULTILINGUAL: 0.805}
# Hits that are this much worse than the best one only pad the list.
BEHIND_BEST = 0.25
# What a page gains by having all of the query's words.
WORDS_WEIGHT = 0.2
# The least cosine between related pages, with and without meaning.
RELATED = {True: 0.15, False: 0.06}
_CANDIDATES = 100
_RERANKED = 50
_SAMPLE = 300


class Finder:
    def __init__(self) -> None:
        self._models = Models()
        self._index: Index | None = None
        self._source: object = None

    def search(self, db: sqlite3.Connection, query: str, limit: int) -> Hits:
        model = State.read(db).model
        encoder = self._encoder(model)
        if not model or not encoder or not query.strip():
            return []
        vector = encoder.encode([query])[0]
        if vector @ _gibberish(encoder) > GIBBERISH[encoder.name]:
            return []
        index = self._current(db, model)
        near = index.best(db, index.scores(vector), max(limit, _RERANKED))
        shared = _shared_words(db, query, [id for id in near if near[id] >= ABOUT[encoder.name]])
        scores = {id: near[id] + WORDS_WEIGHT * share for id, share in shared.items()}
        least = max(scores.values(), default=0) - BEHIND_BEST
        hits = sorted(scores.items(), key=lambda hit: -hit[1])
        return [hit for hit in hits if hit[1] >= least][:limit]

    def related(self, db: sqlite3.Connection, id: int, limit: int) -> Hits:
        """Likely pages are gathered cheaply, and then compared as filing would compare them."""
        with snapshot(db):
            row = db.execute("SELECT folder_id FROM bookmarks WHERE id = ?", (id,)).fetchone()
            if row is None:
                return []
            ids = [id, *loading.newest_in(db, row[0] or 0, _CANDIDATES)]
            model = State.read(db).model
            if model and (own := stored_vectors(db, [id], model)):
                index = self._current(db, model)
                ids += index.best(db, index.scores(own[id][1]), _CANDIDATES)
            else:
                model = None
            bookmarks = loading.read_bookmarks(db, ids + loading.sample_ids(db, _SAMPLE))
            stored = stored_vectors(db, list(bookmarks), model) if model else None
        if id not in bookmarks:
            return []
        vectors = None
        if stored:
            bookmarks = {other: bookmarks[other] for other in stored}
            vectors = np.array([vector[:WIDTH] for _, vector in stored.values()], np.float32)
        pages = Pages(bookmarks, vectors, self._encoder(model))
        scores = pages.of([id]).similarity(pages.rows)[0].tolist()
        hits = sorted(zip(pages.ids, scores, strict=True), key=lambda hit: -hit[1])
        least = RELATED[pages.has_meaning]
        return [(other, score) for other, score in hits if other != id and score >= least][:limit]

    def _encoder(self, model: str | None) -> Encoder | None:
        """One model of a pair is enough to find things, and is ready twice as soon."""
        return self._models.get(model and first_of(model))

    def _current(self, db: sqlite3.Connection, model: str) -> Index:
        source = model, library_id(db), get_meta(db, RESTORED)
        if self._index is None or self._source != source:
            self._index, self._source = Index(model), source
        self._index.refresh(db)
        return self._index


def _shared_words(db: sqlite3.Connection, query: str, ids: list[int]) -> dict[int, float]:
    """The share of the query's stems that each page has. One that few pages have counts most."""
    found = loading.read_bookmarks(db, ids)
    *bags, asked = features.bags([*found.values(), Bookmark(url="", title=query)])
    rarity = {stem: 1 / max(sum(stem in bag for bag in bags), 1) for stem in asked}
    whole = sum(rarity.values()) or 1
    return {
        id: sum(rarity[stem] for stem in asked.keys() & bag.keys()) / whole
        for id, bag in zip(found, bags, strict=True)
    }


@lru_cache(maxsize=2)
def _gibberish(encoder: Encoder) -> Floats:
    """The direction that strings of random letters have in common."""
    chance = Random(0)
    texts = ["".join(chance.choices(ascii_lowercase, k=4 + n % 9)) for n in range(40)]
    total = encoder.encode_built_in(texts).sum(axis=0)
    direction: Floats = total / np.linalg.norm(total)
    return direction
