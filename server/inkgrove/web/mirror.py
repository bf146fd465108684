"""The routes behind the extension's mirror in the browser's bookmarks."""

from flask import Blueprint, Response
from msgspec import Struct, field

from inkgrove.library import mirror
from inkgrove.web.context import body, db, reply

blueprint = Blueprint("mirror", __name__)


class Stamps(Struct):
    add: list[str] = field(default_factory=list)
    remove: list[str] = field(default_factory=list)


@blueprint.get("/mirror")
def pages() -> Response:
    return reply(mirror.pages(db()))


@blueprint.get("/mirror/created")
def created() -> Response:
    return reply({"stamps": mirror.created(db())})


@blueprint.post("/mirror/created")
def note_created() -> Response:
    stamps = body(Stamps)
    mirror.note_created(db(), stamps.add, stamps.remove)
    return reply({})
