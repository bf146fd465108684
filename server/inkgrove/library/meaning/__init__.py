"""Search by meaning, and related pages. Importing this package loads nothing heavy."""

import sqlite3
import subprocess
import threading
from typing import Any

import msgspec

from inkgrove.home import Home
from inkgrove.library import children

# Bookmark ids with their scores, the best first.
Hits = list[tuple[int, float]]


class Meaning:
    """Asks a child process, which is started on demand and ends when it is not being asked."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._lock = threading.Lock()
        self._child: subprocess.Popen[bytes] | None = None

    def search(self, query: str, limit: int) -> Hits:
        return self._ask("search", query, limit)

    def related(self, bookmark_id: int, limit: int) -> Hits:
        return self._ask("related", bookmark_id, limit)

    def close(self) -> None:
        with self._lock:
            self._stop()

    def _ask(self, *question: Any) -> Hits:
        """Nothing is found if the child fails, so that search by words still answers."""
        with self._lock:
            # The second try is for a child that has just ended for want of questions.
            for _ in range(2):
                child = self._child or self._start()
                children.send(child, question)
                if child.stdout and (line := child.stdout.readline()).endswith(b"\n"):
                    return msgspec.json.decode(line, type=Hits)
                self._stop()
        return []

    def _start(self) -> "subprocess.Popen[bytes]":
        self._child = children.start("inkgrove.library.meaning.child", self._home)
        # Collects the process when it ends by itself.
        threading.Thread(target=self._child.wait, name="meaning", daemon=True).start()
        return self._child

    def _stop(self) -> None:
        if self._child:
            children.stop(self._child)
        self._child = None


def search_once(db: sqlite3.Connection, query: str, limit: int) -> Hits:
    from inkgrove.library.meaning.finder import Finder

    return Finder().search(db, query, limit)
