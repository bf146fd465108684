"""Starts the organizer's process when there is work, and knows how it is getting on."""

import sqlite3
import subprocess
import threading
from pathlib import Path
from typing import Any

from inkgrove.home import Home
from inkgrove.library import children
from inkgrove.library.organizer import state
from inkgrove.library.organizer.reports import Report, read_reports
from inkgrove.organize.encoder import offline

# The pauses, in seconds, before a worker that failed is started again. Any write also starts it.
RETRIES = (1, 5, 30, 120)


# By library file. Kept in memory, because a full disk is one of the things to be reported.
_reports: dict[Path, Report] = {}


class Supervisor:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._file = home.database.resolve()
        self._lock = threading.Lock()
        self._worker: subprocess.Popen[bytes] | None = None
        self._retry: threading.Timer | None = None
        self._pokes = self._failures = 0
        self._woken = self._closed = False

    def wake(self) -> None:
        """Returns at once. The first call only catches up; after later ones the worker lingers."""
        with self._lock:
            if self._closed or not (worker := self._worker or self._start()):
                return
            self._pokes += 1
            children.send(worker, self._woken)
            self._woken = True

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._retry:
                self._retry.cancel()
            if self._worker:
                self._worker.kill()
                self._worker.wait()
            _reports.pop(self._file, None)

    def _start(self) -> "subprocess.Popen[bytes] | None":
        try:
            worker = children.start("inkgrove.library.organizer.worker", self._home)
        except OSError as error:
            _reports[self._file] = Report("failed", message=f"The organizer cannot start: {error}")
            return None
        self._worker, self._pokes = worker, 0
        threading.Thread(target=self._watch, args=(worker,), name="organizer", daemon=True).start()
        return worker

    def _watch(self, worker: "subprocess.Popen[bytes]") -> None:
        report = Report()
        for report in read_reports(worker):
            if report.state == "failed":
                report.message = f"Organizing failed: {report.message}"
            if not self._closed:
                _reports[self._file] = report
            if report.state == "idle":
                self._failures = 0
        code = worker.wait()
        with self._lock:
            children.stop(worker)
            self._worker, missed = None, report.heard < self._pokes
            if code and not self._closed:
                self._note_failure(report, code)
        if missed and not code:  # It was poked just as it left.
            self.wake()

    def _note_failure(self, last: Report, code: int) -> None:
        if last.state != "failed":
            message = f"The organizer stopped unexpectedly (code {code}). It will try again."
            _reports[self._file] = Report("failed", message=message)
        if self._retry:
            self._retry.cancel()
        if self._failures < len(RETRIES):
            self._retry = threading.Timer(RETRIES[self._failures], self.wake)
            self._retry.daemon = True
            self._retry.start()
        self._failures += 1


def status(db: sqlite3.Connection) -> dict[str, Any]:
    file = Path(db.execute("PRAGMA database_list").fetchone()["file"]).resolve()
    report, now, pending = _reports.get(file, Report()), state.State.read(db), state.pending(db)
    message = report.message
    if not message and now.wanted and not now.model:
        why = "INKGROVE_OFFLINE forbids downloading it" if offline() else "it is on its way"
        message = f"Filing by word stems alone: the language model is not here, and {why}."
    return {
        "state": "working" if pending and report.state == "idle" else report.state,
        "step": report.step,
        "progress": report.progress,
        "pending": pending,
        "model": now.model,
        "message": message,
    }
