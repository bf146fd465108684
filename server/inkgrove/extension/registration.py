"""Tells browsers where the native host is, through which the extension starts the server."""

import base64
import hashlib
import json
import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from inkgrove.extension import source
from inkgrove.home import Home

HOST_NAME = "inkgrove.launcher"
# A browser does not inherit the terminal's environment, so the launcher repeats these.
_CARRIED = ("INKGROVE_OFFLINE", "HF_HOME", "HF_HUB_CACHE", "HF_ENDPOINT")


class _Browser(NamedTuple):
    name: str
    linux: str
    macos: str
    windows: str
    # The rarer browsers are told only when they have been used here.
    always: bool = False


_BROWSERS = (
    _Browser("Chrome", "google-chrome", "Google/Chrome", r"Google\Chrome", True),
    _Browser("Chromium", "chromium", "Chromium", "Chromium", True),
    _Browser("Edge", "microsoft-edge", "Microsoft Edge", r"Microsoft\Edge"),
    _Browser(
        "Brave", "BraveSoftware/Brave-Browser", "BraveSoftware/Brave-Browser", r"Google\Chrome"
    ),
    _Browser("Vivaldi", "vivaldi", "Vivaldi", r"Google\Chrome"),
    _Browser("Firefox", "", "Mozilla", "Mozilla", True),
)


def unpacked_id() -> str:
    """The id that Chrome derives from the manifest's key."""
    digest = hashlib.sha256(base64.b64decode(source.manifest()["key"])).hexdigest()
    return "".join(chr(ord("a") + int(digit, 16)) for digit in digest[:32])


def is_registered(home: Home) -> bool:
    return _launcher(home).exists()


def register(home: Home, more_ids: Sequence[str] = ()) -> list[str]:
    """Returns the names of the browsers that were told."""
    launcher = _launcher(home)
    home.create()
    launcher.parent.mkdir(exist_ok=True)
    launcher.write_text(_script(home), "utf-8")
    launcher.chmod(0o700)
    told = []
    for browser in _BROWSERS:
        file = _manifest_file(home, browser)
        if browser.always or file.parents[1].exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(_manifest(browser, launcher, more_ids), indent=2))
            _set_registry(browser, file)
            told.append(browser.name)
    return told


def unregister(home: Home) -> None:
    for browser in _BROWSERS:
        _manifest_file(home, browser).unlink(missing_ok=True)
        _set_registry(browser, None)
    with suppress(FileNotFoundError):
        shutil.rmtree(_launcher(home).parent)


def _platform() -> str:
    """Behind a call, so that the type checker reads every platform's branch."""
    return sys.platform


def _launcher(home: Home) -> Path:
    return home.root / "autostart" / ("launch.bat" if _platform() == "win32" else "launch")


def _script(home: Home) -> str:
    values = {name: os.environ[name] for name in _CARRIED if name in os.environ}
    values["INKGROVE_HOME"] = str(home.root)
    arguments = "-P -m inkgrove autostart answer"
    if _platform() == "win32":
        settings = [f'set "{name}={value}"' for name, value in values.items()]
        lines = ["@echo off", "chcp 65001 >nul", *settings, f'"{sys.executable}" {arguments}']
        return "\n".join(lines).replace("%", "%%") + "\n"
    settings = [f"export {name}={shlex.quote(value)}" for name, value in values.items()]
    return "\n".join(["#!/bin/sh", *settings, f"exec {shlex.quote(sys.executable)} {arguments}\n"])


def _manifest(browser: _Browser, launcher: Path, more_ids: Sequence[str]) -> dict[str, Any]:
    if browser.name == "Firefox":
        gecko = source.manifest()["browser_specific_settings"]["gecko"]
        allowed = {"allowed_extensions": [gecko["id"]]}
    else:
        ids = (unpacked_id(), *more_ids)
        allowed = {"allowed_origins": [f"chrome-extension://{one}/" for one in ids]}
    return {
        "name": HOST_NAME,
        "description": "Starts the Inkgrove server",
        "path": str(launcher),
        "type": "stdio",
        **allowed,
    }


def _manifest_file(home: Home, browser: _Browser) -> Path:
    if _platform() == "win32":
        return _launcher(home).with_name(f"{browser.name}.json")
    if _platform() == "darwin":
        folder = Path.home() / "Library/Application Support" / browser.macos
    elif browser.name == "Firefox":
        return Path.home() / ".mozilla/native-messaging-hosts" / f"{HOST_NAME}.json"
    else:
        folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / browser.linux
    return folder / "NativeMessagingHosts" / f"{HOST_NAME}.json"


def _set_registry(browser: _Browser, file: Path | None) -> None:
    """On Windows a browser finds the manifest through the registry."""
    if sys.platform == "win32":
        import winreg

        key = rf"Software\{browser.windows}\NativeMessagingHosts\{HOST_NAME}"
        if file:
            winreg.SetValue(winreg.HKEY_CURRENT_USER, key, winreg.REG_SZ, str(file))
        else:
            with suppress(FileNotFoundError):
                winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)
