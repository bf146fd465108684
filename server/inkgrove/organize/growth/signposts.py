"""Judges whether the names on the way to a folder would lead a reader to some pages."""

from collections.abc import Collection

import numpy as np

from inkgrove.organize.growth.layout import Layout
from inkgrove.organize.growth.pages import Pages

SAMPLE = 1000
# How much more like a name than the library's usual page its own must be, in standard deviations.
LEAST_LEAD = 0.3


class Signposts:
    """Knows the names that the folders have now. One that is chosen later will suit its pages."""

    def __init__(self, layout: Layout, pages: Pages) -> None:
        self._layout, self._pages = layout, pages
        names = sorted({folder.name for folder in layout.folders.values()} - {""})
        self._numbers = {name: number for number, name in enumerate(names)}
        self._rows = pages.titles(names)
        cosines = self._rows.similarity(pages.of(pages.ids[:: len(pages.ids) // SAMPLE + 1]))
        self._least = cosines.mean(axis=1) + LEAST_LEAD * cosines.std(axis=1)

    def lead_to(self, folder: int, bookmarks: Collection[int]) -> bool:
        """Whether the folder's name suits these pages, and so do the automatic ones above it."""
        layout = self._layout
        way = [layout.folders[id].name for id in layout.lineage(folder) if id not in layout.held]
        numbers = np.array([self._numbers[name] for name in way if name], int)
        totals = self._rows[numbers].similarity(self._pages.sums([bookmarks]))[:, 0]
        return bool((totals / len(bookmarks) >= self._least[numbers]).all())
