"""Nothing automatic reverses what the user did, and what the user made draws similar pages."""

import pytest

from inkgrove.library import saving
from inkgrove.library.database import transaction
from inkgrove.validation import bookmark_from
from tests.organizer.shelf import DEMO, about, without

LATER = [page for subject in ("coffee", "dogs", "rome") for page in about(subject, 7)]


@pytest.fixture
def filled(shelf):
    shelf.add(without(LATER))
    return shelf


@pytest.fixture
def go_on(filled, cli):
    def grow_and_reorganize():
        filled.add_singly(LATER)
        assert cli("reorganize").exit_code == 0
        filled.check_shape()

    return grow_and_reorganize


def test_a_renamed_folder_keeps_its_name_place_and_pages_and_draws_more(filled, go_on):
    folder = filled.folder(about("coffee")[0])
    filled.change("rename_folder", folder=folder, name="Mornings")
    path = filled.folders()[folder]
    inside = {url for url, place in filled.paths().items() if place == path}
    go_on()
    assert filled.folders()[folder] == path
    assert {filled.paths()[url] for url in inside} == {path}
    assert {filled.path(page) for page in about("coffee", 7)} == {path}


def test_a_moved_folder_keeps_its_ancestors(filled, go_on):
    folder, parent = (filled.folder(about(subject)[0]) for subject in ("coffee", "rome"))
    filled.change("move_folder", folder=folder, parent=parent)
    path = filled.folders()[folder]
    go_on()
    assert filled.folders()[folder] == path


def test_a_moved_bookmark_stays_even_at_the_top(filled, go_on):
    one, other = about("dogs", 0, 2)
    filled.change("move_bookmarks", pages=[one["url"]], folder=filled.folder(about("rome")[0]))
    filled.change("move_bookmarks", pages=[other["url"]], folder=None)
    path = filled.path(one)
    go_on()
    assert (filled.path(one), filled.path(other)) == (path, ())


@pytest.mark.parametrize("op", ["delete_folder", "merge_folders"])
def test_a_folder_that_the_user_did_away_with_does_not_come_back(filled, go_on, op):
    folder = filled.folder(about("coffee")[0])
    name = filled.folders()[folder][-1]
    into = {"into": filled.folder(about("rome")[0])} if op == "merge_folders" else {}
    filled.change(op, folder=folder, **into)
    place = filled.path(about("coffee")[0])
    go_on()
    assert name not in {path[-1] for path in filled.folders().values()}
    assert filled.path(about("coffee")[0]) == place


@pytest.mark.parametrize("others", [0, 140])
def test_an_empty_folder_stays_and_draws_pages_by_its_name(shelf, either_way, others):
    guitar = shelf.change("create_folder", name="Guitar", parent=None)["folder"]
    unused = shelf.change("create_folder", name="Knitting", parent=None)["folder"]
    shelf.add(without(about("guitar"))[:others])
    shelf.add_singly(about("guitar", 0, 3) + about("dogs", 0, 3))
    assert [
        page for page in DEMO if page["url"] in shelf.paths() and shelf.folder(page) == guitar
    ] == (about("guitar", 0, 3))
    assert shelf.folders()[unused] == ("Knitting",)


def test_imported_folders_draw_their_own_and_leave_strangers_out(shelf, either_way):
    owners = {"coffee": ["Home", "Drinks"], "dogs": ["Home", "Rex"], "python": ["Work"]}
    records = [
        bookmark_from(page | {"folder": folder})
        for subject, folder in owners.items()
        for page in about(subject, 0, 7)
    ]
    with transaction(shelf.db):
        saving.save_many(shelf.db, records, keep_folders=True)
    shelf.organize()
    for subject, folder in owners.items():
        shelf.add_singly(about(subject, 7))
        assert {shelf.path(page) for page in about(subject)} == {tuple(folder)}
    shelf.add(DEMO)
    strangers = about("rome") + about("guitar") + about("bikes")
    assert sum(shelf.path(page)[:1] in [("Home",), ("Work",), ()] for page in strangers) <= 1
