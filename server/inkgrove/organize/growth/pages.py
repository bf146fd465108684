"""Bookmarks by id, with what they are about."""

from collections.abc import Collection, Iterable

import numpy as np

from inkgrove.organize import features
from inkgrove.organize.encoder import Encoder
from inkgrove.organize.rows import Floats, Rows
from inkgrove.organize.space import Space
from inkgrove.records import Bookmark


class Pages:
    """A whole library, or enough of one to tell its rare words from its common ones."""

    def __init__(
        self, bookmarks: dict[int, Bookmark], vectors: Floats | None, encoder: Encoder | None
    ) -> None:
        self.ids = list(bookmarks)
        self.index = {id: row for row, id in enumerate(self.ids)}
        self.bookmarks = list(bookmarks.values())
        self.vectors = vectors
        self.encoder = encoder
        self.space, self.rows = Space.fit(features.bags(self.bookmarks), vectors)

    def of(self, ids: Iterable[int]) -> Rows:
        return self.rows[np.array([self.index[id] for id in ids], int)]

    def sums(self, groups: Iterable[Collection[int]]) -> Rows:
        """One row for each group of bookmarks."""
        listed = [sorted(group) for group in groups]
        labels = np.repeat(np.arange(len(listed)), [len(group) for group in listed])
        return self.of(id for group in listed for id in group).sums(labels, len(listed))

    def pull(self, ids: list[int], group: Collection[int]) -> Floats:
        """Each bookmark's cosine with the sum of the *other* members of a group."""
        if not group:
            return np.zeros(len(ids))
        rows, total = self.of(ids), self.sums([group])
        products = rows.similarity(total)[:, 0]
        own = rows.norms() ** 2 * np.array([id in group for id in ids])
        rest = total.norms() ** 2 - 2 * products + own
        squares = np.where(own > 0, rest, total.norms() ** 2)
        pulls: Floats = (products - own) / np.sqrt(np.maximum(squares, 0.01))
        return pulls

    def titles(self, texts: list[str]) -> Rows:
        """Rows for bare texts, such as folder names."""
        named = [Bookmark(url="", title=text) for text in texts]
        # Some real pages go along, because a word or two do not show their language.
        bags = list(features.bags(named + self.bookmarks[:50]))[: len(named)]
        return self.space.embed(bags, self.encoder.encode(texts) if self.encoder else None)
