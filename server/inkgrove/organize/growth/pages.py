"""Bookmarks by id, with what they are about."""

from collections.abc import Collection, Iterable
from dataclasses import replace

import numpy as np

from inkgrove.organize import features
from inkgrove.organize.encoder import Encoder
from inkgrove.organize.rows import Floats, Rows
from inkgrove.organize.space import Space, world
from inkgrove.organize.tree import Node
from inkgrove.records import Bookmark

# Likeness is measured from the library's average page, which leaves a library's main subject with
# little in common. That is good for dividing it, but filing must still recognize that subject: so
# the average also counts this many pages on every subject.
WORLD_WEIGHT = 40
SELF_SUFFICIENT = 2_000


class Pages:
    """A whole library, or enough of one to tell its rare words from its common ones."""

    def __init__(
        self, bookmarks: dict[int, Bookmark], vectors: Floats | None, encoder: Encoder | None
    ) -> None:
        # In the order that makes the tree the same, whatever order the pages were saved in.
        ids, order = list(bookmarks), features.fixed_order(list(bookmarks.values()))
        vectors = None if vectors is None else vectors[order]
        self.ids = [ids[row] for row in order]
        self.index = {id: row for row, id in enumerate(self.ids)}
        self.bookmarks = [bookmarks[id] for id in self.ids]
        self.vectors = vectors
        self.has_meaning = vectors is not None
        self.encoder = encoder
        if encoder is None or len(self.ids) > SELF_SUFFICIENT:
            self.space, self.rows = Space.fit(features.bags(self.bookmarks), vectors, encoder)
            self._fitted = self.rows
            return
        bags = list(features.bags(self.bookmarks))
        space, self._fitted = Space.fit(bags, vectors, encoder)
        share = WORLD_WEIGHT / (WORLD_WEIGHT + len(bags))
        self.space = replace(space, mean=share * world(encoder) + (1 - share) * space.mean)
        self.rows = self.space.embed(bags, vectors)

    def grouped(self, ids: list[int], depth: int) -> Node:
        """These bookmarks' tree, as if they were organized at once. Its members are ids."""
        from inkgrove.organize.grouping import group  # Filing a page does without its imports.

        whole = ids == self.ids
        root = group(self._fitted if whole else self._fitted[[self.index[id] for id in ids]], depth)
        return root.renumbered(ids)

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
