import pytest

from inkgrove.errors import ConflictError, NotFoundError
from inkgrove.library import changes, folders, reading, views
from tests.support import change, save

A, B = "https://a.test/abstract", "https://a.test/paper.pdf"


def folder(db, name, parent=None):
    return change(db, "create_folder", name=name, parent=parent)["folder"]


def state(db):
    tree = folders.Tree(db)
    return list(reading.records(db, with_text=True)), [tree.path(id) for id in tree.walk()]


def undo(db, done):
    return change(db, "undo", change=done["id"])


@pytest.fixture
def filled(db):
    save(db, A, note="first", highlights=[{"id": "h", "exact": "one"}], text="short")
    save(db, B, note="second", highlights=[{"id": "h", "exact": "two"}], text="long", tags=["t"])
    sea, land = folder(db, "Sea"), folder(db, "Land")
    change(db, "move_bookmarks", pages=[A], folder=folder(db, "Maps", sea))
    change(db, "move_bookmarks", pages=[B], folder=folder(db, "maps", land))
    return db


@pytest.mark.parametrize(
    "fields",
    [
        {"op": "save", "bookmark": {"url": "https://new.test/", "highlights": ["x"]}},
        {"op": "save", "bookmark": {"url": A, "highlights": ["x"], "tags": ["y"]}},
        {"op": "edit_bookmark", "page": A, "title": "T", "url": "https://b.test/", "text": ""},
        {"op": "edit_highlight", "page": A, "highlight": "h", "color": "blue", "tags": ["z"]},
        {"op": "delete_highlight", "page": A, "highlight": "h"},
        {"op": "tag_bookmarks", "pages": [A, B], "add": ["new"], "remove": ["T"]},
        {"op": "merge_bookmarks", "into": A, "pages": [B]},
        {"op": "trash_bookmarks", "pages": [1, 2]},
        {"op": "move_bookmarks", "pages": [A], "folder": None},
        {"op": "create_folder", "name": "New"},
        {"op": "rename_folder", "folder": 1, "name": "Ocean"},
        {"op": "move_folder", "folder": 1, "parent": 2},
        {"op": "merge_folders", "folder": 1, "into": 2},
        {"op": "delete_folder", "folder": 3},
    ],
    ids=lambda fields: fields["op"],
)
def test_every_change_can_be_undone_and_redone(filled, fields):
    before = state(filled)
    done = change(filled, **fields)
    after = state(filled)
    assert after != before
    undone = undo(filled, done)
    assert state(filled) == before
    undo(filled, undone)
    assert state(filled) == after


def test_merged_bookmarks_keep_everything_and_answer_at_both_addresses(filled):
    change(filled, "merge_bookmarks", into=A, pages=[B])
    (page,), _ = state(filled)
    assert [mark.exact for mark in page.highlights] == ["one", "two"]
    assert (page.note, page.text, page.tags) == ("first\n\nsecond", "short\n\nlong", ["t"])
    assert views.page(filled, [B])["url"] == A


def test_merging_folders_joins_their_namesakes(filled):
    change(filled, "merge_folders", folder=1, into=2)
    pages, paths = state(filled)
    assert paths == [["Land"], ["Land", "maps"]]
    assert [page.folder for page in pages] == [["Land", "maps"]] * 2


def test_deleting_a_folder_deletes_no_bookmark(filled):
    change(filled, "delete_folder", folder=3)
    page = views.page(filled, [A])
    assert (page["folder"], page["pinned"]) == (["Sea"], True)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"op": "move_folder", "folder": 1, "parent": 3}, "itself"),
        ({"op": "merge_folders", "folder": 1, "into": 1}, "itself"),
        ({"op": "rename_folder", "folder": 1, "name": " land "}, "already"),
        ({"op": "create_folder", "name": " "}, "needs a name"),
        ({"op": "edit_bookmark", "page": A, "url": B}, "merge the two"),
        ({"op": "move_bookmarks", "pages": [A, 99], "folder": 1}, "no bookmark 99"),
        ({"op": "explode"}, "explode"),
    ],
)
def test_a_refused_change_changes_nothing_and_does_not_stop_the_next(filled, fields, reason):
    before = state(filled)
    refused, applied = changes.apply_each(
        filled, [fields, {"op": "restore_bookmarks", "pages": [A]}]
    )
    assert (refused["ok"], applied["ok"]) == (False, True)
    assert reason in refused["message"]
    assert state(filled) == before


def test_undoing_a_save_keeps_highlights_made_since(db):
    first = change(db, "save", bookmark={"url": A, "highlights": ["one"]})
    save(db, A, highlights=["two"])
    undo(db, first)
    assert [mark.exact for mark in views.page(db, [A])["highlights"]] == ["two"]


def test_undo_never_reverses_a_later_move(filled):
    first = change(filled, "move_bookmarks", pages=[A], folder=1)
    change(filled, "move_bookmarks", pages=[A], folder=2)
    with pytest.raises(ConflictError):
        undo(filled, first)
    assert views.page(filled, [A])["folder"] == ["Land"]


def test_undo_refuses_to_make_a_cycle(filled):
    first = change(filled, "move_folder", folder=3, parent=None)
    change(filled, "move_folder", folder=1, parent=3)
    with pytest.raises(ConflictError):
        undo(filled, first)


def test_a_change_is_undone_only_once(filled):
    done = change(filled, "trash_bookmarks", pages=[A])
    undo(filled, done)
    with pytest.raises(NotFoundError):
        undo(filled, done)


def test_a_typed_path_finds_its_folder(filled):
    assert folders.resolve(filled, "sea / maps") == 3
    with pytest.raises(NotFoundError, match="Sea/Maps"):
        folders.resolve(filled, "Maps")


def test_undo_never_leaves_a_bookmark_that_its_address_does_not_find(filled):
    moved = "https://b.test/"
    done = change(filled, "edit_bookmark", page=A, url=moved, title="One")
    change(filled, "edit_bookmark", page=moved, title="Two")
    with pytest.raises(ConflictError):
        undo(filled, done)
    assert views.page(filled, [moved])["title"] == "Two"

    done = change(filled, "merge_bookmarks", into=moved, pages=[B])
    change(filled, "edit_bookmark", page=moved, url=B)
    with pytest.raises(ConflictError):
        undo(filled, done)


def test_redoing_a_merge_leaves_no_twin_in_the_trash(filled):
    undo(filled, undo(filled, change(filled, "merge_bookmarks", into=A, pages=[B])))
    assert views.counts(filled) == {"bookmarks": 1, "unfiled": 0, "trash": 0, "highlights": 2}
