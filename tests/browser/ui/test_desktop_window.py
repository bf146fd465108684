"""`inkgrove window`, in a real window under Xvfb."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from importlib.util import find_spec

import pytest
from playwright.sync_api import expect

from inkgrove import window
from tests.browser.harness.common import eventually
from tests.browser.harness.server import Server
from tests.browser.ui.screens import address, choose, fill_library, row
from tests.support import INKGROVE, environment, free_port

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
needs_qt = pytest.mark.skipif(
    not (find_spec("PySide6") and shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs pywebview[pyside6], Xvfb and xdotool",
)
# The sandbox cannot start for root, as which containers run tests.
QT_FLAGS = "--no-sandbox --disable-gpu --disable-background-networking"


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


def xdotool(display, *arguments):
    done = subprocess.run(
        ["xdotool", *arguments],
        env=os.environ | {"DISPLAY": display},
        capture_output=True,
        text=True,
    )
    return done.stdout.split()


def answer_file_dialog(display, title, path):
    dialog = eventually(lambda: xdotool(display, "search", "--onlyvisible", "--name", title))[0]
    xdotool(display, "windowfocus", "--sync", dialog)
    xdotool(display, "sleep", "1", "key", "ctrl+a")
    xdotool(display, "type", str(path))
    xdotool(display, "key", "Return")


@contextmanager
def opened(playwright, home, display, port, **variables):
    """Gives the window's process, and its page through Qt's debugging port."""
    debugging = free_port()
    variables |= {
        "DISPLAY": display,
        "XDG_CONFIG_HOME": str(home.path / "qt"),
        "XDG_CACHE_HOME": str(home.path / "qt"),
        "INKGROVE_OFFLINE": "1",
        "HF_HUB_CACHE": str(home.path / "no-models"),
        "QTWEBENGINE_CHROMIUM_FLAGS": QT_FLAGS,
        "QTWEBENGINE_REMOTE_DEBUGGING": f"127.0.0.1:{debugging}",
    }
    command = [*INKGROVE, "window", "--port", str(port)]
    with subprocess.Popen(command, env=environment(home, **variables)) as process:
        try:
            eventually(
                lambda: xdotool(display, "search", "--onlyvisible", "--name", "^Inkgrove$"),
                seconds=120,
            )
            browser = playwright.chromium.connect_over_cdp(
                f"http://127.0.0.1:{debugging}", no_defaults=True
            )
            [context] = browser.contexts
            yield process, context.pages[0] if context.pages else context.wait_for_event("page")
        finally:
            process.terminate()


@needs_qt
def test_the_window_starts_a_server_imports_by_dialog_and_stops_it(
    playwright, home, display, tmp_path
):
    server = Server(home)
    links = tmp_path / "links.txt"
    links.write_text("https://one.example/\nhttps://two.example/\n")
    with opened(playwright, home, display, server.port) as (process, page):
        page.get_by_role("link", name="Import and export").click()
        assert home.token() not in page.url
        page.get_by_role("button", name="Choose files").click()
        answer_file_dialog(display, "^Open", links)
        eventually(lambda: server.get("/status")["bookmarks"], 2)

        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
    assert not home.serving()


@needs_qt
def test_the_window_joins_a_running_server_saves_by_dialog_and_opens_links_outside(
    playwright, server, display, tmp_path
):
    fill_library(server)
    asked, export = tmp_path / "asked", tmp_path / "export.html"
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{asked}"\n')
    browser.chmod(0o700)
    with opened(playwright, server.home, display, free_port(), BROWSER=str(browser)) as (_, page):
        row(page, "Seeing Saturn").get_by_role("link").click(no_wait_after=True)
        eventually(lambda: asked.exists() and asked.read_text().strip(), address("Seeing Saturn"))

        choose(row(page, "Seeing Saturn"), "Copy address")
        page.get_by_text("Copied").wait_for()
        page.get_by_role("searchbox").press("Control+v")
        expect(page.get_by_role("searchbox")).to_have_value(address("Seeing Saturn"))

        page.get_by_role("link", name="Import and export").click()
        page.get_by_role("button", name="Export everything").click()
        answer_file_dialog(display, "^Save", export)
        page.get_by_text(f"Saved {export}").wait_for()
    assert ">Bread</H3>" in export.read_text()
    assert server.answers()


@on_linux
def test_with_no_display_the_command_says_so(cli, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    result = cli("window")
    assert result.exit_code == 1
    assert "no display" in result.stderr


@on_linux
@pytest.mark.skipif(bool(find_spec("gi")), reason="GTK would serve as the back end")
def test_with_no_back_end_the_command_says_what_to_install(cli, home, monkeypatch):
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setitem(sys.modules, "qtpy", None)
    result = cli("window", "--port", 0)
    assert result.exit_code == 1
    assert window.NO_BACK_END in result.stderr
    assert not home.serving()


@needs_qt
def test_a_display_that_is_not_running_gets_a_message_instead_of_an_abort(
    cli, monkeypatch, tmp_path
):
    monkeypatch.setenv("DISPLAY", str(tmp_path / "no-such-display"))
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    result = cli("window")
    assert result.exit_code == 1
    assert "Qt cannot open a window" in result.stderr
