"""Turns every failure into JSON with a message."""

import sqlite3

from flask import Blueprint, Response, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from inkgrove.errors import InkgroveError
from inkgrove.failures import explain
from inkgrove.web.context import disconnect, reply

blueprint = Blueprint("failures", __name__)


@blueprint.app_errorhandler(InkgroveError)
@blueprint.app_errorhandler(sqlite3.Error)
@blueprint.app_errorhandler(OSError)
def explained(error: InkgroveError | sqlite3.Error | OSError) -> Response:
    if isinstance(error, sqlite3.Error):
        disconnect()  # A new connection lets the server recover once the cause is gone.
    problem = explain(error)
    return reply({"message": str(problem)}, problem.status)


@blueprint.app_errorhandler(RequestEntityTooLarge)
def too_large(_: RequestEntityTooLarge) -> Response:
    limit = (request.max_content_length or 0) // 2**20
    return reply({"message": f"The request is too large; the limit is {limit} MiB."}, 413)


@blueprint.app_errorhandler(HTTPException)
def http_failed(error: HTTPException) -> Response:
    return reply({"message": error.description}, error.code or 500)
