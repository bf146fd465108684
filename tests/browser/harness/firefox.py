"""Firefox with the extension as a temporary add-on, driven by Selenium."""

import json
import os
import shutil

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from inkgrove.extension import source
from tests.browser.harness.common import ENDS_OF, PAINTED, Browser, eventually
from tests.support import ROOT

UUID = "6f1d3c52-8a47-4b0e-9d15-2c7e5b9a4f30"
OFF = [
    "app.normandy.enabled",
    "app.update.enabled",
    "browser.safebrowsing.malware.enabled",
    "browser.safebrowsing.phishing.enabled",
    "datareporting.healthreport.uploadEnabled",
    "datareporting.policy.dataSubmissionEnabled",
    "dom.push.connection.enabled",
    "extensions.update.enabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    "toolkit.telemetry.enabled",
]
PREFERENCES = {
    **dict.fromkeys(OFF, False),
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


def start_firefox(profile, preferences=None, env=None):
    """A Selenium driver with no add-on. It may enter `driver.context("chrome")`."""
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    profile.mkdir(parents=True, exist_ok=True)
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    for argument in ("-headless", "-profile", str(profile)):
        options.add_argument(argument)
    for name, value in (PREFERENCES | (preferences or {})).items():
        options.set_preference(name, value)
    tools = os.pathsep.join(
        [*map(str, (ROOT / ".tools").glob("geckodriver/bin")), *os.get_exec_path()]
    )
    geckodriver = shutil.which("geckodriver", path=tools)
    assert geckodriver, "geckodriver is missing; scripts/test installs it"
    # A home of its own, or it would find a native host that the user has registered.
    env = env or os.environ | {"HOME": str(profile.parent)}
    service = webdriver.FirefoxService(geckodriver, service_args=["--allow-system-access"], env=env)
    driver = webdriver.Firefox(options, service)
    driver.set_window_size(1280, 900)
    return driver


class Firefox(Browser):
    """Its methods act on the driver's present tab or frame."""

    base = f"moz-extension://{UUID}/"

    def __init__(self, folder, profile, preferences=None, env=None):
        self.folder, self.profile, self.env = folder, profile, env
        self.id = source.manifest()["browser_specific_settings"]["gecko"]["id"]
        uuids = {"extensions.webextensions.uuids": json.dumps({self.id: UUID})}
        self.preferences = uuids | (preferences or {})
        self.start()
        self.load()

    def start(self):
        self.driver = start_firefox(self.profile, self.preferences, self.env)
        self.helper = self.driver.current_window_handle

    def load(self):
        """A folder is loaded until Firefox closes; a package is installed for good."""
        temporary = self.folder.is_dir()
        self.driver.execute("INSTALL_ADDON", {"path": str(self.folder), "temporary": temporary})
        # Any document of the extension can call its APIs; this one runs none of its code.
        self.driver.get(self.url("background/serially.js"))
        self.send("settings")

    def restart(self):
        self.close()
        self.start()
        self.load()

    def close(self):
        self.driver.quit()

    def reset(self):
        """As after an install: no tabs, no pairing, nothing stored."""
        for handle in set(self.driver.window_handles) - {self.helper}:
            self.driver.switch_to.window(handle)
            self.driver.close()
        self.driver.switch_to.window(self.helper)
        self.unpair()
        self.send("status")
        self.wipe()

    def run(self, script, argument=None):
        """Runs a function in the page."""
        return self.driver.execute_script(f"return ({script})(arguments[0])", argument)

    def evaluate(self, script, argument=None):
        """Runs a function with the extension's `chrome.*`."""
        present = self.driver.current_window_handle
        self.driver.switch_to.window(self.helper)
        try:
            return self.run(script, argument)
        finally:
            self.driver.switch_to.window(present)

    def open(self, url):
        self.driver.switch_to.new_window("tab")
        self.driver.get(url)
        return self.driver

    def select(self, text, occurrence=0):
        """Drags the real mouse over a passage."""
        start, end = self.run(ENDS_OF, [text, occurrence])
        self.run("() => getSelection().removeAllRanges()")
        actions = ActionBuilder(self.driver, duration=50)
        mouse = actions.pointer_action
        mouse.move_to_location(*start).pointer_down().move_to_location(*end).pointer_up()
        actions.perform()

    def highlight(self, text, color="yellow", occurrence=0):
        """Selects, clicks the toolbar, and waits until the passage is painted, and so saved."""
        before = sorted(self.painted())
        self.select(text, occurrence)
        button = "(c) => document.querySelector('inkgrove-ui')?.shadowRoot.querySelector(c)"
        eventually(lambda: self.run(button, f"[data-color={color}]")).click()
        eventually(lambda: sorted(self.painted()) != before)

    def painted(self):
        return self.run(PAINTED)
