"""A visible Chromium on a virtual screen, for what only real key presses can reach."""

import os
import shutil
import subprocess

import pytest

from tests.browser.harness.common import eventually

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def screen():
    """The environment of a program on that screen."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        yield os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
        xvfb.terminate()


def test_the_shortcut_highlights_and_the_address_bar_finds_it(screen, launch, server, site):
    def xdotool(*arguments):
        subprocess.run(["xdotool", *arguments], env=screen, check=True)

    chromium = launch(headless=False, env=screen, viewport=None)
    chromium.pair(server)
    chromium.wait_for_tab("library.html")
    url = site.article("/a", "Tides", "Spring tides follow the new moon.")
    page = chromium.open(url)
    # With no window manager, the keyboard goes to the window that was clicked.
    page.evaluate("addEventListener('click', () => (window.clicked = true))")
    eventually(
        lambda: xdotool("mousemove", "60", "600", "click", "1") or page.evaluate("self.clicked")
    )
    chromium.select(page, "new moon")
    xdotool("key", "alt+shift+h")
    eventually(lambda: server.quotes(url), ["new moon"])

    page.goto(site.article("/b", "Other", "Another page."))
    xdotool("key", "ctrl+l")
    xdotool("type", "--delay", "100", "ink moon\n")
    chromium.wait_for_tab("library.html#/search?q=moon").get_by_text("Tides").first.wait_for()
