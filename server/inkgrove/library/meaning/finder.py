"""Finds the pages that are about a query, or about the same thing as another page."""

import sqlite3

import numpy as np

from inkgrove.library.database import snapshot
from inkgrove.library.meaning import Hits
from inkgrove.library.meaning.index import Index
from inkgrove.library.organizer import loading
from inkgrove.library.organizer.models import Models
from inkgrove.library.organizer.state import State
from inkgrove.library.organizer.vectors import stored_vectors
from inkgrove.organize.encoder import ENGLISH, MULTILINGUAL
from inkgrove.organize.growth.pages import Pages

# The least cosine between a query and a page that is about it. Each model has its own scale.
ABOUT = {ENGLISH: 0.35, MULTILINGUAL: 0.65}
# Hits that are this much worse than the best one only pad the list.
BEHIND_BEST = 0.2
# The least cosine between related pages, with and without meaning.
RELATED = {True: 0.15, False: 0.06}
_CANDIDATES = 100
_SAMPLE = 300


class Finder:
    def __init__(self) -> None:
        self._models = Models()
        self._index: Index | None = None

    def search(self, db: sqlite3.Connection, query: str, limit: int) -> Hits:
        encoder = self._models.get(State.read(db).model)
        if encoder is None or not query.strip():
            return []
        index = self._current(db, encoder.name)
        scores = index.scores(encoder.encode([query])[0])
        hits = index.best(db, scores, limit)
        least = max(ABOUT[encoder.name], max(hits.values(), default=0) - BEHIND_BEST)
        return [(id, score) for id, score in hits.items() if score >= least]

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
            vectors = np.array([vector for _, vector in stored.values()], np.float32)
        pages = Pages(bookmarks, vectors, None)
        scores = pages.of([id]).similarity(pages.rows)[0].tolist()
        hits = sorted(zip(pages.ids, scores, strict=True), key=lambda hit: -hit[1])
        return [hit for hit in hits if hit[0] != id and hit[1] >= RELATED[bool(stored)]][:limit]

    def _current(self, db: sqlite3.Connection, model: str) -> Index:
        if self._index is None or self._index.model != model:
            self._index = Index(model)
        self._index.refresh(db)
        return self._index
