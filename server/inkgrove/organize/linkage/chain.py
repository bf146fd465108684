"""Merges one pair at a time, along a chain of nearest neighbours.

Where one cluster is the nearest of nearly all others, a round finds only a pair or two, and rounds
would take cubic time. A chain needs about three rows of similarities for each merge.
"""

import numpy as np

from inkgrove.organize.linkage.history import History
from inkgrove.organize.linkage.means import Means
from inkgrove.organize.linkage.table import TIE


def merge_along_chain(means: Means, history: History, left: int) -> None:
    """Merges until `left` clusters remain."""
    count = len(means)
    # Sparse means are slow to change, so they stay as they are and each has a part in its owner.
    owners, parts = np.arange(count), np.ones(count)
    hidden = np.zeros(count)
    chain: list[int] = []
    for _ in range(count - left):
        chain = chain or [int(hidden.argmax())]
        while True:
            members = np.flatnonzero(owners == chain[-1])
            products = means.products_with_sum(members, parts[members])
            row = np.bincount(owners, parts * products, count) + hidden
            row[chain[-1]] = -np.inf
            if len(chain) > 1 and row[chain[-2]] >= row.max() - TIE:
                break
            chain.append(int(row.argmax()))
        similarity = row[[chain[-2]]]
        kept, gone = sorted((chain.pop(), chain.pop()))
        (share,) = history.record(np.array([kept]), np.array([gone]), similarity)
        joining = owners == gone
        parts[owners == kept] *= share
        parts[joining] *= 1 - share
        owners[joining], hidden[gone] = kept, -np.inf
    means.gather(owners, parts)
