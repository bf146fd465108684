"""Runs the app under waitress, on this machine's loopback address alone."""

import errno
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from waitress import wasyncore
from waitress.server import create_server

from inkgrove import extension
from inkgrove.errors import InkgroveError
from inkgrove.home import Home
from inkgrove.library import database
from inkgrove.library.organizer import Supervisor
from inkgrove.web.app import create_app
from inkgrove.web.housekeeper import Housekeeper

HOST = "127.0.0.1"


@dataclass
class Server:
    port: int
    extension: Path
    _waitress: Any

    def run(self) -> None:
        """Answers requests until the process is interrupted."""
        self._waitress.run()

    def stop(self) -> None:
        """Lets running requests finish, then has the server's own thread close its sockets."""
        self._waitress.task_dispatcher.shutdown()
        self._waitress.trigger.pull_trigger(lambda: wasyncore.close_all(self._waitress._map))


@contextmanager
def listening(home: Home, port: int | None = None) -> Iterator[Server]:
    """Takes the data folder and the port. With no port given, the last one is used again."""
    with ExitStack() as stack:
        try:
            # A moment's patience, because `Home.serving` takes the lock to test it.
            stack.enter_context(home.server_lock().acquire(timeout=0.3))
        except TimeoutError:
            raise InkgroveError(
                f"Inkgrove is already running for this data folder, at http://{HOST}:{home.port()}."
            ) from None
        listener = stack.enter_context(_bind(home.port() if port is None else port))
        port = int(listener.getsockname()[1])
        # Held open, so that SQLite does not rebuild its log each time the last request ends.
        db = stack.enter_context(closing(database.connect(home.database)))
        home.remember_port(port)
        folder = extension.prepare(home, port, database.library_id(db))

        supervisor, housekeeper = stack.enter_context(closing(Supervisor(home))), Housekeeper(home)
        app = create_app(home, supervisor, housekeeper)
        stack.callback(app.extensions["inkgrove"].meaning.close)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        waitress = create_server(app, sockets=[listener], threads=8, ident="Inkgrove")
        housekeeper.wake()
        supervisor.wake()
        yield Server(port, folder, waitress)


@contextmanager
def running(home: Home, port: int | None = None) -> Iterator[int]:
    """Serves from a thread while the caller does something else, and gives the port."""
    with listening(home, port) as server:
        thread = threading.Thread(target=server.run, name="server", daemon=True)
        thread.start()
        try:
            yield server.port
        finally:
            server.stop()
            thread.join()


def _bind(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        cause = (
            "is in use by another program" if error.errno == errno.EADDRINUSE else "is not allowed"
        )
        raise InkgroveError(
            f"Port {port} {cause}. Choose another with `inkgrove serve --port N`."
        ) from None
