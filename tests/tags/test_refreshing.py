import pytest

from inkgrove.library import tags
from inkgrove.library.database import revision
from inkgrove.library.tags import learning, refreshing
from tests.support import change
from tests.tags.test_suggestions import PASSAGES


@pytest.fixture
def large(db, add, monkeypatch):
    """A library that counts as large, and fails the test if it is learned whole again."""
    monkeypatch.setattr(refreshing, "SMALL_LIBRARY", 10)
    add("software, android", 30)
    add("software", 30)
    add("cooking", 60)
    for passage in PASSAGES:
        add("", highlights=[passage])
    tags.refresh(db)
    with monkeypatch.context() as patch:
        patch.delattr(learning, "given_tags")
        patch.delattr(learning, "suggested_tags")
        yield patch


def test_with_nothing_changed_nothing_is_written(db, software):
    before = revision(db)
    tags.refresh(db)
    assert (revision(db), tags.is_stale(db)) == (before, False)


def test_in_a_large_library_a_new_page_is_placed_without_learning_all_again(
    db, add, get, outline, large
):
    add("cooking, risotto", highlights=["Two sourdough starters are better than one."])
    add("free software")
    tags.refresh(db)
    assert outline() == {
        "software": {"android": {}, "free software": {}},
        "cooking": {"risotto": {}},
    }
    assert get("tag", name="sourdough starter")["count"] == 4


def test_many_small_changes_add_up_to_learning_all_again(db, add, large, monkeypatch):
    large.undo()
    calls, learn = [], learning.given_tags
    monkeypatch.setattr(learning, "given_tags", lambda db: calls.append(1) or learn(db))
    for _ in range(10):
        add("cooking")
        tags.refresh(db)
    assert calls == [1]


def stored(db):
    tables = ("tag_tree", "tag_phrases", "tag_counts", "tag_choices")
    return str([tuple(row) for name in tables for row in db.execute(f"SELECT * FROM {name}")])


def test_deleting_for_good_leaves_no_word_and_keeps_the_rest(db, add, outline, software):
    pages = [add("software, zebrafish", highlights=[passage])[0] for passage in PASSAGES[:3]]
    change(db, "rename_tag", tag="zebrafish", name="danio")
    change(db, "move_tag", tag="linux", parent="kernels")
    tags.refresh(db)
    words = ("zebrafish", "danio", "sourdough")
    assert all(word in stored(db) for word in words)
    change(db, "purge_bookmarks", pages=pages)
    tags.forget(db)
    assert not any(word in stored(db) for word in words)
    assert outline() == {"software": {"android": {}}, "kernels": {"linux": {}}, "cooking": {}}


def test_a_refresh_overtaken_by_a_deletion_does_not_bring_the_words_back(db, add, monkeypatch):
    pages = add("zebrafish")
    learn = refreshing._learn

    def overtaken(db):
        update = learn(db)
        if pages:
            change(db, "purge_bookmarks", pages=[pages.pop()])
            tags.forget(db)
        return update

    monkeypatch.setattr(refreshing, "_learn", overtaken)
    tags.refresh(db)
    assert "zebrafish" not in stored(db)
