"""Real browsers, each with a copy of the extension, a real server, and a local site.

A file's tests share one browser, which is reset between them. A test that restarts the browser or
changes the manifest launches its own.
"""

from contextlib import ExitStack, closing
from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness.chromium import Chromium
from tests.browser.harness.common import copy_extension
from tests.browser.harness.firefox import Firefox
from tests.browser.harness.server import Server
from tests.browser.harness.site import Site

expect.set_options(timeout=30_000)


@pytest.fixture
def site():
    with closing(Site()) as site:
        yield site


@pytest.fixture
def server(home):
    server = Server(home)
    yield server.start()
    server.stop()


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def shared_chromium(playwright, tmp_path_factory):
    root = tmp_path_factory.mktemp("chromium")
    with closing(Chromium(playwright, copy_extension(root / "copy"), root / "profile")) as browser:
        browser.wait_for_tab("library.html")
        yield browser


@pytest.fixture(scope="module")
def shared_firefox(tmp_path_factory):
    root = tmp_path_factory.mktemp("firefox")
    with closing(Firefox(copy_extension(root / "copy"), root / "profile")) as browser:
        yield browser


def lend(browser, server):
    browser.reset()
    browser.pair(server)
    return browser


@pytest.fixture
def chromium(shared_chromium, server):
    return lend(shared_chromium, server)


@pytest.fixture
def firefox(shared_firefox, server):
    return lend(shared_firefox, server)


@pytest.fixture
def launch(request, tmp_path):
    """Starts an unpaired browser of the test's own: `launch("firefox", edit_manifest=...)`."""
    numbers = count()
    with ExitStack() as stack:

        def start(name="chromium", edit_manifest=None, folder=None, **options):
            root = tmp_path / f"{name}-{next(numbers)}"
            paths = folder or copy_extension(root / "copy", edit_manifest), root / "profile"
            if name == "firefox":
                return stack.enter_context(closing(Firefox(*paths, **options)))
            playwright = request.getfixturevalue("playwright")
            return stack.enter_context(closing(Chromium(playwright, *paths, **options)))

        yield start
