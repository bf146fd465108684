"""Serves the interface's static files to the desktop window. They hold no user data."""

from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, send_from_directory

from inkgrove.extension import source_root

blueprint = Blueprint("interface", __name__)

# Set here because Windows takes its types from a registry that other programs change.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


# The pairing file lies beside these folders, and is of a type that is never served.
@blueprint.get("/extension/<any(ui, icons, anchoring, content, background):folder>/<path:name>")
def file(folder: str, name: str) -> Response:
    kind = _TYPES.get(PurePosixPath(name).suffix)
    if kind is None:
        abort(404)
    return send_from_directory(source_root() / "extension" / folder, name, mimetype=kind)
