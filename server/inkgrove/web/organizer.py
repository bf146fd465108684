"""Reorganizing: the worker makes a preview, which the user then applies or discards."""

from flask import Blueprint, Response

from inkgrove.library.organizer import previews
from inkgrove.web.context import db, reply

blueprint = Blueprint("organizer", __name__)


@blueprint.get("/reorganize")
def preview() -> Response:
    return reply(previews.current(db()))


@blueprint.post("/reorganize")
def start() -> Response:
    previews.request(db())
    return preview()


@blueprint.post("/reorganize/apply")
def apply() -> Response:
    previews.accept(db())
    return preview()


@blueprint.delete("/reorganize")
def discard() -> Response:
    previews.discard(db())
    return preview()
