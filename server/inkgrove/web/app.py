"""The app factory."""

from flask import Flask, Response, request

from inkgrove.home import Home
from inkgrove.library.meaning import Meaning
from inkgrove.web import (
    access,
    bookmarks,
    context,
    failures,
    folders,
    interface,
    mirror,
    organizer,
    search,
    status,
    tags,
    transfer,
)

_API = (access, bookmarks, failures, folders, mirror, organizer, search, status, tags, transfer)


def create_app(home: Home, *workers: context.Wakeable) -> Flask:
    app = Flask("inkgrove", static_folder=None)
    app.config["PROVIDE_AUTOMATIC_OPTIONS"] = False
    app.extensions["inkgrove"] = context.Services(home, home.token(), Meaning(home), [*workers])
    for module in _API:
        app.register_blueprint(module.blueprint, url_prefix="/api")
    app.register_blueprint(interface.blueprint)
    app.after_request(_wake_after_writes)
    return app


def _wake_after_writes(response: Response) -> Response:
    if request.method not in ("GET", "HEAD") and response.status_code < 400:
        context.wake()
    return response
