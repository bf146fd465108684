"""Helper processes, which keep heavy libraries out of the server and end with it."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

import msgspec

from inkgrove.home import Home


def start(module: str, home: Home) -> "subprocess.Popen[bytes]":
    """Runs a module that takes lines on its standard input, and answers in lines of JSON."""
    return subprocess.Popen(
        # -P: a file in the working directory must not stand in for a module.
        [sys.executable, "-P", "-m", module, str(home.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # Matrix threads spin while they wait for each other, which stalls them on a busy machine.
        env={"OPENBLAS_NUM_THREADS": "1", **os.environ},
        # Ctrl-C is for the server, whose end is the child's signal.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def send(child: "subprocess.Popen[bytes]", message: Any) -> None:
    """A child that has ended is noticed by whoever reads its answers."""
    assert child.stdin
    with suppress(OSError, ValueError):
        child.stdin.write(msgspec.json.encode(message) + b"\n")
        child.stdin.flush()


def stop(child: "subprocess.Popen[bytes]") -> None:
    child.kill()
    with suppress(OSError):
        child.__exit__(None, None, None)


def messages() -> "SimpleQueue[Any]":
    """In the child: what the server sends. The process ends at once when the server does."""
    queue: SimpleQueue[Any] = SimpleQueue()

    def listen() -> None:
        # Not sys.stdin, whose lock this thread would hold while the interpreter shuts down.
        with open(0, "rb", closefd=False) as lines:
            for line in lines:
                queue.put(msgspec.json.decode(line))
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    return queue


def answer(message: Any) -> None:
    """In the child: sends one line to the server."""
    try:
        sys.stdout.buffer.write(msgspec.json.encode(message) + b"\n")
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(0)
