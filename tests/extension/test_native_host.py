import json
import socket
import struct
import subprocess
import sys
from types import SimpleNamespace

import pytest

from inkgrove.extension import registration
from tests.support import free_port

HOST_FILE = "inkgrove.launcher.json"


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setenv("INKGROVE_OFFLINE", "1")
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    return tmp_path / "user"


def folders(user):
    return {path.parent.relative_to(user).as_posix() for path in user.rglob(HOST_FILE)}


def ask(home):
    """Runs the launcher as a browser does, with none of the terminal's environment."""
    launcher = [home.path / "autostart/launch", "chrome-extension://any/"]
    message = struct.pack("=I", 2) + b"{}"
    reply = subprocess.run(launcher, input=message, env={}, capture_output=True, check=True).stdout
    assert struct.unpack("=I", reply[:4]) == (len(reply) - 4,)
    return json.loads(reply[4:])


@pytest.mark.parametrize(
    ("platform", "expected"),
    [
        (
            "linux",
            {
                ".config/google-chrome/NativeMessagingHosts",
                ".config/chromium/NativeMessagingHosts",
                ".config/vivaldi/NativeMessagingHosts",
                ".mozilla/native-messaging-hosts",
            },
        ),
        (
            "darwin",
            {
                f"Library/Application Support/{name}/NativeMessagingHosts"
                for name in ("Google/Chrome", "Chromium", "Mozilla")
            },
        ),
    ],
)
def test_on_tells_the_browsers_and_off_undoes_it(platform, expected, cli, user, monkeypatch):
    monkeypatch.setattr(registration, "sys", SimpleNamespace(platform=platform, executable="py"))
    (user / ".config/vivaldi").mkdir(parents=True)
    assert cli("autostart", "on").exit_code == 0
    assert (folders(user), cli("autostart").stdout) == (expected, "on\n")
    assert cli("autostart", "off").exit_code == cli("autostart", "off").exit_code == 0
    assert (folders(user), cli("autostart").stdout) == (set(), "off\n")


def test_on_windows_the_registry_names_the_manifests(home, monkeypatch):
    keys = {}

    def delete(_, key):
        if keys.pop(key, None) is None:
            raise FileNotFoundError

    winreg = SimpleNamespace(
        HKEY_CURRENT_USER=0,
        REG_SZ=1,
        SetValue=lambda _, key, kind, value: keys.update({key: value}),
        DeleteKey=delete,
    )
    monkeypatch.setitem(sys.modules, "winreg", winreg)
    monkeypatch.setattr(registration, "sys", SimpleNamespace(platform="win32", executable="py%"))
    registration.register(home)

    folder = home.path / "autostart"
    assert keys[r"Software\Mozilla\NativeMessagingHosts\inkgrove.launcher"].endswith("Firefox.json")
    assert json.loads((folder / "Chrome.json").read_text())["path"] == str(folder / "launch.bat")
    assert '"py%%" -P -m inkgrove' in (folder / "launch.bat").read_text()
    registration.unregister(home)
    assert keys == {}


def test_only_our_extension_and_the_named_ones_may_call(cli, user):
    assert cli("autostart", "on", "--extension-id", "*").exit_code == 2
    cli("autostart", "on", "--extension-id", "a" * 32)
    manifest = json.loads(next(user.glob(f".config/chromium/*/{HOST_FILE}")).read_text())
    assert manifest["allowed_origins"] == [
        "chrome-extension://ilneopckpaobnboencffhfjggbjpijke/",
        f"chrome-extension://{'a' * 32}/",
    ]


def test_the_host_starts_one_server_and_off_stops_it(cli, home):
    cli("autostart", "on")
    home.remember_port(free_port())
    try:
        assert ask(home) == {"port": home.port(), "token": home.token()}
        first = (home.path / "autostart.pid").read_text()
        assert "token" in ask(home)
        assert (home.path / "autostart.pid").read_text() == first
    finally:
        assert "stopped" in cli("autostart", "off").stderr
    assert not home.serving()


def test_a_server_that_cannot_start_leaves_its_reason(cli, home):
    cli("autostart", "on")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        home.remember_port(busy.getsockname()[1])
        assert "server.log" in ask(home)["error"]
    assert "in use" in (home.path / "server.log").read_text()
