"""Gives a new interest a folder of its own."""

from collections import Counter

import numpy as np

from inkgrove.organize.growth import shape
from inkgrove.organize.growth.filing import STRANGE
from inkgrove.organize.growth.layout import ROOT, Layout
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.growth.profiles import Magnets

LOOSE_CONSIDERED = 300
LEAST_PAGES = 3
# It takes more to overrule the user's own folders.
LEAST_FROM_FENCES = 5
# The mean cosine between pages on one subject, with and without meaning.
ALIKE = {True: 0.25, False: 0.12}
# How many pages may have a folder to themselves while they wait for company.
MOST_SEEDLINGS = 3


def gather(layout: Layout, pages: Pages, magnets: Magnets, arrivals: list[int]) -> None:
    """Loose bookmarks that have more in common with each other than with any folder get one."""
    pool = sorted(layout.loose)[-LOOSE_CONSIDERED:]
    seeds = [pool.index(id) for id in set(arrivals).intersection(pool)]
    if not seeds or len(pool) < LEAST_PAGES:
        return
    rows = pages.of(pool)
    alike, least = rows.similarity(rows), ALIKE[pages.has_meaning]
    free = np.ones(len(pool), bool)
    for seed in sorted(seeds, key=lambda seed: (-np.count_nonzero(alike[seed] > least), seed)):
        if not free[seed]:
            continue
        group, left = [seed], free.copy()
        left[seed] = False
        while (ties := alike[group].mean(axis=0) * left).max() >= least:
            group.append(int(ties.argmax()))
            left[group[-1]] = False
        if len(group) >= LEAST_PAGES and _found(layout, pages, magnets, [pool[i] for i in group]):
            free = left


def plant(layout: Layout, strangers: list[int]) -> None:
    """A page that is like nothing else starts a folder, rather than spoil one, if there is room."""
    for id in strangers:
        seedlings = sum(
            layout.counts[top] < LEAST_PAGES and not layout.children[top]
            for top in layout.automatic(ROOT)
        )
        room = shape.has_room(layout, ROOT) and shape.may_add_folder(layout)
        if id in layout.loose and room and seedlings < MOST_SEEDLINGS:
            layout.put([id], layout.create(ROOT))


def _found(layout: Layout, pages: Pages, magnets: Magnets, group: list[int]) -> bool:
    """Makes the group's folder: beside the folder that it is like, or else at the top."""
    fenced = sum(layout.place[id] in layout.fences for id in group)
    if 2 * fenced > len(group) and len(group) < LEAST_FROM_FENCES:
        return False
    ties = pages.of(group).similarity(magnets.rows).mean(axis=0)
    tie = ties.max(initial=0)
    if pages.pull(group, group).mean() < 2 * tie or not shape.may_add_folder(layout):
        return False
    top = ROOT
    if tie > 1.5 * STRANGE[pages.has_meaning]:
        ((usual, _),) = Counter(layout.place[id] for id in group).most_common(1)
        top = layout.folders[usual].parent if usual != ROOT else ROOT
    parent = shape.room_under(layout, pages, group, top)
    if parent is not None:
        layout.put(group, layout.create(parent))
    return parent is not None
