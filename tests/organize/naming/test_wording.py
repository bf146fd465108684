"""How a folder's name is worded. All from stems alone, which is the harder case."""

import pytest

from inkgrove.organize.naming import name_tree
from inkgrove.organize.naming.topics import stems_of, vocabulary
from inkgrove.organize.tree import Node
from tests.organize.samples import page

GERMAN_FORMS = ("alten", "alten", "alte")


def name_of(*highlights):
    """The name of a folder of these highlights, beside another one."""
    bookmarks = [page("", text) for text in highlights]
    bookmarks += [page("", "Zebra"), page("", "Zebra herd")]
    size = len(highlights)
    folder = Node(members=list(range(size)))
    name_tree(Node(children=[folder, Node(members=[size, size + 1])]), bookmarks, None, None)
    return folder.name


@pytest.mark.parametrize(
    ("name", "highlights"),
    [
        ("Tide tables", ["Print a tide table", "A tide table for Dover", "Read a tide table"]),
        ("Marmalade", ["The best simple marmalade", "A simple marmalade", "Best simple marmalade"]),
        ("Cape Town", ["Flying to Cape Town", "Rain in Cape Town", "Eating in Cape Town"]),
        ("iOS", ["Widgets in ios", "Sharing in iOS", "IOS keyboards"]),
        ("C++", ["Lambdas in C++", "C++ for speed", "Why C++"]),
        ("Pumpkins", ["PUMPKINS FOR SALE", "ALL ABOUT PUMPKINS", "PUMPKINS IN MAY"]),
        ("Sea-kelp", ["Drying sea-kelp", "Where sea-kelp grows", "Sea-kelp in soup"]),
        ("Пчелиные ульи", ["Уход за пчелиными ульями", "О пчелиных ульях", "Для пчелиных ульев"]),
        ("Kelp dryers", ["A kelp dryer for home", "Which kelp dryer?", "My kelp dryer broke"]),
        ("Kelp games", ["Kelp game rules", "My kelp game", "The kelp game"]),
        ("Kelp SQL", ["On kelp Sql", "More kelp Sql", "Why kelp Sql"]),
        ("Kelp", ["Visualize kelp", "How to visualize kelp", "We visualize kelp"]),
        ("Макросы Excel", ["Примеры для макросов Excel", "О макросах Excel", "С макросами Excel"]),
        ("Alte Mühlen", [f"Wir sind mit den {form} Mühlen da" for form in GERMAN_FORMS]),
        ("Carros de boi", ["Os carros de boi da vila", "Um carro de boi na serra é raro"]),
        ("量子计算", ["量子计算的原理", "什么是量子计算", "量子计算和未来"]),
        ("太陽電池", ["太陽電池のしくみ", "屋根に太陽電池をのせる", "太陽電池の寿命"]),
    ],
)
def test_a_name_is_whole_words_in_their_usual_form(name, highlights):
    assert name_of(*highlights) == name


def test_no_name_starts_inside_a_hyphenated_word():
    assert name_of(*(f"{n} deep-sea kelp" for n in range(4))) == "Deep-sea kelp"
    assert not name_of(*(f"{n} deep-sea kelp harvest" for n in range(4))).startswith("Sea")


def test_a_two_sided_folder_names_both_sides():
    highlights = [f"{n} {fruit}" for fruit in ("quinces", "medlars") for n in range(5)]
    assert name_of(*highlights) in ("Quinces & medlars", "Medlars & quinces")


def test_a_word_is_not_mistaken_for_a_topic_with_its_stem():
    assert name_of("Close an account", "An account for two", "My account") == "Accounts"
    assert name_of("Time to rest", "More rest", "Why we rest") == "Rest"


def test_the_name_of_a_site_is_not_its_topic():
    bookmarks = [
        page(f"{title} - Example") for title in ("Spring tides", "Neap tides", "Moon lore")
    ]
    root = Node(children=[Node(members=[0, 1, 2])])
    name_tree(root, bookmarks, None, None)
    assert root.children[0].name == "Tides"


@pytest.mark.parametrize("language", ["de", "en", "es", "fr", "ja", "pt", "ru", "zh"])
def test_no_topic_is_found_by_only_one_of_its_words(language):
    for topic in vocabulary(language):
        assert len(stems_of(topic.text, language)) >= min(len(topic.text.split()), 2), topic.text
