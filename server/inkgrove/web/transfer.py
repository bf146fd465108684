"""Import, export and backup."""

from collections.abc import Generator
from contextlib import closing
from datetime import date
from itertools import chain

from flask import Blueprint, Response, request, send_file

from inkgrove import formats
from inkgrove.formats.dates import DATE_ORDERS
from inkgrove.formats.exports import EXPORTS
from inkgrove.formats.source import DEFAULT_ENCODING, MAX_BYTES
from inkgrove.library import backup, database, exporting, importing
from inkgrove.library.selection import Selection
from inkgrove.web.context import choice, db, home, number, optional_number, reply

blueprint = Blueprint("transfer", __name__)


@blueprint.post("/import")
def import_file() -> Response:
    request.max_content_length = MAX_BYTES
    options = formats.Options(
        date_order=choice("date_order", ("", *DATE_ORDERS)) or None,
        encoding=request.args.get("encoding") or DEFAULT_ENCODING,
    )
    keep_folders = bool(number("keep_folders", 0, 1))
    reading = formats.read_bytes(request.get_data(), request.args.get("name", "")[:200], options)
    return reply(importing.import_readings(db(), [reading], keep_folders)[0])


@blueprint.get("/export")
def export() -> Response:
    format = choice("format", tuple(EXPORTS))
    folders = choice("folders", exporting.FOLDER_CHOICES)
    with_text = bool(number("text", 0, 1))
    selection = Selection(
        folder=optional_number("folder"),
        tag=request.args.get("tag") or None,
        query=request.args.get("q") or None,
    )
    library = home().database

    def chunks() -> Generator[bytes, None, None]:
        # The download outlives the request, so it has a connection of its own.
        with (
            closing(database.connect(library)) as own,
            closing(exporting.records(own, format, selection, folders, with_text)) as records,
        ):
            yield from formats.chunks(format, records)

    # The first chunk is made now, while a bad selection can still be answered as an error.
    rest = chunks()
    response = Response(chain([next(rest)], rest), mimetype=EXPORTS[format].media_type)
    response.call_on_close(rest.close)
    response.headers.set(
        "Content-Disposition", "attachment", filename=_name(EXPORTS[format].suffix)
    )
    return response


@blueprint.get("/backup")
def download_backup() -> Response:
    stream = backup.open_copy(home(), db())
    return send_file(stream, "application/vnd.sqlite3", True, _name(".sqlite3"))


def _name(suffix: str) -> str:
    return f"inkgrove-{date.today()}{suffix}"
