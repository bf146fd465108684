"""The organizer's process. Each line on its standard input is a poke: true if more may follow."""

import os
import sqlite3
import sys
import threading
import time
from concurrent.futures import Future
from contextlib import closing, suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from queue import Empty

from inkgrove.home import Home
from inkgrove.library import children
from inkgrove.library.database import connect
from inkgrove.library.organizer import state
from inkgrove.library.organizer.models import DOWNLOADING, Models, judge_language
from inkgrove.library.organizer.reports import Report, reporting_failure
from inkgrove.library.organizer.rounds import Round, in_background, sole_organizer
from inkgrove.organize.encoder import offline

IDLE_SECONDS = 45
SECONDS_BETWEEN_DOWNLOADS = 30
# Queued among the pokes.
_DOWNLOAD_ENDED = None
_WARMED = ("library.organizer.filing", "organize.naming", "organize.grouping")


class Worker:
    def __init__(self, home: Home) -> None:
        self.home, self.models, self.pokes = home, Models(), children.messages()
        self.heard = 0
        self.download: Future[str | None] | None = None
        self.next_download = 0.0
        self.warning: str | None = None
        # The step and its progress, of organizing and of downloading.
        self.steps: dict[str, tuple[str, float | None]] = {}
        self.reporting = threading.Lock()

    def serve(self) -> None:
        """Works through pokes, until none has come for a while."""
        linger, patience = False, None
        while True:
            try:
                heard = [self.pokes.get(timeout=patience)]
            except Empty:
                return
            heard += [self.pokes.get() for _ in range(self.pokes.qsize())]
            self.heard += len(heard) - heard.count(_DOWNLOAD_ENDED)
            linger = linger or any(heard)
            if self.download and _DOWNLOAD_ENDED in heard:
                self.warning, self.download = self.download.result(), None
                self.next_download = time.monotonic() + SECONDS_BETWEEN_DOWNLOADS * bool(
                    self.warning
                )
                # Shown as one stretch of work with the rebuilding that follows.
                self._progress("Filing", None)
                self._report("downloading", None)
            self._work(linger)
            patience = None if self.download else IDLE_SECONDS * linger

    def _work(self, warm: bool) -> None:
        with sole_organizer(self.home, self._progress) as db:
            self._fetch_if_missing(db)
            Round(self.home, db, self.models, self._progress, served=True).run()
            self._fetch_if_missing(db)
        self._report("working", None)
        if warm and self.pokes.empty():
            self._warm_up()

    def _fetch_if_missing(self, db: sqlite3.Connection) -> None:
        if self.download or offline() or time.monotonic() < self.next_download:
            return
        now = judge_language(db)
        needed = now.wanted != now.model or state.pending(db)
        if now.wanted and needed and not self.models.get(now.wanted):
            self._downloading(DOWNLOADING, None)
            self.download = in_background(partial(self.models.fetch, now.wanted, self._downloading))
            self.download.add_done_callback(lambda _: self.pokes.put(_DOWNLOAD_ENDED))

    def _downloading(self, step: str, share: float | None) -> None:
        self._report("downloading", (step, share))

    def _warm_up(self) -> None:
        """Loads what the next highlight will need, while the user is still selecting it."""
        with closing(connect(self.home.database)) as db:
            self.models.get(state.State.read(db).model)
        for module in _WARMED:
            if self.pokes.empty():
                import_module(f"inkgrove.{module}")

    def _progress(self, step: str, share: float | None) -> None:
        self._report("working", (step, share))

    def _report(self, activity: str, step: tuple[str, float | None] | None) -> None:
        with self.reporting:
            if step:
                self.steps[activity] = step
            else:
                self.steps.pop(activity, None)
            shown = min(self.steps, default="idle")  # A download is shown in preference.
            name, share = self.steps.get(shown, (None, None))
            children.answer(Report(shown, name, share, self.warning, self.heard))


def main() -> None:
    with suppress(AttributeError):  # Windows has no `nice`.
        os.nice(5)
    # Filing hands the interpreter over with each row that it reads, and needs it back promptly.
    sys.setswitchinterval(0.0001)
    with reporting_failure():
        Worker(Home(Path(sys.argv[1]))).serve()


if __name__ == "__main__":
    main()
