"""The library page in a desktop window."""

import logging
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException
from importlib.util import find_spec
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import msgspec

from inkgrove.errors import InkgroveError
from inkgrove.files import replacing
from inkgrove.home import Home
from inkgrove.web import client, server

if TYPE_CHECKING:
    from webview import Window

NO_DISPLAY = (
    "There is no display to open a window on. Run this in a desktop session, "
    "or use `inkgrove serve` with the browser extension."
)
NO_BACK_END = (
    "No GUI back end is installed. Install one with `pip install 'pywebview[pyside6]'`, "
    "in the environment that holds Inkgrove."
)
QT_CANNOT_START = (
    "Qt cannot open a window. Check that DISPLAY names a running display, and install Qt's "
    "system libraries (Debian and Ubuntu: libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 "
    "libxcb-image0 libxcb-render-util0 libxcb-shape0 libxkbcommon-x11-0 libegl1 libnss3)."
)


def show(home: Home, port: int | None = None) -> None:
    """Returns when the window is closed. A server that was started for it stops then too."""
    qt = _uses_qt()
    import webview

    # It logs a traceback for each back end that it tries in vain.
    logging.getLogger("pywebview").setLevel(logging.CRITICAL)
    with _served(home, port) as port:
        # A fragment is not sent to the server, and the page takes it out of its address at once.
        page = f"http://{server.HOST}:{port}/extension/ui/library.html#token={home.token()}"
        window = webview.create_window(
            "Inkgrove", page, width=1280, height=820, min_size=(480, 400), text_select=True
        )
        assert window is not None

        def on_state(_: object, key: str, asked: Any) -> None:
            if key == "save":
                message = _save(window, home, port, asked["path"])
                window.state.saved = {"id": asked["id"], "message": message}

        window.state += on_state
        try:
            storage = str(home.root / "window")
            webview.start(gui="qt" if qt else None, private_mode=False, storage_path=storage)
        except webview.WebViewException:
            raise InkgroveError(NO_BACK_END) from None


def _uses_qt() -> bool:
    """Checks what Linux needs first, because Qt aborts the process instead of raising an error."""
    if sys.platform in ("win32", "darwin"):
        return False
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise InkgroveError(NO_DISPLAY)
    if not find_spec("qtpy"):
        if not find_spec("gi"):
            raise InkgroveError(NO_BACK_END)
        return False
    trial = "from qtpy import QtWebEngineWidgets, QtWidgets; QtWidgets.QApplication([])"
    if subprocess.run([sys.executable, "-P", "-c", trial], capture_output=True).returncode:
        raise InkgroveError(QT_CANNOT_START)
    return True


@contextmanager
def _served(home: Home, port: int | None) -> Iterator[int]:
    if home.serving():
        client.greet(home, home.port())
        yield home.port()
    else:
        with server.running(home, port) as started:
            yield started


def _save(window: "Window", home: Home, port: int, route: str) -> str:
    """Asks where to put the file that a route answers with, and says what came of it.

    The page cannot download it itself: pywebview's downloads fail under Qt 6.
    """
    from webview import FileDialog

    try:
        # Fetched first, since the server would not wait for as long as the user may take to choose.
        with tempfile.TemporaryFile(dir=home.path) as fetched:
            name = _fetch(home, port, route, fetched)
            chosen = window.create_file_dialog(
                FileDialog.SAVE, str(Path.home()), save_filename=name
            )
            if not chosen or not chosen[0]:
                return "Nothing was saved"
            target = Path(chosen if isinstance(chosen, str) else chosen[0])
            with replacing(target) as draft, draft.open("wb") as file:
                shutil.copyfileobj(fetched, file)
    except (InkgroveError, OSError, HTTPException) as error:
        return f"The file could not be saved: {error}"
    return f"Saved {target}"


def _fetch(home: Home, port: int, route: str, into: IO[bytes]) -> str:
    """Gives the name that the server proposes for the file."""
    with client.get(home, port, route) as response:
        if response.status != 200:
            raise InkgroveError(msgspec.json.decode(response.read())["message"])
        shutil.copyfileobj(response, into)
        if response.length:
            raise InkgroveError("The server stopped before the end of it.")
        into.seek(0)
        return response.headers.get_filename("inkgrove")
