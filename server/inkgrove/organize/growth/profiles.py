"""What a folder is about, in a form that is small enough to store."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from heapq import nlargest
from math import hypot
from typing import NamedTuple

import numpy as np

from inkgrove.organize.features import Bag
from inkgrove.organize.growth.layout import ROOT, Layout
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.rows import Floats, Rows

STEMS_KEPT = 120
# A folder of the user's with fewer bookmarks than this is also known by its name.
FEW = 3
# A name is so much shorter than a page that the two are never very alike.
NAME_BOOST = 1.6


class Profile(NamedTuple):
    """The average bookmark of a folder. It holds in any space, however the library grows."""

    bag: Bag
    vector: Floats | None


class Magnets(NamedTuple):
    """Rows that draw bookmarks into folders. A folder may have two: its profile and its name."""

    folders: list[int]
    rows: Rows


def summarize(bags: Sequence[Bag], vectors: Floats | None) -> Profile:
    total: Bag = defaultdict(float)
    for bag in bags:
        length = hypot(*bag.values())
        for stem, weight in bag.items():
            total[stem] += weight / length
    kept = {stem: total[stem] for stem in nlargest(STEMS_KEPT, total, key=total.__getitem__)}
    return Profile(kept, None if vectors is None else vectors.mean(axis=0))


def from_profiles(layout: Layout, pages: Pages, profiles: dict[int, Profile]) -> Magnets:
    folders = [id for id in profiles if id == ROOT or id in layout.folders]
    vectors = None
    if pages.vectors is not None:
        vectors = np.array([profiles[id].vector for id in folders], np.float32)
        vectors = vectors.reshape(len(folders), pages.vectors.shape[1])
    rows = pages.space.embed((profiles[id].bag for id in folders), vectors)
    return _with_names(layout, pages, folders, rows)


def from_members(layout: Layout, pages: Pages, waiting: Collection[int]) -> Magnets:
    """For when the whole library is at hand. Bookmarks that are `waiting` have no say."""
    groups = {id: typical(layout, id, waiting) for id in (ROOT, *layout.folders)}
    groups = {id: group for id, group in groups.items() if group}
    return _with_names(layout, pages, list(groups), pages.sums(groups.values()).unit())


def typical(layout: Layout, folder: int, waiting: Collection[int]) -> list[int]:
    """The known bookmarks that show what belongs in a folder."""
    return [
        id
        for id in sorted(layout.members[folder])
        if id in layout.pinned or not (folder == ROOT or id in layout.loose or id in waiting)
    ]


def _with_names(layout: Layout, pages: Pages, folders: list[int], rows: Rows) -> Magnets:
    bare = [
        id
        for id, folder in layout.folders.items()
        if folder.pinned and layout.counts[id] < FEW and not layout.children[id]
    ]
    if not bare:
        return Magnets(folders, rows)
    names = pages.titles([layout.folders[id].name for id in bare])
    return Magnets(folders + bare, Rows.stack([rows, names.scaled(np.full(len(bare), NAME_BOOST))]))
