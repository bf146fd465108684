"""The organizer's process. Each line on its standard input is a poke: true if more may follow."""

import os
import sqlite3
import sys
import threading
import time
import traceback
from concurrent.futures import Future
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from queue import Empty

from inkgrove.errors import InkgroveError
from inkgrove.home import Home
from inkgrove.library import children
from inkgrove.library.database import connect, explain
from inkgrove.library.organizer import pace, state
from inkgrove.library.organizer.models import DOWNLOADING, Models, judge_language
from inkgrove.library.organizer.rounds import Round, in_background, sole_organizer
from inkgrove.library.organizer.supervisor import Report, offline

IDLE_SECONDS = 45
SECONDS_BETWEEN_DOWNLOADS = 30


class Worker:
    def __init__(self, home: Home) -> None:
        self.home, self.models, self.pokes = home, Models(), children.messages()
        self.heard = 0
        self.download: Future[None] | None = None
        self.next_download = 0.0
        self.warning: str | None = None
        # The step and its progress, of organizing and of downloading.
        self.steps: dict[str, tuple[str, float | None]] = {}
        self.reporting = threading.Lock()

    def serve(self) -> None:
        """Works through pokes, until none has come for a while."""
        linger = False
        self.pokes.put(self.pokes.get())
        while True:
            downloading = self.download and not self.download.done()
            try:
                heard = [self.pokes.get(timeout=None if downloading else IDLE_SECONDS * linger)]
            except Empty:
                return
            heard += [self.pokes.get() for _ in range(self.pokes.qsize())]
            self.heard += sum(poke is not None for poke in heard)
            linger = linger or any(heard)
            self._work(linger)

    def _work(self, warm: bool) -> None:
        with sole_organizer(self.home, self._progress) as db:
            self._fetch_if_missing(db)
            Round(self.home, db, self.models, self._progress).run()
            self._fetch_if_missing(db)
        self._report("working", None)
        if warm and self.pokes.empty():
            self._warm_up()

    def _fetch_if_missing(self, db: sqlite3.Connection) -> None:
        if self.download:
            if not self.download.done():
                return
            self.download.result()
        now = judge_language(db)
        used = now.wanted != now.model or state.pending(db)
        due = time.monotonic() >= self.next_download and not offline()
        if now.wanted and used and due and not self.models.get(now.wanted):
            self._report("downloading", (DOWNLOADING, None))
            self.download = in_background(lambda: self._fetch(str(now.wanted)))
            self.download.add_done_callback(lambda _: self.pokes.put(None))

    def _fetch(self, name: str) -> None:
        self.warning = self.models.fetch(name, lambda *step: self._report("downloading", step))
        self.next_download = time.monotonic() + SECONDS_BETWEEN_DOWNLOADS * bool(self.warning)
        # Reported as one stretch of work with the rebuilding that follows.
        self._progress("Filing", None)
        self._report("downloading", None)

    def _warm_up(self) -> None:
        """Loads what the next highlight will need, while the user is still selecting it."""
        with closing(connect(self.home.database)) as db:
            now, tiny = state.State.read(db), state.total(db) <= pace.TINY
        import_module("inkgrove.library.organizer." + ("regrouping" if tiny else "filing"))
        self.models.get(now.model)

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
    home = Path(sys.argv[1])
    try:
        Worker(Home(home)).serve()
    except Exception as error:
        cause = explain(error) if isinstance(error, sqlite3.Error) else error
        if not isinstance(cause, InkgroveError | OSError):
            traceback.print_exc()
        reason = str(cause) or type(cause).__name__
        children.answer(Report("failed", message=f"Organizing failed: {reason}"))
        os._exit(1)


if __name__ == "__main__":
    main()
