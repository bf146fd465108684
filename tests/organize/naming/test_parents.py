from inkgrove.organize.naming.parents import drop_idle_parents
from inkgrove.organize.tree import MAX_WIDTH, Node


def top_names(parent_name, *beside):
    parent = Node(parent_name, children=[Node("Tea", [0]), Node("Coffee", [1])])
    root = Node(children=[parent, *(Node(name, [2]) for name in beside)])
    drop_idle_parents(root)
    return {child.name for child in root.children}


def test_a_parent_that_only_joins_two_names_is_left_out():
    assert top_names("Tea & coffee", "Dogs") == {"Tea", "Coffee", "Dogs"}


def test_a_parent_with_a_name_of_its_own_stays():
    assert top_names("Drinks") == {"Drinks"}


def test_it_stays_where_there_is_no_room_or_a_name_would_clash():
    assert "Tea & coffee" in top_names("Tea & coffee", "tea")
    assert "Tea & coffee" in top_names("Tea & coffee", *map(str, range(MAX_WIDTH - 1)))
