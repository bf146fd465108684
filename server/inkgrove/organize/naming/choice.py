"""Picks names from the top of a tree down, each with an eye on its neighbours."""

import re
from collections import Counter, deque
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

import numpy as np

from inkgrove.organize.arrays import Floats
from inkgrove.organize.naming.options import Options
from inkgrove.organize.naming.parents import is_idle
from inkgrove.organize.naming.wording import parts_of
from inkgrove.organize.text import stems
from inkgrove.organize.tree import MAX_WIDTH, Node

# What a phrase loses when it is the whole name of a folder above, or half of its parent's name,
# when it otherwise has a word of the path, and when a sibling already says it.
ABOVE_COST = 0.5
ECHO_COST = 0.1
BESIDE_COST = 0.25
# On top of that for a pair: "Tea & cocoa" in "Coffee & tea" would only muddle the two.
MUDDLE_COST = 0.3
# What it loses for each folder of that name elsewhere in the tree, up to a few.
USED_COST = 0.1
MOST_USES = 3
# How much a folder minds taking the best name of one below it.
COURTESY = 0.2
LEAST_SHARE = 0.2
# A present name stays while it scores within this of the best one, or of any good name.
STILL_FITS = 0.35

Stems = frozenset[str]


def choose_names(root: Node, options: dict[Node, Options], old: Collection[Node]) -> None:
    """Names the folders that have options. The `old` ones keep their name while it fits."""
    used = Counter(_gist(node.name) for node in root.walk() if node not in options)
    waiting: deque[tuple[Node, list[str]]] = deque([(root, [])])
    while waiting:
        parent, path = waiting.popleft()
        _name_children(parent, path, options, old, used)
        used.update(_gist(child.name) for child in parent.children if child in options)
        for child in parent.children:
            # Subfolders need not give way to a parent that is going to be left out.
            leaving = len(parent.children) < MAX_WIDTH and _joins_two_best(child, options)
            waiting.append((child, path if leaving else [*path, child.name]))


def _joins_two_best(node: Node, options: dict[Node, Options]) -> bool:
    wishes = [options[child] for child in node.children if child in options]
    best = [own.best().text for own in wishes if own.candidates]
    return is_idle(node, best)


def _name_children(
    parent: Node,
    path: list[str],
    options: dict[Node, Options],
    old: Collection[Node],
    used: Counter[str],
) -> None:
    tables = {node: _in_place(node, path, options) for node in parent.children if node in options}
    settled = [node.name for node in parent.children if node not in options]
    for node in [node for node in tables if node in old]:
        fits = options[node].shortfall() <= STILL_FITS
        if fits and _gist(node.name) not in map(_gist, path + settled):
            settled.append(node.name)
            del tables[node]
    # The folder with the best claim to a name chooses first.
    for node in sorted(tables, key=lambda node: -tables[node].max(initial=0)):
        own = options[node]
        below = [other.name for other in node.children if other in old or other not in options]
        taken = set(map(_gist, path + settled + below))
        beside = [part for name in settled for part in _parts(name, own.language)]
        costs = [
            BESIDE_COST * any(candidate.stems <= part for part in beside)
            + USED_COST * min(used[_gist(candidate.text)], MOST_USES)
            for candidate in own.candidates
        ]
        ranked = own.ranked(_less(tables[node], costs))
        node.name = next(name for name in ranked if _gist(name) not in taken)
        settled.append(node.name)


def _in_place(node: Node, path: list[str], options: dict[Node, Options]) -> Floats:
    """A folder's scores, given the names above it and the wishes of the folders below."""
    own = options[node]
    above = [_parts(name, own.language) for name in path]
    costs = [_repetition(candidate.stems, above) for candidate in own.candidates]
    muddle = MUDDLE_COST * (np.add.outer(costs, costs) > 0)
    harm = COURTESY * _harm_below(node, options)
    muddle += np.add.outer(harm, harm)
    np.fill_diagonal(muddle, harm)
    table: Floats = _less(own.table, costs) - muddle
    return table


def _repetition(phrase: Stems, above: list[list[Stems]]) -> float:
    """What a phrase loses by saying again what the path to its folder says."""
    cost = 0.0
    for name in above:
        for part in name:
            if phrase <= part and (len(name) == 1 or name is above[-1]):
                cost += ABOVE_COST
            elif phrase & part:
                cost += ECHO_COST
    return cost


def _harm_below(node: Node, options: dict[Node, Options]) -> Floats:
    """For each candidate, what the large folders below would lose if this one took it."""
    own = options[node]
    harm = np.zeros(len(own.candidates), np.float32)
    for other in _large_below(node, LEAST_SHARE * len(own.bookmarks), options):
        below = options[other]
        share = len(below.bookmarks) / len(own.bookmarks)
        for row, candidate in enumerate(own.candidates):
            free = [not wanted.stems <= candidate.stems for wanted in below.candidates]
            if not all(free):
                left = below.table[free][:, free].max(initial=0)
                harm[row] = max(harm[row], share * (below.table.max() - left))
    return harm


def _large_below(node: Node, size: float, options: dict[Node, Options]) -> Iterator[Node]:
    for child in node.children:
        if child in options and len(options[child].bookmarks) > size:
            yield child
            yield from _large_below(child, size, options)


@lru_cache(maxsize=4096)
def _parts(name: str, language: str) -> list[Stems]:
    return [frozenset(stems(part, language)) for part in parts_of(name)]


@lru_cache(maxsize=4096)
def _gist(name: str) -> str:
    """The same for names that differ only in case, order or a plural's last letter."""
    return " ".join(sorted(re.sub(r"(?<=\w{3})[sxыиа]\b", "", name.casefold()).split()))


def _less(table: Floats, costs: Sequence[float]) -> Floats:
    """Each score less the larger cost of its two candidates."""
    column = np.array(costs, np.float32)
    return table - np.maximum.outer(column, column)
