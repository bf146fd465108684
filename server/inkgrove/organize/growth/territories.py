"""Groups the library afresh, fence by fence, and finds today's folders in the result."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from inkgrove.organize.growth.filing import AT_HOME
from inkgrove.organize.growth.interests import LEAST_PAGES
from inkgrove.organize.growth.layout import ROOT, Layout
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.tree import MAX_DEPTH, Node

# A folder of the user's gets subfolders once it has drawn this many pages.
WORTH_DIVIDING = 50
FIRST_FOLDERS = 3
# A leaf with this share of its pages in an ideal leaf is the start of that one, however large.
STARTED = 0.75


@dataclass
class Territory:
    """The unpinned bookmarks inside one fence. The `ideal` tree's members are bookmark ids."""

    fence: int
    bookmarks: set[int]
    ideal: Node


def territories(layout: Layout, pages: Pages) -> Iterator[Territory]:
    fences = {id: layout.fence(id) for id in (ROOT, *layout.folders)}
    inside = defaultdict(list)
    staying = layout.pinned | _drawn_to_top(layout, pages)
    for id in pages.ids:
        if id not in staying:
            inside[fences[layout.place[id]]].append(id)
    for fence in layout.fences:
        # A fence that holds more strays than pages of its own cannot claim them.
        strays = layout.loose.intersection(inside[fence])
        if 2 * len(strays) > len(layout.contents(fence)) and len(strays) > 2:
            inside[fence] = [id for id in inside[fence] if id not in strays]
            inside[ROOT] += sorted(strays)
    for fence, ids in inside.items():
        levels = MAX_DEPTH - layout.depth(fence)
        divided = any(child not in layout.held for child in layout.children[fence])
        if ids and levels > 0 and (fence == ROOT or divided or len(ids) >= WORTH_DIVIDING):
            ideal = pages.grouped(ids, levels)
            if fence == ROOT:
                _start_folders(ideal)
            elif len(ideal.children) == 1:
                ideal = Node(members=ideal.all_members())
            yield Territory(fence, set(ids), ideal)


def _drawn_to_top(layout: Layout, pages: Pages) -> set[int]:
    """Pages like those that the user put at the top stay with them, until they are the more.

    They would otherwise bring back a folder that the user deleted.
    """
    pinned = layout.members[ROOT] & layout.pinned
    others = sorted(layout.members[ROOT] - pinned) if pinned else []
    pulls = zip(others, pages.pull(others, pinned).tolist(), strict=True)
    drawn = {id for id, pull in pulls if pull >= AT_HOME[pages.has_meaning]}
    return drawn if len(drawn) <= len(pinned) else set()


def _start_folders(root: Node) -> None:
    """A library's very first pages are seen to be filed, even while each is alone."""
    while root.members and len(root.children) < FIRST_FOLDERS:
        root.children.append(Node(members=[oldest := min(root.members)]))
        root.members.remove(oldest)


def twins(
    layout: Layout, territory: Territory, least: float, new: Collection[int] = ()
) -> dict[Node, int]:
    """Pairs ideal folders with real ones that share the `least` of their pages, `new` aside."""
    known = territory.bookmarks.difference(new)
    above = {
        id: [up for up in layout.lineage(id) if layout.fence(up) == territory.fence != up]
        for id in {layout.place[bookmark] for bookmark in known}
    }
    sizes = Counter(up for bookmark in known for up in above[layout.place[bookmark]])
    candidates = []
    for order, node in enumerate(territory.ideal.walk()):
        members = known.intersection(node.all_members()) if order else ()
        shared = Counter(up for bookmark in members for up in above[layout.place[bookmark]])
        for id, both in shared.items():
            overlap = both / (len(members) + sizes[id] - both)
            unlike = bool(node.children) != bool(layout.children[id])
            leaves = not (node.children or unlike)
            if overlap >= least or (leaves and both >= max(STARTED * sizes[id], LEAST_PAGES)):
                candidates.append(((-overlap, unlike, order, id), node, id))
    pairs, taken = {territory.ideal: territory.fence}, set()
    for _, node, id in sorted(candidates, key=lambda candidate: candidate[0]):
        if node not in pairs and id not in taken:
            pairs[node] = id
            taken.add(id)
    return pairs
