"""Moves a grown tree a few steps towards the one that would be built afresh.

Two trees built from nearly the same pages differ a lot, and mostly by chance. So the fresh tree
only proposes: a step is taken if the pages' own likeness agrees, and if the allowance covers it.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from functools import partial
from heapq import nlargest

import numpy as np

from inkgrove.organize.growth import names, shape
from inkgrove.organize.growth.allowance import Allowance
from inkgrove.organize.growth.filing import AT_HOME, STRANGE
from inkgrove.organize.growth.interests import LEAST_PAGES
from inkgrove.organize.growth.layout import ROOT, Layout
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.growth.signposts import Signposts
from inkgrove.organize.growth.territories import Territory, territories, twins
from inkgrove.organize.tree import MAX_DEPTH, Node

LEAST_FOLDER = 4
# A page never moves to a folder that it is less like, except to start a folder or to empty one
# that is not needed. Then it may lose this much of its cosine.
LET_GO = 0.08
# A new folder whose pages lose less than this on average is as good as where they are.
CLOSE_CALL = 0.05
# A page that is alone waits for company until this many newer ones have come.
PATIENCE = 30
# Room at the top that is kept for a new interest.
SPARE_AT_TOP = 1
# The part of the allowance that is kept for names.
FOR_NAMES = 0.15
# A folder that shares less of its pages with its twin has become something else. To start a new
# one changes each path once, where mending it and later its name would change many twice.
MENDABLE = 0.45


def tend(layout: Layout, pages: Pages, new: Collection[int], limit: float) -> int:
    """Changes at most `limit` old paths. Returns how many it did."""
    allowance = Allowance(limit - int(FOR_NAMES * limit), new)
    signposts = Signposts(layout, pages)
    for territory in list(territories(layout, pages)):
        _Steps(layout, pages, territory, allowance, signposts).take()
    layout.prune()
    allowance.limit = limit
    names.refresh(layout, pages, layout.folders, partial(_pay_for_names, layout, allowance))
    return allowance.spent


def _pay_for_names(layout: Layout, allowance: Allowance, stale: list[int]) -> list[int]:
    """The stale folders that can be renamed, cheapest first."""
    contents = {id: layout.contents(id) for id in stale}
    cheapest = sorted(stale, key=lambda id: allowance.cost(contents[id]))
    return [id for id in cheapest if allowance.pay(contents[id])]


class _Steps:
    def __init__(
        self,
        layout: Layout,
        pages: Pages,
        territory: Territory,
        allowance: Allowance,
        signposts: Signposts,
    ) -> None:
        self.layout, self.pages, self.allowance = layout, pages, allowance
        self.territory, self.signposts = territory, signposts
        self.recent = min(nlargest(PATIENCE, territory.bookmarks))
        self.nodes = list(territory.ideal.walk())
        self.parents = {child: node for node in self.nodes for child in node.children}
        self.folders = twins(layout, territory, MENDABLE)

    def take(self) -> None:
        self._add_leaves(least_gain=0)
        self._move_bookmarks()
        self._add_parents()
        self._move_folders()
        self._remove_parents()
        # A grown tree stays coarser than a fresh one unless what is left goes to the close calls.
        self._add_leaves(least_gain=-CLOSE_CALL)
        self._add_parents()

    def _gains(self, ids: list[int], group: Collection[int]) -> dict[int, float]:
        """How much nearer each bookmark is to a group than to the rest of its present folder."""
        gains = dict(zip(ids, self.pages.pull(ids, group).tolist(), strict=True))
        by_folder = defaultdict(list)
        for id in ids:
            by_folder[self.layout.place[id]].append(id)
        for folder, some in by_folder.items():
            mates = self.layout.members[folder] if folder != ROOT else ()
            floor = 0.0
            if 0 < len(mates) < LEAST_PAGES:
                # While it waits, a page leaves only for a folder that suits it.
                floor = (AT_HOME if max(mates) >= self.recent else STRANGE)[self.pages.has_meaning]
            for id, pull in zip(some, self.pages.pull(some, mates).tolist(), strict=True):
                gains[id] -= max(pull, floor)
        return gains

    def _add_leaves(self, least_gain: float) -> None:
        proposals = []
        for node in self.nodes:
            if node not in self.folders and not node.children:
                gains = self._gains(node.members, set(node.members))
                proposals.append((float(np.mean(list(gains.values()))), node, gains))
        for gain, node, gains in sorted(proposals, key=lambda proposal: -proposal[0]):
            if gain <= least_gain or not shape.may_add_folder(self.layout):
                break
            movers = [id for id in node.members if gains[id] > -LET_GO]
            if len(movers) < LEAST_FOLDER:
                continue
            if self.allowance.cost(movers) > self.allowance.limit:
                # Too large for one step: its keenest pages start it, and the others follow later.
                movers = self.allowance.affordable(sorted(movers, key=lambda id: -gains[id]))
            parent = self._parent_for(node, movers) if len(movers) >= LEAST_PAGES else None
            if parent is not None and self.allowance.pay(movers):
                self.folders[node] = self.layout.create(parent)
                self.layout.put(movers, self.folders[node])

    def _parent_for(self, node: Node, movers: list[int]) -> int | None:
        """The ideal parent, or one near where the bookmarks are now, under names that suit them.

        A folder that outgrows its name is costly to rename, so they go higher up if they must.
        """
        layout, fence = self.layout, self.territory.fence
        ((source, _),) = Counter(layout.place[id] for id in movers).most_common(1)
        beside = layout.folders[source].parent if source != ROOT else ROOT
        near = [self.folders.get(self.parents[node], beside), beside, source]
        higher = [up for id in near for up in layout.lineage(id)]
        roomy = [
            id
            for id in dict.fromkeys([*near, *higher, fence])
            if layout.fence(id) == fence
            and self._has_room(id)
            and (id == fence or layout.contents(id).difference(movers))
        ]
        for parent in roomy:
            if self.signposts.lead_to(parent, movers):
                return parent
        return roomy[0] if roomy else shape.room_under(layout, self.pages, movers, fence)

    def _has_room(self, parent: int, height: int = 1) -> bool:
        return shape.has_room(self.layout, parent, height, SPARE_AT_TOP * (parent == ROOT))

    def _move_bookmarks(self) -> None:
        layout, moves = self.layout, []
        wanted = {self.folders[node] for node in self.folders if node.members}
        for node, folder in self.folders.items():
            away = [id for id in node.members if layout.place[id] != folder]
            if folder == ROOT:
                continue
            layout.loose -= layout.members[folder].intersection(node.members)
            if away:
                group = layout.members[folder]
                # One that has only been started is judged by what it is to become.
                group = group.union(away) if len(away) > len(group) else group
                for id, gain in self._gains(away, group).items():
                    if gain > (0 if layout.place[id] in wanted else -LET_GO):
                        moves.append((-gain, id, folder))
        for _, id, folder in sorted(moves):
            if self.allowance.pay([id]):
                layout.put([id], folder)

    def _movable_children(self, node: Node) -> list[int]:
        found = (self.folders.get(child) for child in node.children)
        return [id for id in found if id is not None and id not in self.layout.held]

    def _add_parents(self) -> None:
        """Gathers siblings that the fresh tree has under a parent of their own."""
        layout = self.layout
        for node in reversed(self.nodes):
            children = self._movable_children(node)
            if node in self.folders or len(children) < 2:
                continue
            ((parent, _),) = Counter(layout.folders[id].parent for id in children).most_common(1)
            children = [id for id in children if layout.folders[id].parent == parent]
            fits = layout.depth(parent) + 1 + max(map(layout.height, children)) <= MAX_DEPTH
            if (
                2 <= len(children) < len(layout.children[parent])
                and fits
                and shape.may_add_folder(layout)
                and self.allowance.pay(set().union(*map(layout.contents, children)))
            ):
                self.folders[node] = layout.create(parent)
                for id in children:
                    layout.move(id, self.folders[node])

    def _move_folders(self) -> None:
        layout = self.layout
        for node, parent in self.folders.items():
            for id in self._movable_children(node):
                here, contents = layout.folders[id].parent, layout.contents(id)
                if parent in (here, ROOT) or id in layout.lineage(parent) or not contents:
                    continue
                rivals = [parent] if here == ROOT else [here, parent]
                if (
                    self._has_room(parent, layout.height(id))
                    and shape.closest(layout, self.pages, contents, rivals) == parent
                    and self.signposts.lead_to(parent, contents)
                    and self.allowance.pay(contents)
                ):
                    names.move_folder(layout, id, parent)

    def _remove_parents(self) -> None:
        """Takes out a level that the fresh tree does without, so that the tree stays shallow."""
        layout, fence = self.layout, self.territory.fence
        needed = {
            id
            for node, id in self.folders.items()
            if node.children and len(layout.children[id]) + bool(layout.members[id]) > 1
        }
        for id in sorted(set(layout.below(fence)) - needed - layout.held):
            parent = layout.folders[id].parent
            children = [child for child in layout.children[id] if layout.contents(child)]
            spare = SPARE_AT_TOP * (parent == ROOT) + len(children) - 1
            if (
                children
                and layout.fence(id) == fence
                and shape.has_room(layout, parent, spare=spare)
                and self.allowance.pay(layout.contents(id) - layout.members[id])
            ):
                for child in children:
                    names.move_folder(layout, child, parent)
