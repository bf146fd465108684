"""Runs the library's upkeep beside the server, with no timer: a write is what prompts it."""

import logging
import threading
import time
from contextlib import closing

from inkgrove.failures import EXPLAINED, explain
from inkgrove.home import Home
from inkgrove.library import database, upkeep

_SECONDS_BETWEEN_ROUNDS = 3_600
_log = logging.getLogger("inkgrove")


class Housekeeper:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._due = 0.0

    def wake(self) -> None:
        # By the wall clock, which goes on while a laptop sleeps.
        if time.time() >= self._due:
            self._due = time.time() + _SECONDS_BETWEEN_ROUNDS
            threading.Thread(target=self._run, name="upkeep", daemon=True).start()

    def _run(self) -> None:
        try:
            with closing(database.connect(self._home.database)) as db:
                upkeep.daily(self._home, db)
        except EXPLAINED as error:
            _log.warning("The daily snapshot was not made: %s", explain(error))
