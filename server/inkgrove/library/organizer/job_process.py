"""The process of one long job, which is the first line on its standard input."""

import gc
import sys
from contextlib import closing
from pathlib import Path

import msgspec

from inkgrove.home import Home
from inkgrove.library import children
from inkgrove.library.database import connect
from inkgrove.library.organizer.jobs import Job
from inkgrove.library.organizer.models import Models
from inkgrove.library.organizer.reports import Report, reporting_failure


def main() -> None:
    def progress(step: str, share: float | None) -> None:
        children.answer(Report("working", step, share))

    gc.set_threshold(50_000)  # Or the collector would keep scanning the whole library in vain.
    with reporting_failure(), closing(connect(Home(Path(sys.argv[1])).database)) as db:
        msgspec.convert(children.messages().get(), Job).run(db, Models(), progress)
    children.answer(Report())


if __name__ == "__main__":
    main()
