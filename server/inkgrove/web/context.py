"""What a route needs from the request and the running server."""

import sqlite3
import threading
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

import msgspec
from flask import Response, current_app, request

from inkgrove.errors import InkgroveError
from inkgrove.home import Home
from inkgrove.library import database
from inkgrove.library.meaning import Meaning
from inkgrove.validation import whole_characters

T = TypeVar("T")

MAX_JSON_BYTES = 32 * 2**20
MAX_PAGE = 1_000


class Wakeable(Protocol):
    def wake(self) -> None: ...


@dataclass
class Services:
    home: Home
    token: str
    meaning: Meaning
    # Told after each write. Tests leave this empty, so that nothing runs behind their back.
    workers: list[Wakeable] = field(default_factory=list)
    local: threading.local = field(default_factory=threading.local)


def services() -> Services:
    found: Services = current_app.extensions["inkgrove"]
    return found


def home() -> Home:
    return services().home


def db() -> sqlite3.Connection:
    """This thread's connection, opened again if a restore has replaced the file."""
    local, path = services().local, home().database
    file = path.stat().st_ino if path.exists() else None
    if getattr(local, "db", None) is None or local.file != file:
        disconnect()
        local.db = database.connect(path)
        local.file = path.stat().st_ino
    connection: sqlite3.Connection = local.db
    return connection


def disconnect() -> None:
    local = services().local
    if getattr(local, "db", None) is not None:
        local.db.close()
    local.db = None


def wake() -> None:
    for worker in services().workers:
        worker.wake()


def reply(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def body(kind: type[T]) -> T:
    request.max_content_length = MAX_JSON_BYTES
    try:
        return msgspec.json.decode(whole_characters(request.get_data().decode()), type=kind)
    except msgspec.ValidationError as error:
        raise InkgroveError(f"The request has the wrong shape: {error}") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InkgroveError(f"The request is not valid JSON: {error}") from None
    except RecursionError:
        raise InkgroveError("The request's JSON is nested too deeply.") from None


def optional_number(name: str, most: int = 2**53) -> int | None:
    text = request.args.get(name, "")
    if not text:
        return None
    if not (text.isascii() and text.isdecimal() and len(text) < 20 and int(text) <= most):
        raise InkgroveError(f"`{name}` must be a whole number from 0 to {most}.")
    return int(text)


def number(name: str, default: int, most: int = 2**53) -> int:
    given = optional_number(name, most)
    return default if given is None else given


def paging() -> tuple[int, int]:
    """The request's offset and limit."""
    return number("offset", 0), number("limit", 50, MAX_PAGE)


def choice(name: str, choices: tuple[T, ...]) -> T:
    """The first choice is the default."""
    given = request.args.get(name, choices[0])
    for option in choices:
        if option == given:
            return option
    raise InkgroveError(f"`{name}` must be one of: {', '.join(map(str, choices))}.")
