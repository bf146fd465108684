"""Saving, changing and listing bookmarks."""

from typing import Annotated, Any

import msgspec
from flask import Blueprint, Response, request

from inkgrove.errors import InkgroveError
from inkgrove.library import changes, organizer, pages, saving, trash, upkeep, views
from inkgrove.library.database import revision, snapshot
from inkgrove.library.selection import Selection
from inkgrove.validation import bookmark_from
from inkgrove.web import context
from inkgrove.web.context import db, paging, reply

blueprint = Blueprint("bookmarks", __name__)

_ID = f"<int(max={2**53}):id>"


class Changes(msgspec.Struct):
    changes: Annotated[list[dict[str, Any]], msgspec.Meta(max_length=1_000)]


@blueprint.post("/bookmarks")
def save() -> Response:
    id = saving.save_one(db(), bookmark_from(context.body(dict)))
    return reply(views.bookmarks(db(), [id])[0])


@blueprint.post("/changes")
def change() -> Response:
    sent = context.body(Changes).changes
    results = changes.apply_each(db(), sent)
    # An erasure that cannot be finished, as for lack of room, must not fail other changes.
    if any(item.get("op") in trash.ERASING_OPS for item in sent):
        upkeep.erase_if_due(context.home(), db())
    return reply({"revision": revision(db()), "results": results})


@blueprint.get("/page")
def page() -> Response:
    if "url" not in request.args:
        raise InkgroveError("Name the page with `url`.")
    urls = [request.args["url"], *request.args.getlist("alias")]
    return reply({"bookmark": views.page(db(), urls)})


@blueprint.get("/bookmarks")
def listing() -> Response:
    view = context.choice("view", ("all", "unfiled", "trash"))
    if view == "trash":
        return reply(views.trash(db(), *paging()))
    selection = Selection(
        folder=context.optional_number("folder"),
        tag=request.args.get("tag"),
        deep=bool(context.number("deep", 0)),
        imported=_imported_path(),
        unfiled=view == "unfiled",
    )
    return reply(views.listing(db(), selection, *paging()))


@blueprint.get(f"/bookmarks/{_ID}")
def detail(id: int) -> Response:
    with snapshot(db()):
        pages.require(db(), id)
        (view,) = views.bookmarks(db(), [id], with_text=True)
        return reply(view | {"why": organizer.why(db(), id)})


@blueprint.get(f"/bookmarks/{_ID}/related")
def related(id: int) -> Response:
    pages.require(db(), id)
    found = context.services().meaning.related(id, context.number("limit", 5, 50))
    others = views.bookmarks(db(), [other for other, _ in found])
    return reply({"bookmarks": [view for view in others if not view["deleted"]]})


@blueprint.get("/highlights")
def highlights() -> Response:
    return reply(views.highlights(db(), *paging()))


def _imported_path() -> tuple[str, ...] | None:
    if "imported" not in request.args:
        return None
    try:
        return msgspec.json.decode(request.args["imported"], type=tuple[str, ...])
    except msgspec.DecodeError:
        raise InkgroveError('`imported` must be a JSON list of names, like ["A", "B"].') from None
