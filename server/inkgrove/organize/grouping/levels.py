"""Gathers the innermost folders under parents, within the limits of depth and width."""

from heapq import heappop, heappush

import numpy as np

from inkgrove.organize.linkage import average_linkage
from inkgrove.organize.rows import Rows
from inkgrove.organize.tree import MAX_WIDTH, Node

# Folders further apart than this share a parent only when there is no room otherwise.
UNRELATED = 0.8
# A group must be this much tighter than its parent to be worth a level of its own.
GAP = 0.12
# The width that a level is expected to have, when judging whether a group fits the levels left.
USUAL_WIDTH = 5
# This many folders are taken in at a glance, and need no parents.
FEW_ENOUGH = 6
# A folder with fewer bookmarks than this is a scrap.
SCRAP = 8


def arrange(leaves: list[Node], centres: Rows, depth: int) -> list[Node]:
    """The top folders of a tree `depth` deep at most. `centres` has a row for each leaf."""
    if len(leaves) <= FEW_ENOUGH:
        return leaves
    return _Arranger(leaves, centres).children(2 * len(leaves) - 2, depth, UNRELATED)


class _Arranger:
    """Clusters are numbered as in a linkage matrix: the leaves, then one for each merge."""

    def __init__(self, leaves: list[Node], centres: Rows) -> None:
        merges = average_linkage(centres)
        self.leaves = leaves
        self.parts = [[]] * len(leaves) + merges[:, :2].astype(int).tolist()
        self.heights = [0.0] * len(leaves) + merges[:, 2].tolist()
        self.sizes = [1] * len(leaves) + merges[:, 3].astype(int).tolist()

    def folder(self, cluster: int, depth: int) -> Node:
        if not self.parts[cluster]:
            return self.leaves[cluster]
        loose = min(self.heights[cluster] - GAP, UNRELATED)
        return Node(children=self.children(cluster, depth, loose))

    def children(self, cluster: int, depth: int, loose: float) -> list[Node]:
        """Takes a cluster apart, loosest part first, until its parts are tight and small enough."""
        done: list[int] = []
        waiting: list[tuple[float, int]] = []

        def place(part: int) -> None:
            tight = self.heights[part] < loose and self.sizes[part] <= USUAL_WIDTH ** (depth - 1)
            if tight or not self.parts[part]:
                done.append(part)
            else:
                heappush(waiting, (-self.heights[part], part))

        for part in self.parts[cluster] or [cluster]:
            place(part)
        while waiting and len(done) + len(waiting) < MAX_WIDTH:
            for part in self.parts[heappop(waiting)[1]]:
                place(part)
        done += [part for _, part in waiting]
        if max(self.sizes[part] for part in done) > MAX_WIDTH ** (depth - 1):
            return _even(self.leaves_in_order(cluster), depth)
        return _without_forks([self.folder(part, depth - 1) for part in done])

    def leaves_in_order(self, cluster: int) -> list[Node]:
        found, waiting = [], [cluster]
        while waiting:
            part = waiting.pop()
            waiting += self.parts[part]
            if not self.parts[part]:
                found.append(self.leaves[part])
        return found


def _without_forks(folders: list[Node]) -> list[Node]:
    """A parent of one folder and a scrap is a click that saves no reading, if there is room."""
    for fork in [folder for folder in folders if len(folder.children) == 2]:
        smaller = min(len(child.all_members()) for child in fork.children)
        if smaller < SCRAP and len(folders) <= USUAL_WIDTH:
            folders = [*(folder for folder in folders if folder is not fork), *fork.children]
    return folders


def _even(leaves: list[Node], depth: int) -> list[Node]:
    """Equal runs of neighbouring leaves, for a cluster too lopsided to fit in any other way."""
    if len(leaves) <= MAX_WIDTH:
        return leaves
    width = min(MAX_WIDTH, int(np.ceil(len(leaves) ** (1 / depth))) + 1)
    ends = np.linspace(0, len(leaves), width + 1).astype(int)
    runs = [leaves[ends[run] : ends[run + 1]] for run in range(width)]
    return [Node(children=_even(run, depth - 1)) if len(run) > 1 else run[0] for run in runs]
