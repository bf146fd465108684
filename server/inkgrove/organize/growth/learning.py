"""Learns what tells the user's own folders apart. They follow a logic that averages can miss."""

from collections.abc import Iterator

import numpy as np

from inkgrove.organize.growth.layout import ROOT, Layout
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.growth.profiles import typical
from inkgrove.organize.rows import Rows

EXAMPLES_A_FOLDER = 80
EXAMPLES_AT_ONCE = 2_500
RIDGE = 0.35
# Beside the regression's vote: a page's cosine with the folder's profile, and with its name.
PROFILE_VOTE = 0.7
NAME_VOTE = 0.3

# Folders with their cosines, the best first.
Ranking = dict[int, float]


def needs_examples(layout: Layout, ranking: Ranking) -> bool:
    return len(ranking) > 1 and next(iter(ranking)) in layout.fences


def learned_choices(layout: Layout, pages: Pages, ranked: dict[int, Ranking]) -> dict[int, int]:
    """The best folder for each of these bookmarks that is nearest to one of the user's."""
    ids = [id for id, ranking in ranked.items() if needs_examples(layout, ranking)]
    folders = {folder for id in ids for folder in ranked[id]}
    examples = {id: typical(layout, id, ranked)[-EXAMPLES_A_FOLDER:] for id in folders}
    # A folder with no examples was ranked by its name, and there is nothing to learn about it.
    ids = [id for id in ids if examples[next(iter(ranked[id]))]]
    choices = {}
    for batch, rivals in _batches(ids, ranked, examples):
        votes = _votes(layout, pages, batch, {folder: examples[folder] for folder in rivals})
        for id, row in zip(batch, votes.tolist(), strict=True):
            vote = dict(zip(rivals, row, strict=True))
            totals = {at: vote[at] + PROFILE_VOTE * cosine for at, cosine in ranked[id].items()}
            choices[id] = max(totals, key=totals.__getitem__)
    return choices


def _batches(
    ids: list[int], ranked: dict[int, Ranking], examples: dict[int, list[int]]
) -> Iterator[tuple[list[int], list[int]]]:
    """Bookmarks with the folders that compete for them, as many as one regression can take."""
    batch: list[int] = []
    rivals: set[int] = set()
    size = 0
    for id in sorted(ids, key=lambda id: next(iter(ranked[id]))):
        size += sum(len(examples[folder]) for folder in ranked[id].keys() - rivals)
        batch.append(id)
        rivals.update(ranked[id])
        if max(size, len(batch)) >= EXAMPLES_AT_ONCE:
            yield batch, sorted(rivals)
            batch, rivals, size = [], set(), 0
    if batch:
        yield batch, sorted(rivals)


def _votes(
    layout: Layout, pages: Pages, ids: list[int], examples: dict[int, list[int]]
) -> np.ndarray:
    """Ridge regression in its dual form: a row for each bookmark, a column for each folder."""
    names = pages.titles([layout.folders[id].name if id != ROOT else "" for id in examples])
    # Each name is one more example of its folder.
    taught = Rows.stack([pages.of(id for group in examples.values() for id in group), names])
    each = np.eye(len(examples))
    labels = np.vstack([np.repeat(each, [len(group) for group in examples.values()], axis=0), each])
    weights = np.linalg.solve(taught.similarity(taught) + RIDGE * np.eye(len(taught)), labels)
    asked = pages.of(ids)
    votes: np.ndarray = asked.similarity(taught) @ weights + NAME_VOTE * asked.similarity(names)
    return votes
