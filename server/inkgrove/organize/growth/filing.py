"""Puts new and reworded bookmarks into the folders that exist."""

from collections.abc import Collection, Iterator

import numpy as np

from inkgrove.organize.growth.layout import ROOT, Layout
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.growth.profiles import Magnets, typical

# Cosines with a folder. Under the first a page has nothing to do with it; over the second it is
# at home there. Stems alone give lower figures than stems and meaning together.
STRANGE = {True: 0.12, False: 0.02}
AT_HOME = {True: 0.27, False: 0.12}
# How much better another folder must be before a bookmark leaves its own.
REFILE_MARGIN = 0.1
MOST_UNFILED = 0.04

SHORTLIST = 10
EXAMPLES = 40
RIDGE = 0.7

# Folders with their cosines, the best first.
Ranking = dict[int, float]


def rankings(pages: Pages, magnets: Magnets, ids: list[int]) -> Iterator[tuple[int, Ranking]]:
    """Each bookmark's likeliest folders."""
    for start in range(0, len(ids), 1000):
        part = ids[start : start + 1000]
        for id, scores in zip(part, pages.of(part).similarity(magnets.rows), strict=True):
            ranking: Ranking = {}
            for best in np.argsort(-scores, kind="stable")[:SHORTLIST]:
                ranking.setdefault(magnets.folders[best], float(scores[best]))
            yield id, ranking


def file(layout: Layout, pages: Pages, magnets: Magnets, ids: list[int]) -> list[int]:
    """Files these unpinned bookmarks. Returns the new ones that are like nothing else."""
    meaning, waiting = pages.vectors is not None, set(ids)
    profiled = set(magnets.folders)
    strangers, unfiled = [], layout.counts[ROOT] - len(layout.members[ROOT] & waiting)
    for id, ranking in rankings(pages, magnets, ids):
        # The top level draws only what is much like the pages that the user put there.
        if ranking.get(ROOT, 1) < AT_HOME[meaning]:
            del ranking[ROOT]
        score, here = max(ranking.values(), default=0.0), layout.place[id]
        if here != ROOT:
            better = max(ranking.get(here, 0) + REFILE_MARGIN, AT_HOME[meaning])
            if here in profiled and score > better:
                layout.put([id], _best(layout, pages, id, ranking, waiting))
            continue
        if score >= STRANGE[meaning]:
            target = _best(layout, pages, id, ranking, waiting)
        else:
            strangers.append(id)
            target = _shelter(layout, ranking, crowded=unfiled + 1 > MOST_UNFILED * layout.total)
        unfiled += target == ROOT
        layout.put([id], target)
        if score < AT_HOME[meaning]:
            layout.loose.add(id)
    return strangers


def needs_examples(layout: Layout, ranking: Ranking) -> bool:
    """The user's folders follow the user's own logic, which an average can miss."""
    return len(ranking) > 1 and next(iter(ranking)) in layout.fences


def _best(layout: Layout, pages: Pages, id: int, ranking: Ranking, waiting: Collection[int]) -> int:
    nearest = next(iter(ranking))
    if not needs_examples(layout, ranking):
        return nearest
    examples = {folder: typical(layout, folder, waiting)[-EXAMPLES:] for folder in ranking}
    if not examples[nearest]:
        return nearest
    # Ridge regression, in its dual form, learns what tells these few folders apart.
    labels = np.repeat(np.arange(len(examples)), [len(group) for group in examples.values()])
    rows = pages.of([*(example for group in examples.values() for example in group), id])
    kernel = rows.similarity(rows)
    weights = np.linalg.solve(kernel[:-1, :-1] + RIDGE * np.eye(len(labels)), kernel[-1, :-1])
    votes = np.bincount(labels, weights, len(examples)) + np.array(list(ranking.values()))
    return list(ranking)[int(votes.argmax())]


def _shelter(layout: Layout, ranking: Ranking, crowded: bool) -> int:
    """Where a stranger waits for company: in the user's own folders only if it has to."""
    for folder, score in ranking.items():
        if layout.fence(folder) == ROOT and (score > 0 or crowded):
            return folder
    return next(iter(ranking), ROOT) if crowded and layout.total * MOST_UNFILED >= 2 else ROOT
