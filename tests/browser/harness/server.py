"""A real server process that a test can stop and start."""

import subprocess
from contextlib import closing
from urllib.parse import urlencode

from tests.support import INKGROVE, Api, environment, free_port, wait_for


class Server:
    def __init__(self, home, port=None, command=INKGROVE):
        self.home, self.port, self.command = home, port or free_port(), command
        self.process = None

    def start(self, *arguments, model=False):
        """Without `model` the organizer uses stems alone, which is much quicker."""
        self.stop()
        no_model = {"INKGROVE_OFFLINE": "1", "HF_HUB_CACHE": str(self.home.path / "no-models")}
        self.process = subprocess.Popen(
            [*self.command, "serve", "--port", str(self.port), *arguments],
            env=environment(self.home, **({} if model else no_model)),
            cwd=self.home.path.parent,
            stdin=subprocess.DEVNULL,
        )
        wait_for(lambda: self.process.poll() is not None or self.answers())
        assert self.process.poll() is None, "the server ended"
        return self

    def answers(self):
        try:
            return self.get("/hello?nonce=1")
        except OSError:
            return None

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait(60)
            self.process = None

    def get(self, path):
        """`path` is what follows /api."""
        return self._json("GET", path)

    def post(self, path, body=None):
        return self._json("POST", path, body)

    def _json(self, *request):
        api = Api(self.home, self.port)
        with closing(api.connection):
            return api.json(*request)

    def save(self, url, **fields):
        return self.post("/bookmarks", {"url": url, **fields})

    def change(self, op, **fields):
        [result] = self.post("/changes", {"changes": [{"op": op, **fields}]})["results"]
        assert result["ok"], result
        return result

    def page(self, url):
        return self.get("/page?" + urlencode({"url": url}))["bookmark"]

    def quotes(self, url):
        """The highlighted words that the library holds for a page."""
        return [one["exact"] for one in (self.page(url) or {}).get("highlights", [])]

    def wait_until_filed(self):
        def done():
            organizer = self.get("/status")["organizer"]
            assert organizer["state"] != "failed", organizer
            return organizer["state"] == "idle" and not organizer["pending"]

        wait_for(done, seconds=400, pause=0.2)
