from contextlib import closing
from datetime import UTC, datetime, timedelta
from subprocess import run

import pytest

from inkgrove.library import database, snapshots, trash, upkeep, views
from inkgrove.library.organizer import organize_now
from tests.support import change, save

URL = "https://a.test/diary"


def files_with_the_word(home):
    files = [file for file in home.path.rglob("*") if file.is_file()]
    # Another process reads them: closing a file here would drop this one's SQLite locks.
    return run(["grep", "-lai", "anzibar", *files], capture_output=True).stdout.split()


def send(client, op, **fields):
    return client.post("/api/changes", json={"changes": [{"op": op, **fields}]})


def test_the_trash_is_kept_for_thirty_days(db):
    save(db, URL, highlights=["words"])
    change(db, "trash_bookmarks", pages=[URL])
    trash.expire(db, datetime.now(UTC) + timedelta(days=29))
    assert views.trash(db, 0, 10)["total"] == 1
    trash.expire(db, datetime.now(UTC) + timedelta(days=31))
    assert views.trash(db, 0, 10)["total"] == 0


def test_a_bookmark_whose_folder_has_gone_is_restored_as_unfiled(db):
    save(db, URL)
    db.execute("UPDATE bookmarks SET folder_id = 7")
    change(db, "trash_bookmarks", pages=[URL])
    change(db, "restore_bookmarks", pages=[URL])
    assert views.counts(db)["unfiled"] == 1


@pytest.mark.parametrize("ops", [["purge_bookmarks"], ["trash_bookmarks", "empty_trash"]])
def test_deleting_for_good_leaves_the_words_in_no_file(db, home, client, monkeypatch, ops):
    monkeypatch.setenv("INKGROVE_OFFLINE", "1")
    for n in range(20):
        save(db, f"https://a.test/{n}", highlights=[f"sourdough bread loaf number {n}"])
    secret = {"url": "https://a.test/zanzibarx", "tags": ["zanzibarx"], "text": "zanzibarx"}
    change(db, "save", bookmark=secret | {"highlights": ["sourdough bread from zanzibarx"]})
    change(db, "edit_bookmark", page=secret["url"], note="zanzibarx again")
    change(db, "rename_tag", tag="zanzibarx", name="zanzibarx trip")
    organize_now(home)
    snapshots.daily(home)
    assert len(files_with_the_word(home)) >= 2
    sent = [{"op": op, "pages": [secret["url"]]} for op in ops]
    assert all(r["ok"] for r in client.post("/api/changes", json={"changes": sent}).json["results"])
    assert files_with_the_word(home) == []
    assert views.counts(db)["bookmarks"] == 20


def test_emptying_an_empty_trash_keeps_the_snapshots_and_the_undo(db, home, client):
    done = change(db, "save", bookmark={"url": URL})
    snapshots.daily(home)
    before = snapshots.listed(home)
    send(client, "empty_trash")
    assert snapshots.listed(home) == before
    assert send(client, "undo", change=done["id"]).json["results"][0]["ok"]


def test_the_trash_counts_deleted_highlights_and_emptying_it_erases_them(db, home, client):
    save(db, URL, highlights=[{"id": "h", "exact": "zanzibarx"}])
    change(db, "delete_highlight", page=URL, highlight="h")
    assert client.get("/api/bookmarks?view=trash").json["deleted_highlights"] == 1
    send(client, "empty_trash")
    assert files_with_the_word(home) == []


def test_a_deletion_during_an_erasure_is_erased_too(db, home, monkeypatch):
    save(db, "https://a.test/first")
    save(db, URL, title="zanzibarx")
    change(db, "purge_bookmarks", pages=["https://a.test/first"])
    with monkeypatch.context() as patch:
        patch.setattr(snapshots, "scrub", lambda _: change(db, "purge_bookmarks", pages=[URL]))
        upkeep.erase_if_due(home, db)
    upkeep.erase_if_due(home, db)
    assert files_with_the_word(home) == []


def test_words_that_a_long_reader_held_in_the_log_are_erased_later(db, home, monkeypatch):
    monkeypatch.setattr(database, "READER_PATIENCE_MS", 0)
    save(db, URL, title="zanzibarx")
    with closing(database.connect(home.database)) as reader:
        with database.snapshot(reader):
            views.counts(reader)
            change(db, "purge_bookmarks", pages=[URL])
            upkeep.erase_if_due(home, db)
        assert files_with_the_word(home)
        upkeep.daily(home, db)
        assert files_with_the_word(home) == []


def test_an_erasure_with_no_room_does_not_fail_later_saves(db, client, monkeypatch):
    def full_disk(_):
        raise OSError("No space left on device")

    save(db, URL)
    monkeypatch.setattr(snapshots, "scrub", full_disk)
    assert send(client, "purge_bookmarks", pages=[URL]).status_code == 503
    assert send(client, "save", bookmark={"url": "https://a.test/new"}).status_code == 200
