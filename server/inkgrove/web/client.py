"""Talks to the user's running server from another process."""

import hmac
import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException, HTTPResponse

import msgspec

from inkgrove.errors import InkgroveError
from inkgrove.home import Home
from inkgrove.web.access import proof


class Hello(msgspec.Struct):
    library: str
    demo: bool
    proof: str


def greet(home: Home, port: int) -> Hello:
    """Raises unless whatever listens on the port knows the token already."""
    nonce = secrets.token_hex(16)
    try:
        with _get(port, f"/api/hello?nonce={nonce}", {}, seconds=10) as response:
            hello = msgspec.json.decode(response.read(), type=Hello)
        expected = proof(home.token(), port, hello.library, nonce)
        if hmac.compare_digest(hello.proof.encode(), expected.encode()):
            return hello
    except (OSError, HTTPException, msgspec.DecodeError):
        pass
    raise InkgroveError(f"Your server does not answer on port {port}. Restart it.")


@contextmanager
def get(home: Home, port: int, route: str) -> Iterator[HTTPResponse]:
    greet(home, port)
    with _get(port, route, {"Authorization": f"Bearer {home.token()}"}, seconds=600) as response:
        yield response


@contextmanager
def _get(port: int, route: str, headers: dict[str, str], seconds: int) -> Iterator[HTTPResponse]:
    with closing(HTTPConnection("127.0.0.1", port, timeout=seconds)) as connection:
        connection.request("GET", route, headers=headers)
        yield connection.getresponse()
