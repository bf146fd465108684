"""Puts new and reworded bookmarks into the folders that exist."""

import numpy as np

from inkgrove.organize.growth.layout import ROOT, Layout
from inkgrove.organize.growth.learning import Ranking, learned_choices
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.growth.profiles import Magnets

# Cosines with a folder, with and without meaning. Under the first a page has nothing to do with
# the folder; over the second it is at home there.
STRANGE = {True: 0.12, False: 0.02}
AT_HOME = {True: 0.27, False: 0.12}
# How much better another folder must be before a bookmark leaves its own.
REFILE_MARGIN = 0.1
MOST_UNFILED = 0.04
SHORTLIST = 20
# From this size on, a library that the user has sorted is taken to have a folder for everything.
ESTABLISHED = 100


def rankings(pages: Pages, magnets: Magnets, ids: list[int]) -> dict[int, Ranking]:
    """Each bookmark's likeliest folders."""
    found: dict[int, Ranking] = {}
    for start in range(0, len(ids), 1000):
        part = ids[start : start + 1000]
        for id, scores in zip(part, pages.of(part).similarity(magnets.rows), strict=True):
            ranking = found.setdefault(id, {})
            for best in np.argsort(-scores, kind="stable")[:SHORTLIST]:
                ranking.setdefault(magnets.folders[best], float(scores[best]))
            # The top level draws only what is much like the pages that the user put there.
            if ranking.get(ROOT, 1) < AT_HOME[pages.has_meaning]:
                del ranking[ROOT]
    return found


def file(layout: Layout, pages: Pages, magnets: Magnets, ids: list[int]) -> list[int]:
    """Files these unpinned bookmarks. Returns the new ones that are like nothing else."""
    strange, at_home = STRANGE[pages.has_meaning], AT_HOME[pages.has_meaning]
    ranked = rankings(pages, magnets, ids)
    learned = learned_choices(layout, pages, ranked)
    profiled = set(magnets.folders)
    fenced = sum(layout.counts[id] for id in layout.fences)
    established = fenced >= max(ESTABLISHED, layout.total / 2)
    strangers, unfiled = [], layout.counts[ROOT] - len(layout.members[ROOT].intersection(ids))
    for id, ranking in ranked.items():
        score, here = max(ranking.values(), default=0.0), layout.place[id]
        target = learned.get(id, next(iter(ranking), ROOT))
        if here != ROOT:
            better = max(ranking.get(here, 0) + REFILE_MARGIN, at_home)
            if here in profiled and score > better:
                layout.put([id], target)
            continue
        least = strange
        if layout.fence(target) != ROOT and not established:
            # A wrong page is more of a nuisance in a folder of the user's, above all an empty one.
            least = (strange + at_home) / 2 if layout.counts[target] else at_home
        if score < least:
            strangers.append(id)
            crowded = layout.total >= ESTABLISHED and unfiled + 1 > MOST_UNFILED * layout.total
            if not (established and (score > 0 or crowded)):
                target = _shelter(layout, ranking, crowded)
        unfiled += target == ROOT
        layout.put([id], target)
        if score < at_home:
            layout.loose.add(id)
    return strangers


def _shelter(layout: Layout, ranking: Ranking, crowded: bool) -> int:
    """Where a stranger waits for company: in the user's own folders only if it has to."""
    for folder, score in ranking.items():
        if layout.fence(folder) == ROOT and (score > 0 or layout.counts[ROOT] > 1):
            return folder
    return next(iter(ranking), ROOT) if crowded else ROOT
