"""The state of the library and its organizer."""

from flask import Blueprint, Response

from inkgrove import __version__
from inkgrove.library import organizer, views
from inkgrove.library.database import library_id, revision
from inkgrove.web.context import db, home, reply

blueprint = Blueprint("status", __name__)


@blueprint.get("/status")
def status() -> Response:
    return reply(
        {
            "library": library_id(db()),
            "demo": home().is_demo,
            "version": __version__,
            "revision": revision(db()),
            **views.counts(db()),
            "organizer": organizer.status(db()),
        }
    )


@blueprint.post("/wake")
def wake() -> Response:
    """Like every successful POST this starts the organizer, here ahead of a coming highlight."""
    return reply({})
