"""The extension as it is upgraded, and as a store would install it."""

import json
import zipfile

from inkgrove.extension.packages import write_packages
from tests.browser.background.support import URL, delivered, save
from tests.browser.harness.common import eventually


def test_the_chrome_package_works_with_a_pasted_token(launch, server, site, tmp_path):
    with zipfile.ZipFile(write_packages(tmp_path)[0]) as package:
        package.extractall(tmp_path / "unzipped")
    chromium = launch(folder=tmp_path / "unzipped")
    assert chromium.send("pair", token=server.home.token(), port=server.port)["state"] == "ok"
    page = chromium.open(site.article("/a", "Tides", "Spring tides follow the new moon."))
    chromium.highlight(page, "new moon")
    eventually(lambda: server.quotes(page.url), ["new moon"])


def test_the_firefox_package_stays_installed_and_delivers_at_start(launch, server, tmp_path):
    unsigned = {"xpinstall.signatures.required": False}
    firefox = launch("firefox", folder=write_packages(tmp_path)[1], preferences=unsigned)
    assert firefox.send("pair", token=server.home.token(), port=server.port)["state"] == "ok"
    server.stop()
    save(firefox, "neap")
    firefox.close()

    server.start()
    firefox.start()
    eventually(lambda: server.quotes(URL), ["neap"])


def test_an_upgraded_folder_is_loaded_without_the_users_help(launch, server):
    chromium = launch()
    chromium.pair(server)
    # As for everyone who loads an unpacked extension; without it, a reload turns that off.
    settings = chromium.open("chrome://extensions")
    settings.evaluate("chrome.developerPrivate.updateProfileConfiguration({inDeveloperMode: true})")
    server.stop()
    save(chromium, "neap")

    manifest = chromium.folder / "manifest.json"
    chromium.kill_worker()
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"version": "99.0.0"}))
    # Closing a tab is one of the events that wake the worker.
    chromium.open("about:blank").close()

    loaded = "async (id) => (await chrome.developerPrivate.getExtensionInfo(id)).version"
    eventually(lambda: settings.evaluate(loaded, chromium.id), "99.0.0")
    server.start()
    chromium.enter()
    delivered(chromium)
    assert server.quotes(URL) == ["neap"]
