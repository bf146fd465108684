import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkgrove.organize import encoder, features
from inkgrove.organize.naming import name_tree, revise_names
from inkgrove.organize.tree import Node
from inkgrove.records import Bookmark
from tests.organize.samples import library, page, thirty


def folders(*groups):
    return Node(children=[Node(members=list(group)) for group in groups])


def names(root):
    return [child.name for child in root.children]


def assert_well_named(root):
    for path, node in root.walk_paths():
        siblings = [child.name.casefold() for child in node.children]
        assert len(set(siblings)) == len(siblings)
        assert len({name.casefold() for name in path}) == len(path)
        assert all(name == name.strip() and 1 <= len(name.split()) <= 4 for name in path)


@pytest.fixture(params=["model", "stems"])
def name(request, load_model):
    def named(root, bookmarks):
        if request.param == "stems":
            name_tree(root, bookmarks, None, None)
        else:
            texts = [features.encoder_text(bookmark) for bookmark in bookmarks]
            model = load_model(encoder.choose_model(texts))
            name_tree(root, bookmarks, model.encode(texts), model)
        return root

    return named


@pytest.mark.parametrize(
    ("language", "sky", "football"),
    [
        ("en", "Astronomy", "Football"),
        ("de", "Astronomie", "Fußball"),
        ("fr", "Astronomie", "Football"),
        ("pt", "Astronomia", "Futebol"),
        ("ru", "Астрономия", "Футбол"),
        ("zh", "天文", "足球"),
        ("ja", "宇宙", "サッカー"),
    ],
)
def test_folders_get_the_general_word_in_their_language(name, language, sky, football):
    root = name(folders(range(4), range(4, 8), range(8, 12)), library(language)[0])
    assert names(root)[::2] == [sky, football]


def test_a_mixed_library_names_each_folder_in_its_own_language(name):
    root = name(folders(range(4), range(20, 24)), library("en", "ru")[0])
    assert names(root) == ["Astronomy", "Футбол"]


def test_a_parent_covers_its_children(name):
    bookmarks, topics = thirty()
    root = folders(
        *([i for i, t in enumerate(topics) if t == topic] for topic in ("sky", "baking"))
    )
    parent = name(Node(children=[root]), bookmarks).children[0]
    assert names(parent) == ["Astronomy", "Baking"]
    assert parent.name in ("Astronomy & baking", "Baking & astronomy")


def test_a_parent_takes_the_word_that_covers_its_children(name):
    titles = ["Tennis serves", "Tennis on clay", "Tennis elbow", "Golf swings", "Golf in rain"]
    bookmarks = [*map(page, titles), page("Golf clubs"), *library("en")[0][:8]]
    parent = name(Node(children=[folders(range(3), range(3, 6))]), bookmarks).children[0]
    assert (parent.name, names(parent)) == ("Sports", ["Tennis", "Golf"])


def test_a_subfolder_does_not_repeat_half_of_its_parent():
    texts = ["Green tea", "Steeping green tea", "Green tea and black tea", "Tea bricks"]
    bookmarks = [*(page("", text) for text in texts), *library("en")[0]]
    tea = Node(members=[0, 1, 2, 3])
    parent = Node("Tea & stars", children=[tea, Node("Sky", [4, 5, 6, 7])])
    revise_names(Node(children=[parent]), bookmarks, None, None, [tea], ())
    assert tea.name == "Green tea"


def test_row_order_changes_no_name(name):
    bookmarks, _ = thirty()
    groups = [range(start, start + 3) for start in range(0, 30, 3)]
    order = random.Random(1).sample(range(30), 30)
    shuffled = folders(*(sorted(map(order.index, group)) for group in groups))
    expected = names(name(folders(*groups), bookmarks))
    assert names(name(shuffled, [bookmarks[row] for row in order])) == expected


@pytest.mark.parametrize("title", ["Tides", "", "!!!"])
def test_folders_of_identical_pages_differ_without_numbers(name, title):
    bookmarks = [Bookmark(url=f"https://example.org/{n}", title=title) for n in range(15)]
    root = name(Node(children=[folders(*([n] for n in range(15)))]), bookmarks)
    assert_well_named(root)
    assert not any(letter.isdigit() for node in root.walk() for letter in node.name)


def test_pages_without_words_are_named_after_their_site():
    root = folders([0, 1])
    name_tree(root, [Bookmark(url=f"https://www.example.org/{n}") for n in (1, 2)], None, None)
    assert names(root) == ["example.org"]


def test_empty_folders_and_libraries_can_be_named(name):
    assert_well_named(name(folders([], [0]), [page("Tides")]))
    root = folders([], [])
    name_tree(root, [], None, None)
    assert_well_named(root)


@settings(deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.text(max_size=30), st.text(max_size=60)), min_size=4, max_size=4))
def test_any_text_gives_distinct_names(texts):
    root = Node(children=[folders([0], [1, 2]), Node(members=[3])])
    name_tree(root, [page(*pair) for pair in texts], None, None)
    assert_well_named(root)
