"""Reading the folder trees: Inkgrove's own, and the imported one."""

from flask import Blueprint, Response, request

from inkgrove.library import folders, views
from inkgrove.library.database import revision, snapshot
from inkgrove.library.search.words import fold
from inkgrove.validation import MAX_DEPTH
from inkgrove.web.context import MAX_PAGE, db, number, optional_number, reply

blueprint = Blueprint("folders", __name__)


@blueprint.get("/tree")
def tree() -> Response:
    parent = optional_number("parent")
    with snapshot(db()):
        if parent is not None:
            folders.require(db(), parent)
        whole = folders.Tree(db())
        return reply(
            {
                "count": whole.count(parent),
                "unfiled": whole.own[None],
                "revision": revision(db()),
                "folders": whole.nested(parent, number("depth", MAX_DEPTH)),
            }
        )


@blueprint.get("/folders")
def find() -> Response:
    """Folders whose path holds every typed word; those whose own name does come first."""
    typed = fold(request.args.get("q", "")).replace("/", " ").split()
    with snapshot(db()):
        whole = folders.Tree(db())
        paths = {id: whole.path(id) for id in whole.walk()}
        found = [id for id, path in paths.items() if _holds(" ".join(path), typed)]
        found.sort(key=lambda id: not _holds(whole.names[id], typed))
        shown = found[: number("limit", 200, MAX_PAGE)]
        listed = [{"id": id, "path": paths[id], "count": whole.count(id)} for id in shown]
    return reply({"folders": listed})


@blueprint.get("/imported")
def imported() -> Response:
    return reply({"folders": views.imported_tree(db())})


def _holds(text: str, words: list[str]) -> bool:
    text = fold(text)
    return all(word in text for word in words)
