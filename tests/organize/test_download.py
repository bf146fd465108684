"""Fetching a model, from a stand-in for the hub on this machine."""

import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from huggingface_hub import try_to_load_from_cache

from inkgrove.organize.encoder import ENGLISH
from inkgrove.organize.encoder.models import MODELS
from tests.support import INKGROVE

MODEL = MODELS[ENGLISH]
LOAD = """
from inkgrove.organize import encoder
shares = []
try:
    model = encoder.load(encoder.ENGLISH, progress=shares.append)
except encoder.ModelError as error:
    print(error)
else:
    print(model and model.encode(["tides"]).shape, shares[-1:])
"""


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append(self.headers)
        file = MODEL.weights if self.path.endswith(".onnx") else MODEL.tokenizer
        data = Path(
            try_to_load_from_cache(ENGLISH, file.path, revision=MODEL.revision)
        ).read_bytes()
        self.send_response(403 if self.server.fault == "refused" else 200)
        self.send_header("X-Repo-Commit", MODEL.revision)
        self.send_header("ETag", f'"{file.sha256}"')
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        return data

    def do_GET(self):
        data = self.do_HEAD()
        faulty = {"cut off": data[:1000], "damaged": data[:-1] + b"?", "refused": b""}
        self.wfile.write(faulty.get(self.server.fault, data))

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(load_model, tmp_path):
    load_model(ENGLISH)
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.requests, server.fault = [], None

    def run(*command, **variables):
        own = {"HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path / "hub")}
        own |= {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "INKGROVE_OFFLINE": ""}
        own |= {"HF_HUB_OFFLINE": "0", "NO_PROXY": "127.0.0.1"}
        command = command or (sys.executable, "-c", LOAD)
        env = os.environ | own | variables
        return subprocess.run(command, env=env, capture_output=True, text=True, check=True)

    server.run = run
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def test_a_model_is_downloaded_once_with_progress_and_no_token(hub):
    assert hub.run(HF_TOKEN="hf_not_for_this").stdout == "(1, 384) [1.0]\n"
    assert not any("Authorization" in headers for headers in hub.requests)
    hub.requests.clear()
    assert hub.run().stdout == "(1, 384) []\n"
    assert not hub.requests


def test_offline_asks_for_nothing(hub):
    assert hub.run(INKGROVE_OFFLINE="1").stdout == "None []\n"
    assert not hub.requests


@pytest.mark.parametrize("fault", ["cut off", "damaged", "refused"])
def test_a_bad_download_is_one_clear_line_and_the_next_try_succeeds(hub, fault):
    hub.fault = fault
    (message,) = hub.run().stdout.splitlines()
    assert "download" in message and ENGLISH in message
    hub.fault = None
    assert hub.run().stdout.startswith("(1, 384)")


def test_damaged_prepared_files_are_made_again_without_the_network(hub, tmp_path):
    hub.run()
    hub.requests.clear()
    (graph,) = tmp_path.rglob("graph.onnx")
    graph.write_bytes(graph.read_bytes()[:1000])
    assert hub.run().stdout == "(1, 384) []\n"
    assert not hub.requests


def test_built_in_texts_are_encoded_once_and_again_if_their_file_is_damaged(hub, tmp_path):
    code = LOAD + "print(model.encode_built_in(['tides']).tobytes().hex())"
    first = hub.run(sys.executable, "-c", code).stdout.split()[-1]
    (kept,) = tmp_path.rglob("built-in-*.npy")
    written = kept.stat().st_mtime_ns
    assert hub.run(sys.executable, "-c", code).stdout.split()[-1] == first
    assert kept.stat().st_mtime_ns == written
    kept.write_bytes(kept.read_bytes()[:200])
    assert hub.run(sys.executable, "-c", code).stdout.split()[-1] == first


def test_organize_goes_on_with_stems_and_says_so(hub, tmp_path):
    hub.fault = "refused"
    file = tmp_path / "pages.jsonl"
    file.write_text('{"url": "https://example.org/", "title": "Tides"}')
    done = hub.run(*INKGROVE, "organize", file)
    assert '"folder":["Tides"]' in done.stdout
    assert "Cannot download" in done.stderr and "stems alone" in done.stderr


def test_organize_goes_on_with_the_first_model_when_the_second_is_refused(hub, tmp_path):
    hub.run()
    hub.fault = "refused"
    file = tmp_path / "pages.jsonl"
    file.write_text('{"url": "https://example.org/", "title": "Tides"}')
    done = hub.run(*INKGROVE, "organize", file)
    assert '"folder":["Tides"]' in done.stdout
    assert "Cannot download" in done.stderr and f"with {ENGLISH} alone" in done.stderr
