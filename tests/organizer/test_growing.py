"""A library that grows a page at a time."""

import json
import random

import pytest

from inkgrove.demo import PAGES
from tests.organizer.shelf import DEMO, about, without

NAMES = {"coffee": "coffee", "dogs": "dog", "guitar": "guitar"}


def assert_one_folder_each(shelf, end):
    assert len(shelf.folders()) == len(NAMES)
    for subject, word in NAMES.items():
        ((name,),) = {shelf.path(page) for page in about(subject, 0, end)}
        assert word in name.lower()


@pytest.mark.parametrize("seed", range(3))
def test_twelve_pages_on_three_subjects_end_in_three_folders(shelf, either_way, seed):
    pages = [page for subject in NAMES for page in about(subject, 0, 4)]
    if seed:
        random.Random(seed).shuffle(pages)
    shelf.add_singly(pages)
    assert_one_folder_each(shelf, 4)


def test_a_thirty_first_page_joins_the_right_one_of_three_folders(shelf, either_way):
    pages = [page for subject in NAMES for page in about(subject, 0, 10)]
    random.Random(1).shuffle(pages)
    shelf.add_singly(pages)
    assert_one_folder_each(shelf, 10)
    before, folders = shelf.paths(), shelf.folders()
    page = {
        "url": "https://example.org/sit",
        "title": "Teaching a puppy to sit",
        "highlights": ["Lift the treat over the dog's nose."],
    }
    shelf.add([page])
    assert shelf.paths() == before | {page["url"]: shelf.path(about("dogs")[0])}
    assert shelf.folders() == folders


def test_one_percent_more_leaves_the_other_paths_alone(shelf):
    shelf.add(DEMO[:-2])
    before = shelf.paths()
    shelf.add_singly(DEMO[-2:])
    assert before.items() <= shelf.paths().items()
    assert all(shelf.path(page) for page in DEMO[-2:])


def test_growth_changes_fewer_than_two_old_paths_for_each_new_page(shelf):
    shelf.add(DEMO[:50])
    changes = 0
    for start in range(50, len(DEMO), 10):
        before = shelf.paths()
        shelf.add(DEMO[start : start + 10])
        changes += len(before.items() - shelf.paths().items())
    assert 0 < changes < 2 * len(DEMO[50:])


def test_a_new_interest_gets_a_folder_of_its_own(shelf, either_way):
    shelf.add(without(about("guitar")))
    shelf.add_singly(about("guitar", 0, 6))
    (path,) = {shelf.path(page) for page in about("guitar", 0, 6)}
    assert "guitar" in path[-1].lower()
    assert list(shelf.paths().values()).count(path) == 6


def test_further_highlights_refile_a_page_unless_the_user_placed_it(shelf):
    shelf.add(DEMO)
    free, placed = ({"url": f"https://example.org/{n}", "title": "A dog"} for n in (1, 2))
    shelf.add([free, placed])
    first = shelf.folder(free)
    shelf.change("move_bookmarks", pages=[placed["url"]], folder=first)
    quotes = [page["highlights"][0]["exact"] for page in about("coffee", 0, 4)]
    shelf.add([page | {"highlights": quotes} for page in (free, placed)])
    assert shelf.folder(free) == shelf.folder(about("coffee")[0])
    assert shelf.folder(placed) == first


def test_the_tree_keeps_its_shape_and_its_subjects_as_it_grows(shelf, either_way):
    for start in range(0, len(DEMO), 3):
        shelf.add(DEMO[start : start + 3])
        shelf.check_shape()
    paths = list(shelf.paths().values())
    assert paths.count(()) <= 0.05 * len(DEMO)
    assert len(DEMO) / len(shelf.folders()) >= 5
    for subject in ("coffee", "dogs", "guitar", "python"):
        places = [shelf.path(page) for page in about(subject)]
        usual = max(places, key=places.count)
        assert places.count(usual) >= 0.7 * max(len(places), paths.count(usual))


def test_a_big_import_into_a_tiny_library_gives_the_tree_of_a_rebuild(shelf, cli):
    shelf.add_singly(DEMO[:6])
    shelf.add(DEMO[6:])
    assert len(shelf.folders()) > 8
    assert "Nothing to change" in cli("reorganize").stdout


def test_an_import_gives_the_tree_that_organizing_the_file_gives(shelf, cli):
    shelf.add(DEMO[::-1])
    rows = map(json.loads, cli("organize", PAGES, "--format", "jsonl").stdout.splitlines())
    assert shelf.paths() == {row["url"]: tuple(row["folder"]) for row in rows}


def test_a_folder_that_the_user_has_emptied_goes(shelf):
    shelf.add(DEMO)
    folder = shelf.folder(about("coffee")[0])
    inside = [page["url"] for page in DEMO if shelf.folder(page) == folder]
    shelf.change("trash_bookmarks", pages=inside)
    shelf.organize()
    assert folder not in shelf.folders()
    shelf.change("restore_bookmarks", pages=inside)
    shelf.organize()
    assert len({shelf.path(page) for page in about("coffee")}) <= 2
    assert shelf.path(about("coffee")[0])


@pytest.mark.parametrize("count", [1, 2, 40])
@pytest.mark.parametrize("title", ["", "The same words", "?!"])
def test_blank_and_identical_pages_are_no_trouble(shelf, either_way, count, title):
    pages = [{"url": f"https://example.org/{n}", "title": title} for n in range(count + 3)]
    shelf.add(pages[:count])
    shelf.add_singly(pages[count:])
    shelf.check_shape()
    assert len(shelf.folders()) <= 1
    assert not shelf.db.execute("SELECT 1 FROM pending").fetchone()


def test_a_library_with_every_page_pinned_at_the_top_is_tended(shelf, either_way):
    shelf.add(DEMO[:60])
    shelf.change("move_bookmarks", pages=[page["url"] for page in DEMO[:60]], folder=None)
    shelf.organize()
    shelf.add(DEMO[60:66])
    assert not any(shelf.path(page) for page in DEMO[:60])
    assert not shelf.db.execute("SELECT 1 FROM pending").fetchone()
