import socket
import subprocess
import sys

from inkgrove.web.server import running
from tests.support import INKGROVE, Api, environment, running_server


def serve(home, port):
    command = [*INKGROVE, "serve", "--port", str(port)]
    return subprocess.run(
        command, env=environment(home), capture_output=True, text=True, timeout=60
    )


def test_a_busy_port_gets_a_clear_message(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = serve(home, taken.getsockname()[1])
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "in use by another program" in done.stderr


def test_a_second_server_says_where_the_first_is(home):
    with running_server(home) as (_, api):
        done = serve(home, 0)
    assert done.returncode == 1
    assert (
        f"already running for this data folder, at http://127.0.0.1:{api.connection.port}"
        in done.stderr
    )


def test_a_server_in_a_thread_gives_up_its_port_and_folder(home):
    with running(home, 0) as port:
        assert Api(home, port).get("/status")["bookmarks"] == 0
        assert home.serving()
    assert not home.serving()
    socket.create_server(("127.0.0.1", port)).close()


def test_saving_and_searching_by_words_load_no_heavy_library(home):
    program = """
import sys
from inkgrove.home import Home
from inkgrove.web.app import create_app
client = create_app(Home.default()).test_client()
client.environ_base["HTTP_AUTHORIZATION"] = "Bearer " + Home.default().token()
page = {"url": "https://a.test/", "highlights": ["baking bread"], "tags": ["food"]}
assert client.post("/api/bookmarks", json=page).status_code == 200
assert client.get("/api/search?q=bakes+tag:food").json["total"] == 1
for path in ("status", "tree", "tags", "bookmarks/1"):
    assert client.get("/api/" + path).status_code == 200
print(*{"numpy", "scipy", "nltk", "onnxruntime"} & sys.modules.keys())
"""
    loaded = subprocess.check_output([sys.executable, "-c", program], env=environment(home))
    assert loaded.split() == []
