"""Tending on a draft, by stems alone."""

from inkgrove.organize.growth.layout import ROOT, Folder, Layout
from inkgrove.organize.growth.pages import Pages
from inkgrove.organize.growth.tending import tend
from inkgrove.records import Bookmark

WORDS = {
    "bees": "bees hive honey swarm queen wax",
    "cats": "cats kitten litter whiskers collar kennel",
    "chess": "chess gambit rook bishop endgame castling",
    "coffee": "coffee espresso roast beans grinder crema",
    "dogs": "dogs puppy leash kennel collar bark",
    "guitar": "guitar chords strings frets capo tuning",
    "sailing": "sailing mast keel rudder anchor harbour",
    "taxes": "taxes refund deduction payroll audit invoice",
    "tents": "tents camping stove trail campfire pegs",
}


def titles(subject, count=8):
    words = WORDS[subject].split()
    return [f"{words[0]}, {words[1 + n % 5]}, {words[1 + (n + 2) % 5]}" for n in range(count)]


def tended(contents, limit=100):
    """`contents` gives the titles in each path, oldest first. Returns each title's new path."""
    ids = {path: id for id, path in enumerate(contents, 1)}
    layout = Layout(
        {id: Folder(ids.get(path[:-1], ROOT), path[-1]) for path, id in ids.items()},
        {id: len(contents[path]) for path, id in ids.items()},
    )
    bookmarks = {}
    for path, some in contents.items():
        for title in some:
            id = len(bookmarks) + 1
            bookmarks[id] = Bookmark(url=f"https://{id}.test/", title=title)
            layout.know(id, ids[path])
    tend(layout, Pages(bookmarks, None, None), (), limit)
    return {page.title: tuple(layout.path(layout.place[id])) for id, page in bookmarks.items()}


def one_folder_each(*left_out):
    return {(subject.title(),): titles(subject) for subject in WORDS if subject not in left_out}


def test_a_new_folder_does_not_go_under_a_name_that_says_nothing_of_it():
    mixed = {("Dogs",): titles("dogs", 12) + titles("cats")}
    paths = tended(mixed | one_folder_each("dogs", "cats"))
    assert {paths[title] for title in titles("cats")} == {("Cats",)}
    assert {paths[title] for title in titles("dogs")} == {("Dogs",)}


def test_a_lone_page_waits_for_company_but_not_for_ever():
    # It shares one word in fifty with the coffee pages.
    lone = " ".join(["crema", *(f"zo{a}{b}k" for a in "bcdfghj" for b in "aeioumn")])
    alone = {("Odd",): [lone]}
    assert tended(one_folder_each() | alone)[lone] != ("Coffee",)
    assert tended(alone | one_folder_each())[lone] == ("Coffee",)


def test_a_folder_too_large_for_one_step_is_started_in_one_and_filled_in_the_next():
    cats = [f"{title} {n}" for n, title in enumerate(titles("cats"))]
    others = one_folder_each("coffee", "cats")
    paths = tended({("Coffee",): titles("coffee", 12) + cats} | others, limit=3)
    moved = [title for title in cats if paths[title] == ("Cats",)]
    assert len(moved) == 3
    left = [title for title in cats if title not in moved]
    paths = tended({("Coffee",): titles("coffee", 12) + left, ("Cats",): moved} | others, limit=5)
    assert {paths[title] for title in cats} == {("Cats",)}


def test_a_wrong_name_is_replaced_only_if_all_its_paths_may_change():
    contents = {("Knitting",): titles("chess")} | one_folder_each("chess")
    assert tended(contents, limit=7)[titles("chess")[0]] == ("Knitting",)
    assert tended(contents, limit=8)[titles("chess")[0]] == ("Chess",)
