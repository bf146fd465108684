"""A web site on the loopback address, whose pages a test supplies."""

import threading
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


class Site:
    """`requests` lists (method, path, headers, body) of all that it was sent."""

    def __init__(self, port=0):
        self.pages, self.requests = {}, []
        site = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                site.requests.append((self.command, self.path, dict(self.headers), sent))
                page = site.pages.get(self.path) or site.pages.get(urlsplit(self.path).path)
                status, headers, body = page or (404, {}, b"")
                self.send_response(status)
                for name, value in {**headers, "Content-Length": len(body)}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

            do_GET = do_POST = answer

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def url(self, path, host="127.0.0.1"):
        """The host "localhost" gives a second origin."""
        return f"http://{host}:{self.port}{path}"

    def add(self, path, body, headers=None, content_type="text/html; charset=utf-8", status=200):
        """Serves text or bytes at a path, with any query, and returns the address."""
        data = body.encode() if isinstance(body, str) else body
        self.pages[path] = (status, {"Content-Type": content_type, **(headers or {})}, data)
        return self.url(path)

    def article(self, path, title, *paragraphs):
        text = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
        return self.add(
            path,
            f'<!doctype html><html lang="en"><title>{escape(title)}</title>'
            '<body style="max-width: 40em; margin: 4em auto; font: 18px/1.6 serif">'
            f"<article><h1>{escape(title)}</h1>{text}</article>",
        )

    def close(self):
        self._server.shutdown()
        self._server.server_close()
