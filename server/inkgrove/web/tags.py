"""The tag tree, help while tagging, and the community's tags."""

import io

from flask import Blueprint, Response, request

from inkgrove.errors import InkgroveError
from inkgrove.formats import source
from inkgrove.formats.taxonomy_files import TREE_FORMATS
from inkgrove.library import views
from inkgrove.library.tags import browsing, community, suggesting
from inkgrove.validation import MAX_NAME, limited
from inkgrove.web import context
from inkgrove.web.context import db, reply

blueprint = Blueprint("tags", __name__)


@blueprint.get("/tags")
def tree() -> Response:
    depth = context.number("depth", browsing.MAX_DEPTH)
    return reply({"tags": browsing.listing(db(), request.args.get("parent") or None, depth)})


@blueprint.get("/tag")
def detail() -> Response:
    return reply(browsing.detail(db(), _name()))


@blueprint.get("/tag/pages")
def pages() -> Response:
    return reply(views.matching(db(), browsing.pages_of(db(), _name()), *context.paging()))


@blueprint.get("/tag-suggestions")
def suggestions() -> Response:
    prefix = limited("prefix", request.args.get("prefix", ""), MAX_NAME)
    return reply(suggesting.suggest(db(), prefix, request.args.get("url", "")))


@blueprint.get("/taxonomy")
def taxonomy() -> Response:
    format = TREE_FORMATS[context.choice("format", tuple(TREE_FORMATS))]
    text = format.write(browsing.whole_tree(db()))
    return _download(text.encode(), f"inkgrove-tags{format.suffix}", format.media_type)


@blueprint.get("/community")
def sources() -> Response:
    return reply({"sources": community.sources(db())})


@blueprint.post("/community")
def add_source() -> Response:
    from inkgrove.formats.tagging import read_tagging

    request.max_content_length = source.MAX_BYTES
    name = request.args.get("name") or "upload"
    with source.naming(name):
        tagging = read_tagging(io.BytesIO(request.get_data()))
        added = community.add(db(), name, tagging.rows)
    return reply(added | {"skipped": tagging.skipped})


@blueprint.delete(f"/community/<int(max={2**53}):id>")
def remove_source(id: int) -> Response:
    community.remove(db(), id)
    return sources()


@blueprint.get("/community/contribution")
def contribution() -> Response:
    data = b"".join(community.contribution(db()))
    return _download(data, "inkgrove-contribution.jsonl", "application/jsonl")


def _name() -> str:
    if not (name := request.args.get("name")):
        raise InkgroveError("Name the tag with `name`.")
    return limited("tag", name, MAX_NAME)


def _download(data: bytes, filename: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return Response(data, mimetype=media_type, headers=headers)
