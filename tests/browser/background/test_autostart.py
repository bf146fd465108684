"""The extension starts the server through the real native host."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.browser.background.support import URL, delivered, save
from tests.browser.harness.common import eventually
from tests.support import INKGROVE, environment

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's folders")


@pytest.fixture
def user(tmp_path, server):
    """The folder of a user who has turned autostart on, and whose server is not running."""
    folder = tmp_path / "a user's $home"
    folder.mkdir()
    env = environment(server.home, HOME=str(folder), XDG_CONFIG_HOME="", INKGROVE_OFFLINE="1")
    server.stop()
    subprocess.run([*INKGROVE, "autostart", "on"], env=env, check=True)
    yield folder
    subprocess.run([*INKGROVE, "autostart", "off"], env=env, check=True)
    assert not server.home.serving()
    assert not list(folder.rglob("inkgrove.launcher.json"))


def launch_for(user, launch, name):
    if name == "firefox":
        return launch(name, env=os.environ | {"HOME": str(user)})
    chromium = launch(load=False)
    # A Chromium that is given a profile folder looks for hosts there.
    hosts = "NativeMessagingHosts"
    shutil.copytree(user / ".config/chromium" / hosts, chromium.profile / hosts, dirs_exist_ok=True)
    chromium.load()
    return chromium


@pytest.mark.parametrize("name", ["chromium", "firefox"])
def test_the_extension_starts_the_server_and_is_paired_by_it(name, user, launch, server):
    browser = launch_for(user, launch, name)
    save(browser, "neap")
    assert delivered(browser)["state"] == "ok"

    browser.restart()
    assert eventually(server.answers)
    assert server.quotes(URL) == ["neap"]
