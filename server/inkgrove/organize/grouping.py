"""Groups rows into an unnamed folder tree."""

import numpy as np
from scipy.cluster.hierarchy import fcluster

from inkgrove.organize.linkage import average_linkage
from inkgrove.organize.rows import Rows
from inkgrove.organize.tree import MAX_DEPTH, Node


def group(rows: Rows, depth: int = MAX_DEPTH) -> Node:
    """A tree at most `depth` folders deep. The root's own members fit no folder."""
    if len(rows) < 6 or depth == 0:
        return Node(members=list(range(len(rows))))
    parts = min(12, max(2, round(len(rows) / 12)))
    labels = fcluster(average_linkage(rows), parts, "maxclust")
    root = Node()
    for label in np.unique(labels):
        members = np.flatnonzero(labels == label)
        child = group(rows[members], depth - 1 if len(members) > 24 else 0)
        for node in child.walk():
            node.members = members[node.members].tolist()
        root.children.append(child)
    return root
