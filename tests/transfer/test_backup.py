import sqlite3
import stat
import threading
from contextlib import closing

import pytest

from inkgrove.home import Home
from inkgrove.library import backup, database, reading
from inkgrove.library.organizer.rounds import sole_organizer
from tests.support import change, environment, running_server, save

KEPT, TRASHED, LATER = (f"https://example.org/{name}" for name in ("kept", "trashed", "later"))


@pytest.fixture
def file(cli, home, tmp_path):
    """A backup, made before LATER was saved. No connection stays open."""
    with closing(database.connect(home.database)) as db:
        save(db, KEPT, highlights=["Paws."], text="The whole page")
        save(db, TRASHED)
        folder = change(db, "create_folder", name="Mine", parent=None)["folder"]
        change(db, "move_bookmarks", pages=[KEPT], folder=folder)
        change(db, "trash_bookmarks", pages=[TRASHED])
        assert cli("backup", tmp_path / "my backup").exit_code == 0
        save(db, LATER)
    return tmp_path / "my backup"


def urls(path):
    with closing(database.connect(path)) as db:
        return {page.url for page in reading.records(db)}


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return [line for line in db.iterdump() if not line.startswith('INSERT INTO "meta"')]


def set_aside(home):
    return sorted((home.path / "set-aside").glob("*.sqlite3"))


def make_newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {database.SCHEMA_VERSION + 1}")


def make_foreign(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA application_id = 7")


def cut_off(path):
    path.write_bytes(path.read_bytes()[:20_000])


def damage_a_page(path):
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'copies'").fetchone()
    with path.open("r+b") as stream:
        stream.seek((page - 1) * 4096)
        stream.write(b"\xff" * 4096)


def overwrite(path):
    path.write_text("<html>" * 100)


def test_restoring_brings_back_every_row_and_sets_the_present_library_aside(cli, home, file):
    original = file.read_bytes()
    result = cli("restore", file)
    (aside,) = set_aside(home)
    assert (result.exit_code, str(aside) in result.stderr) == (0, True)
    assert (dump(home.database), file.read_bytes()) == (dump(file), original)
    assert urls(home.database) == {KEPT}
    cli("restore", aside)
    assert urls(home.database) == {KEPT, LATER}


def test_a_backup_moves_the_library_to_a_new_machine(file, tmp_path):
    other = Home(tmp_path / "other")
    assert backup.restore(other, file) is None
    assert dump(other.database) == dump(file)
    assert stat.S_IMODE(other.database.stat().st_mode) == 0o600


def test_only_the_owner_can_read_the_copies(cli, home, file):
    cli("restore", file)
    assert {stat.S_IMODE(path.stat().st_mode) for path in [file, *set_aside(home)]} == {0o600}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (make_newer, "newer Inkgrove"),
        (make_foreign, "not an Inkgrove backup"),
        (overwrite, "not an Inkgrove backup"),
        (cut_off, "damaged or cut off"),
        (damage_a_page, "damaged or cut off"),
        (lambda path: path.unlink(), "cannot be read"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(cli, home, file, spoil, cause):
    spoil(file)
    result = cli("restore", file)
    assert (result.exit_code, cause in result.stderr) == (1, True)
    assert (urls(home.database), set_aside(home)) == ({KEPT, LATER}, [])


@pytest.mark.parametrize("spoil", [make_newer, overwrite, cut_off, damage_a_page])
def test_an_unusable_library_is_set_aside_as_it_lay(cli, home, file, spoil):
    spoil(home.database)
    spoiled = home.database.read_bytes()
    assert cli("restore", file).exit_code == 0
    assert urls(home.database) == {KEPT}
    assert [path.read_bytes() for path in set_aside(home)] == [spoiled]


def test_a_running_server_backs_up_and_shows_the_restored_library(cli, home, file, tmp_path):
    with running_server(home, environment(home, INKGROVE_OFFLINE="1")) as (_, api):
        status, data = api.send("GET", "/backup")
        revision = api.get("/status")["revision"]
        assert (status, cli("restore", file).exit_code) == (200, 0)
        assert [page["url"] for page in api.get("/bookmarks")["bookmarks"]] == [KEPT]
        assert api.get("/status")["revision"] > revision
        api.post("/bookmarks", {"url": "https://example.org/new"})
        assert api.get("/bookmarks")["total"] == 2
    (tmp_path / "download").write_bytes(data)
    cli("restore", tmp_path / "download")
    assert urls(home.database) == {KEPT, LATER}


def test_a_server_on_a_damaged_library_recovers_with_the_restore(cli, client, home, file):
    damage_a_page(home.database)
    assert client.get("/api/bookmarks/1").status_code == 503
    client.get("/api/status")
    cli("restore", file)
    assert client.get("/api/bookmarks/1").json["text"] == "The whole page"


def test_no_save_during_a_restore_misses_both_libraries(home, file):
    saved, done = [], threading.Event()

    def keep_saving():
        with closing(database.connect(home.database)) as db:
            while not done.wait(0.001):
                save(db, url := f"https://example.org/{len(saved)}")
                saved.append(url)

    saver = threading.Thread(target=keep_saving)
    saver.start()
    try:
        aside = backup.restore(home, file)
    finally:
        done.set()
        saver.join()
    assert set() < set(saved) <= urls(aside) | urls(home.database)


def test_restoring_waits_for_the_organizer(home, file):
    waiting = threading.Event()
    restorer = threading.Thread(target=backup.restore, args=(home, file, waiting.set))
    with sole_organizer(home, print):
        restorer.start()
        assert waiting.wait(60)
        assert LATER in urls(home.database)
    restorer.join()
    assert urls(home.database) == {KEPT}
