"""The process that answers questions of meaning: `[method, subject, limit]`, one a line."""

import sys
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty

from inkgrove.home import Home
from inkgrove.library import children
from inkgrove.library.database import connect
from inkgrove.library.meaning.finder import Finder

IDLE_SECONDS = 120


def main() -> None:
    home, finder, questions = Home(Path(sys.argv[1])), Finder(), children.messages()
    with suppress(Empty):
        while True:
            method, subject, limit = questions.get(timeout=IDLE_SECONDS)
            find = finder.search if method == "search" else finder.related
            with closing(connect(home.database)) as db:
                children.answer(find(db, subject, limit))


if __name__ == "__main__":
    main()
