"""Rebuilding on request: preview, apply and undo, with the user changing things in between."""

import pytest

from inkgrove.library.organizer import filing, forget
from tests.organizer.shelf import DEMO, about


@pytest.fixture
def untidy(shelf):
    """Two subjects share an automatic folder, as they might after long growth."""
    shelf.add(DEMO)
    coffee, rome = (shelf.folder(about(subject)[0]) for subject in ("coffee", "rome"))
    shelf.db.execute("UPDATE bookmarks SET folder_id = ? WHERE folder_id = ?", (rome, coffee))
    shelf.organize()
    return shelf


def preview(client, shelf):
    assert client.post("/api/reorganize").json["state"] == "working"
    shelf.organize()
    return client.get("/api/reorganize").json


def apply(client, shelf):
    assert client.post("/api/reorganize/apply").json["state"] == "applying"
    shelf.organize()
    return client.get("/api/reorganize").json


def test_the_preview_says_exactly_what_applying_does_and_undo_takes_it_back(untidy, client):
    paths, folders = untidy.paths(), untidy.folders()
    shown = preview(client, untidy)
    assert (shown["state"], shown["total"], untidy.paths()) == ("ready", len(DEMO), paths)
    assert sum(folder["count"] for folder in shown["folders"]) >= 0.95 * len(DEMO)

    applied = apply(client, untidy)
    assert applied["state"] == "applied"
    assert len(paths.items() - untidy.paths().items()) == shown["moved"] > 0
    assert set(untidy.folders().values()) - set(folders.values()) == set(map(tuple, shown["added"]))
    assert untidy.folder(about("coffee")[0]) != untidy.folder(about("rome")[0])
    assert untidy.folder(about("dogs")[0]) in folders

    untidy.change("undo", change=applied["change"])
    untidy.organize()
    assert (untidy.paths(), untidy.folders()) == (paths, folders)


def test_a_bookmark_moved_after_the_preview_stays_where_it_was_put(untidy, client):
    preview(client, untidy)
    page, dogs = about("coffee")[0], untidy.folder(about("dogs")[0])
    untidy.change("move_bookmarks", pages=[page["url"]], folder=dogs)
    apply(client, untidy)
    assert untidy.folder(page) == dogs
    assert untidy.folder(about("coffee")[1]) != untidy.folder(about("rome")[0])


@pytest.mark.parametrize("op", ["rename_folder", "delete_folder"])
def test_a_folder_changed_after_the_preview_is_left_alone(untidy, client, op):
    preview(client, untidy)
    fields = {"name": "Ancient coffee"} if op == "rename_folder" else {}
    untidy.change(op, folder=untidy.folder(about("rome")[0]), **fields)
    path = untidy.path(about("rome")[0])
    apply(client, untidy)
    assert untidy.path(about("coffee")[0]) == untidy.path(about("rome")[0]) == path
    assert all(
        path in untidy.paths().values() or "offee" not in path[-1]
        for path in untidy.folders().values()
    )
    untidy.check_shape()


def test_a_steady_stream_of_saves_does_not_put_a_reorganization_off(untidy, client, monkeypatch):
    file, arrivals = filing.file_waiting, about("dogs")

    def file_and_save_more(*given):
        file(*given)
        if client.get("/api/reorganize").json["state"] == "applying":
            untidy.store([{"url": arrivals.pop()["url"], "note": "Again"}])

    preview(client, untidy)
    monkeypatch.setattr(filing, "file_waiting", file_and_save_more)
    untidy.store([{"url": arrivals.pop()["url"], "note": "Again"}])
    assert apply(client, untidy)["state"] == "applied"


def test_nothing_can_be_applied_without_a_preview(untidy, client):
    assert client.post("/api/reorganize/apply").status_code == 409
    preview(client, untidy)
    assert client.delete("/api/reorganize").json["state"] == "none"
    assert client.post("/api/reorganize/apply").status_code == 409


def test_forgetting_drops_the_preview_and_the_titles_in_it(untidy, client):
    title = preview(client, untidy)["examples"][0]["title"]
    forget(untidy.db)
    assert title not in str([tuple(row) for row in untidy.db.execute("SELECT * FROM meta")])
    assert not untidy.db.execute("SELECT 1 FROM previewed").fetchone()


def test_the_command_previews_applies_and_undoes(untidy, cli):
    before = untidy.paths()
    assert "would change" in cli("reorganize", "--dry-run").stdout
    assert untidy.paths() == before
    cli("reorganize")
    assert untidy.paths() != before
    assert "Nothing to change" in cli("reorganize").stdout
    cli("reorganize", "--undo")
    assert untidy.paths() == before


def test_an_empty_library_has_nothing_to_change_or_undo(home, cli):
    assert "Nothing to change" in cli("reorganize").stdout
    result = cli("reorganize", "--undo")
    assert result.exit_code and "no recent reorganization" in result.stderr
