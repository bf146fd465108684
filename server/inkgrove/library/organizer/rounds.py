"""One round of organizing: everything that is waiting, under the lock that makes it the only one.

Long work runs on the side, so that a page saved in the meantime is still filed at once. The
modules that do the work are imported when there is some: the server imports this one.
"""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from inkgrove.home import Home
from inkgrove.library import tags
from inkgrove.library.database import connect
from inkgrove.library.organizer import loading, pace, previews, state, storing
from inkgrove.library.organizer.jobs import Job
from inkgrove.library.organizer.models import Models, judge_language
from inkgrove.library.organizer.state import Progress, State

# Few enough that a new page hardly waits for them.
_PROFILES_AT_ONCE = 10

T = TypeVar("T")


def organize_now(home: Home, progress: Progress | None = None) -> str | None:
    """Returns once everything is filed: with a warning, if the model could not be downloaded."""
    progress, models = progress or _unwatched, Models()
    warning = models.fetch_wanted(home, progress)
    with sole_organizer(home, progress) as db:
        Round(home, db, models, progress).run()
    return warning


def reorganize_now(home: Home, progress: Progress, dry_run: bool) -> dict[str, Any] | None:
    """The summary of the reorganization, or None if there is nothing to change."""
    from inkgrove.library.organizer.reorganizing import apply, propose

    models = Models()
    with sole_organizer(home, progress) as db:
        job = partial(propose, encoder=models.best(judge_language(db)), progress=progress)
        plan, summary = Round(home, db, models, progress).beside_filing(job, state.last_pending(db))
        if plan and not dry_run:
            apply(db, plan)
    return summary if plan else None


@contextmanager
def sole_organizer(home: Home, progress: Progress) -> Iterator[sqlite3.Connection]:
    lock = home.organizer_lock()
    try:
        lock.acquire(blocking=False)
    except TimeoutError:
        progress("Waiting for another organizer to finish", None)
        lock.acquire()
    try:
        with closing(connect(home.database)) as db:
            # Saves do not wait for these commits to reach the disk. One that is lost is made again.
            db.execute("PRAGMA synchronous = NORMAL")
            yield db
    finally:
        lock.release()


def in_background(work: Callable[[], T]) -> Future[T]:
    """Unlike an executor's thread, this one does not hold up the end of the process."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


@dataclass
class Round:
    home: Home
    db: sqlite3.Connection
    models: Models
    progress: Progress
    # Whether this is the server's organizer, which a user may be watching for their new page.
    served: bool = False

    def run(self) -> None:
        while self._step():
            pass

    def _step(self) -> bool:
        """Does the most urgent thing. False when there was none."""
        db = self.db
        storing.sweep(db)
        now, total, last = judge_language(db), state.total(db), state.last_pending(db)
        asked = previews.current(db)["state"]
        reorganizing = asked in ("working", "applying")
        if last and pace.rebuilding_due(total, len(state.homeless(db))):
            self._regroup(now, last, afresh=True)
        elif not pace.few(state.pending(db), total):
            self._regroup(now, last, afresh=not now.model and bool(self.models.best(now)))
        elif last and not reorganizing:
            self.progress("Filing", None)
            self._file(0)
        elif total and now.wanted != now.model and self._best_model(now) not in (None, now.model):
            self._regroup(now, last, afresh=not now.model or total <= pace.TINY)
        elif reorganizing:
            self._file(0)  # Only once, or a steady stream of saves would put it off for ever.
            self._reorganize(now, asked)
        elif total and pace.tending_due(now, total):
            self._regroup(now, last, afresh=False)
        else:
            return self._complete_profiles(now) or self._refresh_tags()
        return True

    def _file(self, taken: int, last: int | None = None) -> None:
        """Files the newest of the queue, since that is what the user is looking at."""
        # The model comes first, because it goes on loading during the import.
        encoder = self.models.get(State.read(self.db).model)
        from inkgrove.library.organizer.filing import file_waiting

        # A whole batch would wait for most of the missing profiles.
        singly = encoder and pace.many_unprofiled(len(loading.unprofiled(self.db, encoder.name)))
        query = """SELECT seq FROM pending WHERE seq > ? AND seq <= coalesce(?, seq)
            ORDER BY seq DESC LIMIT ?"""
        if batch := loading.column(self.db, query, taken, last, 1 if singly else pace.BATCH):
            file_waiting(self.db, encoder, batch[-1] - 1, batch[0])

    def _regroup(self, now: State, last: int, afresh: bool) -> None:
        self._run(Job("rebuild" if afresh else "tend", self._best_model(now), last))

    def _reorganize(self, now: State, asked: str) -> None:
        if asked == "working":
            self._run(Job("preview", self._best_model(now)))
            return
        from inkgrove.library.organizer.reorganizing import apply_preview

        self.progress("Moving bookmarks", None)
        apply_preview(self.db)

    def _best_model(self, now: State) -> str | None:
        return encoder.name if (encoder := self.models.best(now)) else None

    def _run(self, job: Job) -> None:
        if self.served and state.total(self.db) >= pace.APART:
            self.beside_filing(lambda _: job.run_apart(self.home, self.progress), job.last)
        else:
            self.beside_filing(lambda db: job.run(db, self.models, self.progress), job.last)

    def _complete_profiles(self, now: State) -> bool:
        # The model is slow to load, and may have gone missing since the tree was made.
        encoder = self.models.get(now.model) if loading.unprofiled(self.db, now.model) else None
        if not (missing := loading.unprofiled(self.db, encoder.name if encoder else None)):
            return False
        from inkgrove.library.organizer import profiles

        self.progress("Summing up folders", None)
        profiles.make(self.db, encoder, missing[:_PROFILES_AT_ONCE])
        return True

    def _refresh_tags(self) -> bool:
        if tags.is_stale(self.db):
            self.beside_filing(tags.refresh, 0)
        return state.pending(self.db) > 0

    def beside_filing(self, job: Callable[[sqlite3.Connection], T], taken: int) -> T:
        """Runs a job that sees to the queue up to `taken`, and meanwhile files what comes after."""

        def work() -> T:
            with closing(connect(self.home.database)) as db:
                return job(db)

        future = in_background(work)
        while not wait([future], timeout=0.05).done:
            self._file_meanwhile(taken)
        return future.result()

    def _file_meanwhile(self, taken: int) -> None:
        """A new page goes first and alone. Reworded ones have a folder, and wait while they may."""
        db = self.db
        if not (waiting := state.pending(db, taken)):
            return
        total, new = state.total(db), state.homeless(db, taken)
        if not pace.few(waiting, total) or pace.rebuilding_due(total, len(state.homeless(db))):
            return
        if len(new) == 1:
            self._file(new[0] - 1, new[0])
        elif new or not pace.few(2 * waiting, total):
            self._file(taken)


def _unwatched(step: str, share: float | None) -> None:
    """Progress that nobody asked to see."""
