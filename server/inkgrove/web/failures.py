"""Turns every failure into JSON with a message."""

import sqlite3

from flask import Blueprint, Response, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from inkgrove.errors import InkgroveError, explain_os_error
from inkgrove.library.database import explain
from inkgrove.web.context import disconnect, reply

blueprint = Blueprint("failures", __name__)


@blueprint.app_errorhandler(InkgroveError)
def refused(error: InkgroveError) -> Response:
    return reply({"message": str(error)}, error.status)


@blueprint.app_errorhandler(sqlite3.Error)
def library_failed(error: sqlite3.Error) -> Response:
    # A new connection lets the server recover once the cause is gone.
    disconnect()
    return refused(explain(error))


@blueprint.app_errorhandler(OSError)
def disk_failed(error: OSError) -> Response:
    return refused(explain_os_error(error))


@blueprint.app_errorhandler(RequestEntityTooLarge)
def too_large(_: RequestEntityTooLarge) -> Response:
    limit = (request.max_content_length or 0) // 2**20
    return reply({"message": f"The request is too large; the limit is {limit} MiB."}, 413)


@blueprint.app_errorhandler(HTTPException)
def http_failed(error: HTTPException) -> Response:
    return reply({"message": error.description}, error.code or 500)
