"""Search by meaning, and related pages."""

from contextlib import closing

import pytest

from inkgrove.library.meaning import Meaning, search_once
from tests.organizer.shelf import DEMO, about


@pytest.fixture
def meaning(home):
    with closing(Meaning(home)) as asking:
        yield asking


def titles(shelf, hits):
    query = "SELECT title FROM bookmarks WHERE id = ?"
    return [shelf.db.execute(query, (id,)).fetchone()[0] for id, _ in hits]


def test_pages_are_found_by_what_they_mean(shelf, model, meaning):
    shelf.add(DEMO)
    assert "sourdough" in str(titles(shelf, meaning.search("bread starter", 3)))
    assert "puncture" in str(titles(shelf, search_once(shelf.db, "flat tire", 3)))


@pytest.mark.parametrize("query", ["qzxv wkjh", "asdfghjkl", "maritime insurance law", " ", "\n\0"])
def test_what_the_library_is_not_about_finds_nothing(shelf, model, query):
    shelf.add([*DEMO[:40], {"url": "https://example.org/a", "title": "PyZX"}])
    assert search_once(shelf.db, query, 5) == []


def test_new_pages_show_up_and_trashed_or_reworded_ones_do_not(shelf, model, meaning):
    shelf.add(DEMO)
    assert meaning.search("volcanic eruption in Iceland", 5) == []
    page = {"url": "https://example.org/a", "title": "Lava flows near Reykjavik"}
    (id,) = shelf.add([page])
    assert [hit for hit, _ in meaning.search("volcanic eruption in Iceland", 5)] == [id]
    shelf.change("trash_bookmarks", pages=[id])
    assert meaning.search("volcanic eruption in Iceland", 5) == []
    shelf.change("restore_bookmarks", pages=[id])
    shelf.change("edit_bookmark", page=id, title="Knitting socks")
    shelf.organize()
    assert meaning.search("volcanic eruption in Iceland", 5) == []


def test_without_a_model_nothing_is_found_by_meaning(shelf, meaning):
    shelf.add(DEMO)
    assert meaning.search("bread starter", 5) == []


def test_related_pages_share_the_subject(shelf, either_way, meaning):
    ids = shelf.add(DEMO)
    page, *others = about("guitar")
    found = titles(shelf, meaning.related(ids[DEMO.index(page)], 3))
    assert len(found) == 3 and set(found) <= {other["title"] for other in others}
    assert meaning.related(9999, 3) == []


def test_a_child_that_has_ended_is_replaced(shelf, meaning):
    (id, *_) = shelf.add(about("guitar"))
    first = meaning.related(id, 3)
    meaning._child.kill()
    assert meaning.related(id, 3) == first != []
