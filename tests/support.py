"""Helpers that tests in several folders share."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

import msgspec
import pytest

from inkgrove.library import changes, saving
from inkgrove.validation import bookmark_from

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
needs_shared = pytest.mark.skipif(not (SHARED / "data").is_dir(), reason="no evaluation data")
LONG = bool(os.environ.get("INKGROVE_LONG_TESTS"))
INKGROVE = [sys.executable, "-m", "inkgrove"]


def save(db, url, **fields):
    """Stores one record and returns its bookmark's id."""
    return saving.save_one(db, bookmark_from({"url": url, **fields}))


def change(db, op, **fields):
    return changes.apply(db, changes.parse({"op": op, **fields}))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(home, **extra):
    return os.environ | {"INKGROVE_HOME": str(home.path), **extra}


class Api:
    """A client of a real server, on one connection."""

    def __init__(self, home, port):
        self.connection = HTTPConnection("127.0.0.1", port, timeout=120)
        self.headers = {"Authorization": f"Bearer {home.token()}"}

    def send(self, method, path, body=None):
        if body is not None and not isinstance(body, bytes):
            body = msgspec.json.encode(body)
        try:
            self.connection.request(method, "/api" + path, body, self.headers)
            response = self.connection.getresponse()
            return response.status, response.read()
        except BaseException:
            self.connection.close()
            raise

    def json(self, method, path, body=None):
        status, data = self.send(method, path, body)
        assert status == 200, (status, data)
        return msgspec.json.decode(data)

    def get(self, path):
        return self.json("GET", path)

    def post(self, path, body=None):
        return self.json("POST", path, body)


def wait_for(condition, seconds=120, pause=0.02):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(pause)
    return result


def start_server(home, port, env=None, **options):
    """A real server process, once it answers."""
    process = subprocess.Popen(
        [*INKGROVE, "serve", "--port", str(port)],
        env=env or environment(home),
        **{"stderr": subprocess.DEVNULL, **options},
    )

    def answers():
        assert process.poll() is None, "the server ended"
        try:
            return Api(home, port).send("GET", "/hello?nonce=1")
        except OSError:
            return None

    wait_for(answers, pause=0.01)
    return process


@contextmanager
def running_server(home, env=None, **options):
    port = free_port()
    process = start_server(home, port, env, **options)
    try:
        yield process, Api(home, port)
    finally:
        process.terminate()
        process.wait(60)
