"""Answers the extension's one native message: start the server, and say how to reach it."""

import json
import os
import signal
import struct
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from typing import IO, Any

from filelock import BaseFileLock, FileLock

from inkgrove.home import Home, write_private

_START_SECONDS = 20
_LENGTH = struct.Struct("=I")


def answer(home: Home, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
    """The message's content is never used, so the extension can ask for nothing else."""
    header = incoming.read(_LENGTH.size)
    if len(header) < _LENGTH.size:
        return
    incoming.read(min(_LENGTH.unpack(header)[0], 1024))
    if _ensure_server(home):
        reply = {"port": home.port(), "token": home.token()}
    else:
        reply = {"error": f"The server did not start. See {home.root / 'server.log'}."}
    data = json.dumps(reply).encode()
    outgoing.write(_LENGTH.pack(len(data)) + data)
    outgoing.flush()


@contextmanager
def stoppable(home: Home) -> Iterator[None]:
    """Marks this process as the server that the extension started, for `stop` to find."""
    with _running(home).acquire(timeout=1):
        write_private(home.root / "autostart.pid", str(os.getpid()))
        yield


def stop(home: Home) -> bool:
    """Ends a server that the extension started, which has no terminal to press Ctrl+C in."""
    with suppress(TimeoutError), _running(home).acquire(blocking=False):
        return False
    # The lock is held, so the number is still that process's.
    os.kill(int((home.root / "autostart.pid").read_text()), signal.SIGTERM)
    with _running(home).acquire(timeout=_START_SECONDS):
        return True


def _running(home: Home) -> BaseFileLock:
    home.create()
    return FileLock(home.root / "autostart.lock", mode=0o600)


def _ensure_server(home: Home) -> bool:
    home.create()
    # The popup and the background often ask at the same moment.
    with FileLock(home.root / "launching.lock", mode=0o600):
        process = None if home.serving() else _spawn(home)
        deadline = time.monotonic() + _START_SECONDS
        while time.monotonic() < deadline and (process is None or process.poll() is None):
            if _answers(home.port()):
                return True
            time.sleep(0.05)
    return False


def _answers(port: int) -> bool:
    connection = HTTPConnection("127.0.0.1", port, timeout=1)
    with suppress(OSError, HTTPException), closing(connection):
        connection.request("GET", "/api/hello?nonce=0")
        return connection.getresponse().getheader("Server") == "Inkgrove"
    return False


def _spawn(home: Home) -> "subprocess.Popen[bytes]":
    """Apart from the browser, which ends the host as soon as it has answered."""
    options: dict[str, Any] = {"start_new_session": True}
    if sys.platform == "win32":
        # Firefox ends every process of the host's job.
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_BREAKAWAY_FROM_JOB
        options = {"creationflags": flags}
    with (home.root / "server.log").open("wb") as log:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "inkgrove", "autostart", "serve"],
            cwd=home.root,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            **options,
        )
