"""A full disk, a read-only folder and a damaged file: a clear message, and recovery after."""

import json
import os
import resource
import sqlite3
import subprocess
from contextlib import closing

import pytest

from inkgrove.library import views
from inkgrove.library.database import connect
from tests.support import INKGROVE, environment, running_server, save

# Root ignores file modes unless it gives up the right to.
OBEYING_MODES = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def fill(home, pages=300):
    with closing(connect(home.database)) as db:
        for n in range(pages):
            save(db, f"https://a.test/{n}", highlights=[f"otter {n} " * 20])


def run(home, *arguments, prefix=()):
    command = [*prefix, *INKGROVE, *arguments]
    return subprocess.run(command, env=environment(home), capture_output=True, text=True)


def assert_one_line(done, cause):
    assert done.returncode == 1
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1, done.stderr


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_refuses_a_write_and_the_server_recovers(home, db):
    def record(n):
        return {"url": f"https://a.test/{n}", "highlights": [f"otter{n} " * 2_000]}

    with running_server(home) as (server, api):
        # A cap on the size of its files is how a full disk looks to the server.
        _, most = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (2**20, most))
        answers = [api.send("POST", "/bookmarks", record(n)) for n in range(40)]
        assert {status for status, _ in answers} == {200, 503}
        assert "disk is full" in json.loads(answers[-1][1])["message"]
        kept = sum(status == 200 for status, _ in answers)
        assert api.get("/status")["bookmarks"] == kept

        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (most, most))
        api.post("/bookmarks", record(99))
    assert views.counts(db)["highlights"] == kept + 1
    assert db.execute("PRAGMA integrity_check").fetchone()[0] == "ok"


def test_a_read_only_folder_is_named_and_nothing_is_lost(home, tmp_path):
    fill(home, 3)
    file = tmp_path / "more.txt"
    file.write_text("https://b.test/\n")
    paths = [*home.path.iterdir(), home.path]
    for path in paths:
        path.chmod(0o500)
    assert_one_line(run(home, "import", file, prefix=OBEYING_MODES), "read-only")
    assert_one_line(run(home, "serve", "--port", "0", prefix=OBEYING_MODES), "read-only")
    for path in paths:
        path.chmod(0o700)
    assert run(home, "import", file, prefix=OBEYING_MODES).returncode == 0
    assert run(home, "export", "--format", "jsonl").stdout.count("\n") == 4


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 500,
        lambda data: data[: len(data) // 2],
        lambda data: data[:8_192] + b"\xff" * (len(data) - 8_192),
    ],
    ids=["replaced", "cut off", "overwritten"],
)
def test_a_damaged_library_is_left_alone_and_can_be_restored(home, tmp_path, damage):
    fill(home)
    assert run(home, "backup", tmp_path / "backup").returncode == 0
    home.database.write_bytes(damaged := damage(home.database.read_bytes()))

    assert_one_line(run(home, "export", "--format", "jsonl"), "inkgrove restore")
    assert_one_line(run(home, "serve", "--port", "0"), "inkgrove restore")
    assert "damaged" in run(home, "doctor").stdout
    assert home.database.read_bytes() == damaged

    assert run(home, "restore", tmp_path / "backup").returncode == 0
    assert run(home, "export", "--format", "jsonl").stdout.count("\n") == 300


def test_a_newer_library_is_left_alone(home):
    fill(home, 1)
    with closing(sqlite3.connect(home.database)) as db:
        db.execute("PRAGMA user_version = 99")
    before = home.database.read_bytes()
    assert_one_line(run(home, "tree"), "newer Inkgrove")
    assert home.database.read_bytes() == before
