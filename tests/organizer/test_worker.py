"""The worker as a real process."""

import os
import random
import subprocess
import sys
import threading
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from inkgrove.errors import InkgroveError
from inkgrove.library import children
from inkgrove.library.organizer import Supervisor, pace, regrouping, status
from inkgrove.library.organizer.models import Models
from inkgrove.library.organizer.rounds import Round, sole_organizer
from tests.organizer.shelf import DEMO, about, without
from tests.support import wait_for


@pytest.fixture
def started(monkeypatch):
    """The processes that have been started, in order."""
    found, start = [], children.start
    monkeypatch.setattr(children, "start", lambda *given: found.append(start(*given)) or found[-1])
    return found


@pytest.fixture
def supervisor(home, db):
    with closing(Supervisor(home)) as running:
        yield running


def until(shelf, state):
    return wait_for(lambda: (now := status(shelf.db))["state"] == state and now)


def test_a_woken_worker_files_what_waits_and_ends(shelf, supervisor, started):
    shelf.store(DEMO)
    supervisor.wake()
    assert started[0].wait(120) == 0
    assert until(shelf, "idle")["pending"] == 0
    assert shelf.folders()


def test_one_worker_serves_a_run_of_saves_and_ends_with_its_server(shelf, supervisor, started):
    shelf.add(DEMO[3:])
    supervisor.wake()
    for page in DEMO[:3]:
        shelf.store([page])
        supervisor.wake()
        until(shelf, "idle")
        assert shelf.path(page)
    (worker,) = started
    assert os.getpriority(os.PRIO_PROCESS, worker.pid) > min(os.getpriority(os.PRIO_PROCESS, 0), 18)
    worker.stdin.close()  # As happens when the server is killed.
    assert worker.wait(20) == 0


def test_a_second_organizer_waits_for_the_first(shelf, supervisor):
    shelf.store(DEMO[:20])
    with sole_organizer(shelf.home, print):
        supervisor.wake()
        wait_for(lambda: "Waiting" in (status(shelf.db)["step"] or ""))
        assert status(shelf.db)["pending"] == 20
    until(shelf, "idle")


def test_a_killed_worker_is_reported_and_replaced(shelf, supervisor, started):
    shelf.store(DEMO)
    supervisor.wake()
    started[0].kill()
    assert "stopped unexpectedly" in until(shelf, "failed")["message"]
    assert until(shelf, "idle")["pending"] == 0


def test_a_failure_is_shown_while_saving_goes_on_and_passes_with_its_cause(shelf, supervisor):
    shelf.db.execute(
        "CREATE TRIGGER broken BEFORE INSERT ON folders BEGIN SELECT raise(FAIL, 'no room'); END"
    )
    shelf.store(DEMO[:20])
    supervisor.wake()
    assert "no room" in until(shelf, "failed")["message"]
    shelf.store(DEMO[20:40])
    shelf.db.execute("DROP TRIGGER broken")
    supervisor.wake()
    until(shelf, "idle")
    assert len(shelf.paths()) == 40 and shelf.folders()


def test_filing_goes_on_while_the_model_downloads_and_after_that_fails(
    shelf, supervisor, monkeypatch
):
    asked, refuse = threading.Event(), threading.Event()

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.set()
            refuse.wait(100)
            self.send_error(403)

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}")
        monkeypatch.setenv("HF_HUB_ETAG_TIMEOUT", "100")
        monkeypatch.setenv("INKGROVE_OFFLINE", "0")
        shelf.store(DEMO[:40])
        supervisor.wake()
        assert asked.wait(100)
        wait_for(lambda: not status(shelf.db)["pending"])
        assert status(shelf.db)["state"] == "downloading" and shelf.folders()
        refuse.set()
        assert "Cannot download" in until(shelf, "idle")["message"]
        hub.shutdown()


def test_killing_it_at_any_moment_leaves_a_sound_library(shelf, supervisor, started):
    chance = random.Random(1)
    for start in range(0, len(DEMO), 25):
        shelf.store(DEMO[start : start + 25])
        supervisor.wake()
        wait_for(
            lambda: supervisor.wake() or status(shelf.db)["step"] or not status(shelf.db)["pending"]
        )
        time.sleep(chance.uniform(0, 0.4))
        started[-1].kill()
        started[-1].wait()
        shelf.check_shape()
    shelf.organize()
    assert list(shelf.paths().values()).count(()) <= 0.05 * len(DEMO)
    assert shelf.db.execute("PRAGMA integrity_check").fetchone()[0] == "ok"


@pytest.mark.parametrize("asker", ["server", "command"])
def test_a_page_saved_during_long_work_is_filed_before_that_ends(
    asker, shelf, client, cli, monkeypatch
):
    page, read = about("dogs")[0], regrouping.read_library
    shelf.add(without([page]))

    def read_slowly(*given):
        found = read(*given)
        shelf.store([{"url": about("rome")[0]["url"], "note": "Reworded"}, page])
        wait_for(lambda: shelf.path(page), seconds=30)
        assert status(shelf.db)["pending"] == 1  # The new page did not wait for the other.
        return found

    monkeypatch.setattr(regrouping, "read_library", read_slowly)
    if asker == "server":
        client.post("/api/reorganize")
        shelf.organize()
    else:
        cli("reorganize")
    assert shelf.path(page) == shelf.path(about("dogs")[1])


@pytest.fixture
def run_apart(shelf, monkeypatch):
    """A round as the server's organizer makes it in a large library."""
    monkeypatch.setattr(pace, "APART", 0)

    def run(progress):
        with sole_organizer(shelf.home, progress) as db:
            Round(shelf.home, db, Models(), progress, served=True).run()

    return run


def test_a_job_in_its_own_process_tells_its_steps_and_gives_the_usual_tree(
    shelf, run_apart, started, cli
):
    steps = []
    shelf.store(DEMO)
    run_apart(lambda step, share: steps.append(step))
    assert "Sorting into folders" in steps and len(started) == 1
    assert shelf.folders() and "Nothing to change" in cli("reorganize").stdout


def test_a_job_that_fails_or_is_killed_in_its_own_process_says_why(shelf, run_apart, started):
    shelf.db.execute(
        "CREATE TRIGGER broken BEFORE INSERT ON folders BEGIN SELECT raise(FAIL, 'no room'); END"
    )
    shelf.store(DEMO)
    with pytest.raises(InkgroveError, match="no room"):
        run_apart(print)
    with pytest.raises(InkgroveError, match="stopped unexpectedly"):
        run_apart(lambda step, share: started[-1].kill())
    assert status(shelf.db)["pending"] == len(DEMO)


def test_the_server_side_loads_nothing_heavy(shelf):
    shelf.add([*DEMO[:40], {"url": "https://example.org/zh", "title": "如何在家里烘焙咖啡豆"}])
    script = """if True:
        import sys
        from inkgrove.home import Home
        from inkgrove.library import database, meaning, organizer
        db = database.connect(Home.default().database)
        organizer.status(db), organizer.why(db, 1), organizer.forget(db)
        meaning.Meaning(Home.default()).related(1, 5)
        print(sorted({"numpy", "scipy", "onnxruntime", "rjieba"} & set(sys.modules)))"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
