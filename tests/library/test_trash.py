from datetime import UTC, datetime, timedelta
from subprocess import run

import pytest

from inkgrove.library import snapshots, trash, views
from inkgrove.library.organizer import organize_now
from tests.support import change, save

URL = "https://a.test/diary"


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
    organize_now(home)
    snapshots.daily(home)

    def files_with_the_word():
        files = [file for file in home.path.rglob("*") if file.is_file()]
        # Another process reads them: closing a file here would drop this one's SQLite locks.
        return run(["grep", "-lai", "anzibar", *files], capture_output=True).stdout.split()

    assert len(files_with_the_word()) >= 2
    sent = [{"op": op, "pages": [secret["url"]]} for op in ops]
    assert all(r["ok"] for r in client.post("/api/changes", json={"changes": sent}).json["results"])
    assert files_with_the_word() == []
    assert views.counts(db)["bookmarks"] == 20
