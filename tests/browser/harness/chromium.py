"""Chromium with the extension, loaded as "Load unpacked" does, and driven by Playwright."""

import os
import shutil

from tests.browser.harness.common import ENDS_OF, PAINTED, Browser, eventually

FLAGS = [
    "--enable-unsafe-extension-debugging",
    "--remote-debugging-port=0",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


class Chromium(Browser):
    def __init__(self, playwright, folder, profile, load=True, **options):
        """`options` go to Playwright's `launch_persistent_context`."""
        self.playwright, self.folder, self.profile = playwright, folder, profile
        self.options, self._connections = options, []
        self._launch()
        if load:
            self.load()

    def _launch(self):
        executable = os.environ.get("INKGROVE_TEST_CHROMIUM") or shutil.which("chromium")
        self.context = self.playwright.chromium.launch_persistent_context(
            self.profile,
            executable_path=executable,
            args=FLAGS,
            ignore_default_args=["--disable-extensions"],
            **{"headless": True, "viewport": {"width": 1280, "height": 800}, **self.options},
        )
        self.cdp = self.context.browser.new_browser_cdp_session()
        self.helper = self.context.new_page()

    def load(self, private_windows=False):
        """Installs the extension; a second call updates it."""
        details = {"path": str(self.folder), "enableInIncognito": private_windows}
        self.id = self.cdp.send("Extensions.loadUnpacked", details)["id"]
        self.base = f"chrome-extension://{self.id}/"
        self.enter()

    def enter(self):
        """Opens the page that `evaluate` runs in, which a reload of the extension closes."""
        if self.helper.is_closed():
            self.helper = self.context.new_page()
        # Any document of the extension can call its APIs; this one runs none of its code.
        self.helper.goto(self.base + "manifest.json")
        self.send("settings")

    def restart(self):
        self.close()
        self._launch()
        self.load()

    def close(self):
        self._disconnect()
        self.context.close()

    def reset(self):
        """As after an install: no tabs, no side panel, no pairing, nothing stored."""
        self._disconnect()
        for page in self.context.pages:
            if page is not self.helper:
                page.close()
        self.evaluate("chrome.extension.getViews().forEach((v) => v === self || v.close())")
        eventually(lambda: self.evaluate("chrome.extension.getViews().length"), 1)
        self.unpair()
        self.send("status")
        self.wipe()

    def evaluate(self, script, argument=None):
        """Runs a function with the extension's `chrome.*`."""
        return self.helper.evaluate(script, argument)

    @property
    def worker(self):
        """The background's service worker."""
        self.send("settings")
        return eventually(lambda: self.evaluate("0") or self.context.service_workers)[-1]

    def kill_worker(self):
        session = self.context.new_cdp_session(self.helper)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.stopAllWorkers")
        session.detach()

    def open(self, url):
        page = self.context.new_page()
        page.goto(url)
        return page

    def wait_for_tab(self, part):
        """The page, opened by the extension, whose address holds `part`."""
        return eventually(
            lambda: self.evaluate("0") or [one for one in self.context.pages if part in one.url]
        )[-1]

    def tab(self, page):
        """Brings a page to the front and gives its `chrome.tabs.Tab`."""
        page.bring_to_front()
        return self.evaluate("chrome.tabs.query({active: true, lastFocusedWindow: true})")[0]

    def send_from_tab(self, tab_id, message):
        """Sends the background a message from the world where a tab's content scripts run."""
        return self.evaluate(
            """async ([tabId, message]) => {
              const func = (one) => chrome.runtime.sendMessage(one);
              const injection = { target: { tabId }, func, args: [message] };
              return (await chrome.scripting.executeScript(injection))[0].result;
            }""",
            [tab_id, message],
        )

    def select(self, target, text, occurrence=0):
        """Drags the real mouse over a passage of a page or a frame."""
        page = getattr(target, "page", target)
        page.bring_to_front()
        start, end = target.evaluate(ENDS_OF, [text, occurrence])
        left = top = 0
        if getattr(target, "parent_frame", None):
            element = target.frame_element()
            box, inset = element.bounding_box(), element.evaluate("(frame) => frame.clientLeft")
            left, top = box["x"] + inset, box["y"] + inset
        # Pressing inside a selection would drag it instead of making a new one.
        target.evaluate("getSelection().removeAllRanges()")
        page.mouse.move(left + start[0], top + start[1])
        page.mouse.down()
        page.mouse.move(left + end[0], top + end[1], steps=3)
        page.mouse.up()

    def highlight(self, target, text, color="yellow", occurrence=0):
        """Selects, clicks the toolbar, and waits until the passage is painted, and so saved."""
        before = sorted(self.painted(target))
        self.select(target, text, occurrence)
        target.get_by_role("button", name=f"Highlight in {color}").click()
        eventually(lambda: sorted(self.painted(target)) != before)

    def painted(self, target):
        return target.evaluate(PAINTED)

    def command(self, page, name):
        """Runs a shortcut's listeners; a headless browser takes no real shortcuts."""
        self.worker.evaluate(
            "([name, tab]) => chrome.commands.onCommand.dispatch(name, tab)", [name, self.tab(page)]
        )

    def menu(self, page, item, **info):
        """Runs the listeners of a context-menu item."""
        info = {"menuItemId": item, "pageUrl": page.url, "frameId": 0, **info}
        self.worker.evaluate(
            "([info, tab]) => chrome.contextMenus.onClicked.dispatch(info, tab)",
            [info, self.tab(page)],
        )

    def badge(self, page):
        return self.evaluate("(tabId) => chrome.action.getBadgeText({tabId})", self.tab(page)["id"])

    def popup(self, page=None):
        """Opens the real popup over a page."""
        self._disconnect()
        if page:
            page.bring_to_front()
        self.evaluate("chrome.action.openPopup()")
        return self.attach("ui/popup.html")

    def attach(self, path):
        """The open popup or side panel, which only a connection made afterwards can see."""
        url = self.url(path)
        eventually(
            lambda: any(
                target["url"].startswith(url)
                for target in self.cdp.send("Target.getTargets")["targetInfos"]
            )
        )
        port = (self.profile / "DevToolsActivePort").read_text().split()[0]
        connection = self.playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}")
        self._connections.append(connection)
        pages = connection.contexts[0].pages
        return next(page for page in reversed(pages) if page.url.startswith(url))

    def _disconnect(self):
        if self._connections:
            self.evaluate("chrome.extension.getViews({type: 'popup'}).forEach((v) => v.close())")
        while self._connections:
            self._connections.pop().close()
