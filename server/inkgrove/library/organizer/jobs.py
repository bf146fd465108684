"""The organizer's long jobs. In a large library the server's run in a process of their own.

A thread would share the interpreter with filing, and make that many times slower.
"""

import sqlite3
from typing import Literal

import msgspec

from inkgrove.errors import InkgroveError
from inkgrove.home import Home
from inkgrove.library import children
from inkgrove.library.organizer.models import Models
from inkgrove.library.organizer.reports import read_reports
from inkgrove.library.organizer.state import Progress


class Job(msgspec.Struct):
    kind: Literal["tend", "rebuild", "preview"]
    model: str | None
    # It sees to the queue up to here.
    last: int = 0

    def run(self, db: sqlite3.Connection, models: Models, progress: Progress) -> None:
        from inkgrove.library.organizer.regrouping import regroup
        from inkgrove.library.organizer.reorganizing import make_preview

        encoder = models.get(self.model)
        if self.model and not encoder:
            raise InkgroveError("The language model has gone missing.")
        if self.kind == "preview":
            make_preview(db, encoder, progress)
        else:
            regroup(db, encoder, progress, self.last, afresh=self.kind == "rebuild")

    def run_apart(self, home: Home, progress: Progress) -> None:
        child = children.start("inkgrove.library.organizer.job_process", home)
        try:
            children.send(child, self)
            for report in read_reports(child):
                if report.state == "failed":
                    raise InkgroveError(report.message)
                if report.step is None:
                    return
                progress(report.step, report.progress)
            raise InkgroveError(f"Its process stopped unexpectedly (code {child.wait()}).")
        finally:
            children.stop(child)
