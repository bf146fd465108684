import json
import subprocess
from concurrent.futures import ThreadPoolExecutor

from inkgrove.library import views
from tests.support import INKGROVE, LONG, Api, environment, running_server

URL = "https://shared.test/page"
ROUNDS = 100 if LONG else 20


def test_eight_clients_and_the_command_line_lose_no_update(home, db, tmp_path):
    def client(name, port):
        api = Api(home, port)
        for n in range(ROUNDS):
            api.post("/bookmarks", {"url": URL, "highlights": [f"{name} says {n}"]})
            sent = {"op": "tag_bookmarks", "pages": [URL], "add": [f"{name}-{n}"]}
            assert api.post("/changes", {"changes": [sent]})["results"][0]["ok"]

    def command_line(name):
        rows = [{"url": f"https://{name}.test/{n}", "title": f"Otter {n}"} for n in range(1_500)]
        file = tmp_path / f"{name}.jsonl"
        file.write_text("\n".join(map(json.dumps, [*rows, {"url": URL, "highlights": [name]}])))
        done = subprocess.run(
            [*INKGROVE, "import", file], env=environment(home), capture_output=True
        )
        assert done.returncode == 0, done.stderr

    with running_server(home) as (_, api), ThreadPoolExecutor(10) as pool:
        jobs = [pool.submit(command_line, name) for name in ("first", "second")]
        jobs += [pool.submit(client, f"c{n}", api.connection.port) for n in range(8)]
        for job in jobs:
            job.result()
        assert api.get("/status")["organizer"]["state"] != "failed"

    page = views.page(db, [URL])
    assert (len(page["highlights"]), len(page["tags"])) == (8 * ROUNDS + 2, 8 * ROUNDS)
    assert views.counts(db)["bookmarks"] == 3_001


def test_several_commands_can_make_a_new_library_at_once(home):
    started = [subprocess.Popen([*INKGROVE, "tree"], env=environment(home)) for _ in range(6)]
    assert [process.wait() for process in started] == [0] * 6
