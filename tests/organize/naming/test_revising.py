import pytest

from inkgrove.organize.naming import revise_names
from inkgrove.organize.tree import Node
from tests.organize.samples import page, thirty

BOOKMARKS, TOPICS = thirty()


def folder(topic, name=""):
    return Node(name, [row for row, own in enumerate(TOPICS) if own == topic])


def revise(*folders, new=(), old=()):
    revise_names(Node(children=list(folders)), BOOKMARKS, None, None, new, old)
    return [node.name for node in folders]


def test_only_the_folders_asked_for_are_named():
    baking = folder("baking")
    assert revise(folder("sky", "Zzz"), baking, new=[baking]) == ["Zzz", "Baking"]


def test_a_new_name_avoids_its_siblings_whatever_their_case():
    baking = folder("baking")
    assert revise(Node("BAKING"), baking, new=[baking])[1] not in ("", "Baking")


def test_a_new_name_avoids_its_parent_and_its_children():
    inner = folder("baking")
    revise(Node("Baking", children=[inner]), new=[inner])
    assert inner.name not in ("", "Baking")
    outer = Node(children=[folder("baking", "Baking")])
    assert revise(outer, new=[outer]) not in ([""], ["Baking"])


def test_a_name_that_still_fits_stays_though_it_is_not_the_best():
    baking = folder("baking", "Bread")
    assert revise(baking, old=[baking]) == ["Bread"]


@pytest.mark.parametrize("name", ["Baguettes", "Telescopes", "Tea & coffee & cocoa"])
def test_a_name_that_fits_few_pages_is_replaced(name):
    baking = folder("baking", name)
    assert revise(baking, old=[baking]) == ["Baking"]


def test_a_folder_that_was_emptied_keeps_its_name():
    empty = Node("Tides")
    assert revise(empty, old=[empty]) == ["Tides"]


def test_fresh_names_are_never_stale():
    folders = [folder(topic) for topic in sorted(set(TOPICS))]
    assert revise(*folders, new=folders) == revise(*folders, old=folders)


def test_a_fitting_name_is_not_taken_for_a_brand_because_of_its_capital():
    texts = ["On otters and crabs", "On otters or crabs", "On otters with crabs", "On otters"]
    bookmarks = [page("", text) for text in [*texts, "Zebra", "Zebra herd"]]
    crabs = Node("Crabs", [0, 1, 2, 3])
    revise_names(Node(children=[crabs, Node("Zebra", [4, 5])]), bookmarks, None, None, (), [crabs])
    assert crabs.name == "Crabs"


def test_no_folder_takes_a_stale_name_that_has_to_stay():
    stale, baking = folder("sky", "Baking"), folder("baking")
    root = Node(children=[stale, baking])
    revise_names(root, BOOKMARKS, None, None, [baking], [stale], approve=lambda stale: [])
    assert stale.name == "Baking"
    assert baking.name not in ("", "Baking")
