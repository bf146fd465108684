import random
from contextlib import suppress

import pytest

from inkgrove.errors import InkgroveError
from inkgrove.library import reading, tags
from tests.support import change

pytestmark = pytest.mark.usefixtures("software")

LEARNED = {"software": {"android": {}, "linux": {}}, "cooking": {}}


def written(db):
    return {tag for page in reading.records(db) for tag in page.all_tags()}


def test_a_rename_shows_at_once_reaches_the_pages_and_catches_later_imports(db, add, get, outline):
    add("", highlights=[{"exact": "x", "tags": ["Software"]}])
    change(db, "rename_tag", tag="software", name="Programs")
    assert outline() == {"Programs": LEARNED["software"], "cooking": {}}
    assert written(db) == {"Programs", "android", "linux", "cooking"}
    add("software", 9)
    tags.refresh(db)
    assert outline() == {"Programs": LEARNED["software"], "cooking": {}}
    assert get("tag", name="programs")["aliases"] == ["software"]


def test_a_name_that_was_given_up_can_be_used_again(db, outline):
    change(db, "rename_tag", tag="cooking", name="food")
    change(db, "rename_tag", tag="food", name="meals")
    change(db, "move_tag", tag="linux", parent=None)
    change(db, "rename_tag", tag="linux", name="food")
    assert outline() == {"software": {"android": {}}, "food": {}, "meals": {}}


def test_merged_tags_share_their_pages(db, get, outline):
    change(db, "merge_tags", tags=["android", "cooking"], into="linux")
    assert outline() == {"software": {"linux": {}}}
    assert get("tag", name="linux")["count"] == 7


def test_a_parent_can_be_merged_into_its_child(db, outline):
    change(db, "merge_tags", tags=["software"], into="android")
    assert outline() == {"android": {"linux": {}}, "cooking": {}}


def test_a_move_survives_learning_and_renaming(db, add, outline):
    change(db, "move_tag", tag="android", parent="Phones")
    change(db, "rename_tag", tag="android", name="droid")
    change(db, "rename_tag", tag="phones", name="Mobile")
    add("software, droid", 3)
    tags.refresh(db)
    assert outline() == {"software": {"linux": {}}, "cooking": {}, "Mobile": {"droid": {}}}


def test_the_users_choice_wins_when_learning_would_close_a_ring(db, add, outline):
    change(db, "move_tag", tag="software", parent="cooking")
    add("cooking, software", 4)
    add("software", 20)
    tags.refresh(db)
    assert outline() == {"cooking": {"software": LEARNED["software"]}}


@pytest.mark.parametrize(
    "fields",
    [
        {"op": "move_tag", "tag": "software", "parent": "android"},
        {"op": "move_tag", "tag": "software", "parent": "Software"},
        {"op": "move_tag", "tag": "nothing", "parent": None},
        {"op": "rename_tag", "tag": "linux", "name": " "},
        {"op": "rename_tag", "tag": "linux", "name": "x" * 600},
        {"op": "merge_tags", "tags": [], "into": "linux"},
    ],
)
def test_a_bad_change_is_refused_and_changes_nothing(db, outline, fields):
    with pytest.raises(InkgroveError):
        change(db, **fields)
    assert outline() == LEARNED


@pytest.mark.parametrize(
    "fields",
    [
        {"op": "move_tag", "tag": "linux", "parent": "cooking"},
        {"op": "rename_tag", "tag": "software", "name": "programs"},
        {"op": "merge_tags", "tags": ["android", "linux"], "into": "cooking"},
    ],
)
def test_a_change_can_be_undone_and_redone(db, outline, fields):
    done = change(db, **fields)
    tags.refresh(db)
    changed = outline()
    undone = change(db, "undo", change=done["id"])
    tags.refresh(db)
    assert outline() == LEARNED != changed
    assert written(db) == {"software", "android", "linux", "cooking"}
    change(db, "undo", change=undone["id"])
    tags.refresh(db)
    assert outline() == changed


def test_no_run_of_changes_and_undos_loses_a_page_or_makes_a_ring(db, get, client):
    chance, done = random.Random(1), []
    names = ["software", "android", "linux", "cooking", "x", "y"]
    for step in range(400):
        a, b = chance.choices(names, k=2)
        with suppress(InkgroveError):
            if done and chance.random() < 0.45:
                change(db, "undo", change=done.pop(chance.randrange(len(done))))
            elif chance.random() < 0.6:
                done.append(change(db, "move_tag", tag=a, parent=b)["id"])
            else:
                done.append(change(db, "rename_tag", tag=a, name=b)["id"])
        if step % 25 == 0:
            tags.refresh(db)
        roots = [node["tag"] for node in get("tags")["tags"]]
        pages = {p["id"] for tag in roots for p in get("tag/pages", name=tag)["bookmarks"]}
        assert len(pages) == 7
        assert client.get("/api/taxonomy").status_code == 200
