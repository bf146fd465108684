"""Groups rows into an unnamed folder tree."""

import numpy as np

from inkgrove.organize.arrays import Indices
from inkgrove.organize.grouping.leaves import UNFILED, Leaves, centres, nearest_centres
from inkgrove.organize.grouping.levels import arrange
from inkgrove.organize.grouping.regions import divide
from inkgrove.organize.rows import Rows
from inkgrove.organize.tree import MAX_DEPTH, MAX_WIDTH, Node

PER_FOLDER = 5
# However small a library is, it may have this many folders.
FEW_FOLDERS = 3
UNFILED_SHARE = 0.05
# In a smaller library the share would allow none, and a stray page would go where it is wrong.
FIRST_STRAY = round(1 / UNFILED_SHARE)


def group(rows: Rows, depth: int = MAX_DEPTH) -> Node:
    """A tree at most `depth` folders deep. The root's own members fit no folder."""
    count = len(rows)
    if count == 0 or depth < 1:
        return Node(members=list(range(count)))
    clusterings = [(region, Leaves(rows[region])) for region in divide(rows) if len(region) > 1]
    allowed = max(count // PER_FOLDER, FEW_FOLDERS)
    most = min(allowed, MAX_WIDTH**depth)
    while True:
        root = _tree(rows, clusterings, most, depth)
        folders = list(root.walk())[1:]
        if len(folders) <= allowed:
            return root
        leaves = sum(not folder.children for folder in folders)
        most = min(most, leaves) - max((len(folders) - allowed) // 2, 1)


def _tree(rows: Rows, clusterings: list[tuple[Indices, Leaves]], most: int, depth: int) -> Node:
    labels: Indices = np.full(len(rows), UNFILED)
    parts = []
    for region, clustering in clusterings:
        found = clustering.labels(most * len(region) // len(rows))
        if found.max() != UNFILED:
            labels[region] = np.where(found == UNFILED, UNFILED, found + labels.max() + 1)
            parts.append(centres(clustering.rows, found))
    if not parts:
        return _ungrouped(rows)
    middles = Rows.stack(parts)
    leaves = [Node() for _ in range(len(middles))]
    root = Node()
    for row, label in enumerate(_within_share(rows, labels, middles).tolist()):
        (root if label == UNFILED else leaves[label]).members.append(row)
    root.children = arrange(leaves, middles, depth)
    return root


def _ungrouped(rows: Rows) -> Node:
    """The tree of rows among which no group was found."""
    everything = list(range(len(rows)))
    if len(rows) >= FIRST_STRAY or not rows.norms().any():
        return Node(children=[Node(members=everything)])
    if len(rows) <= FEW_FOLDERS:
        return Node(children=[Node(members=[row]) for row in everything])
    return Node(members=everything)


def _within_share(rows: Rows, labels: Indices, middles: Rows) -> Indices:
    """Files the best-fitting of the unfiled rows, until no more than the allowed share is left."""
    unfiled = np.flatnonzero(labels == UNFILED)
    excess = len(unfiled) - int(UNFILED_SHARE * len(rows))
    if excess > 0 and len(rows) >= FIRST_STRAY:
        nearest, similarity = nearest_centres(rows[unfiled], middles)
        best = np.argsort(-similarity, kind="stable")[:excess]
        labels[unfiled[best]] = nearest[best]
    return labels
