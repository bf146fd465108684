"""Search."""

from flask import Blueprint, Response, request

from inkgrove.library.search import results
from inkgrove.web.context import choice, db, paging, reply, services

blueprint = Blueprint("search", __name__)

_MEANING: tuple[results.Meaning, ...] = ("auto", "on", "off")


@blueprint.get("/search")
def search() -> Response:
    typed, meaning = request.args.get("q", ""), choice("meaning", _MEANING)
    return reply(results.search(db(), typed, *paging(), meaning, services().meaning.search))
