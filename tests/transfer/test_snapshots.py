import os
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from inkgrove.files import DRAFT_SUFFIX
from inkgrove.library import backup, database, reading, snapshots, upkeep
from tests.support import change, save

URL, SECRET = "https://example.org/otters", "https://example.org/secret"


def a_day_passes(home):
    for file in snapshots.listed(home):
        os.utime(file, (0, file.stat().st_mtime - 86_401))


def test_one_snapshot_a_day_is_made_and_the_oldest_rotate_out(home, db):
    save(db, URL)
    migration = snapshots.take(db, home.database, "before-format-2")
    made = []
    for _ in range(snapshots.KEPT_OF_A_KIND + 2):
        snapshots.daily(home)
        snapshots.daily(home)
        made.insert(0, snapshots.listed(home)[0])
        a_day_passes(home)
    assert snapshots.listed(home) == [*made[: snapshots.KEPT_OF_A_KIND], migration]
    assert stat.S_IMODE(made[0].stat().st_mode) == 0o600


def test_an_empty_library_pushes_out_no_snapshot(home, db):
    snapshots.daily(home)
    assert snapshots.listed(home) == []


def test_a_migration_is_preceded_by_a_snapshot_that_can_be_restored(home, tmp_path, monkeypatch):
    with closing(database.connect(home.database)) as db:
        save(db, URL)
    newer = database.SCHEMA_VERSION + 1
    steps = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")
    (steps / str(newer)).mkdir()
    (steps / str(newer) / "more.sql").write_text("CREATE TABLE more (x);")
    monkeypatch.setattr(database, "MIGRATIONS", steps)
    monkeypatch.setattr(database, "SCHEMA_VERSION", newer)
    database.connect(home.database).close()
    (snapshot,) = snapshots.listed(home)
    with closing(sqlite3.connect(snapshot)) as old:
        assert old.execute("PRAGMA user_version").fetchone() == (newer - 1,)
    backup.restore(home, snapshot)
    with closing(database.connect(home.database)) as db:
        assert db.execute("SELECT * FROM more").fetchall() == []
        assert [page.url for page in reading.records(db)] == [URL]


def test_deleting_for_good_leaves_one_snapshot_without_the_words(home, db):
    save(db, URL)
    save(db, SECRET, title="Zanzibar", highlights=["zanzibar"], text="zanzibar")
    snapshots.daily(home)
    made = snapshots.take(db, home.database, "before-format-2")
    shutil.copy(made, made.with_name(f".crashed{DRAFT_SUFFIX}"))
    change(db, "purge_bookmarks", pages=[SECRET])
    upkeep.erase_if_due(home, db)
    (file,) = made.parent.iterdir()
    assert b"anzibar" not in file.read_bytes()
    backup.restore(home, file)
    assert [page.url for page in reading.records(db)] == [URL]


def test_old_snapshots_stay_until_the_fresh_one_is_written(home, db, monkeypatch):
    def full_disk(*_):
        raise OSError("No space left on device")

    save(db, URL)
    snapshots.daily(home)
    monkeypatch.setattr(snapshots, "copy", full_disk)
    with pytest.raises(OSError, match="No space"):
        snapshots.scrub(home)
    assert len(snapshots.listed(home)) == 1
