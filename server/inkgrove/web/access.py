"""Who may ask: a client on this machine that has the token."""

import hmac
import re

from flask import Blueprint, Response, abort, request

from inkgrove.errors import ConflictError, InkgroveError
from inkgrove.library.database import library_id
from inkgrove.web.context import db, home, reply, services

blueprint = Blueprint("access", __name__)

OPEN_ENDPOINTS = {"access.hello", "interface.file"}
# Any other name may be a site's own, pointed at 127.0.0.1 to get past the same-origin rule.
_LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@blueprint.before_app_request
def check() -> None:
    if not _LOCAL_HOST.fullmatch(request.headers.get("Host", "")):
        abort(403, "Inkgrove answers only at 127.0.0.1 or localhost.")
    if request.endpoint in OPEN_ENDPOINTS:
        return
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    is_right = hmac.compare_digest(given.strip().encode(), services().token.encode())
    if not is_right or scheme.lower() != "bearer":
        abort(401, "Send `Authorization: Bearer TOKEN`, with the token from `inkgrove token`.")
    meant = request.headers.get("Inkgrove-Library")
    if meant and meant != library_id(db()):
        raise ConflictError("The server now holds another library than the one this was meant for.")


@blueprint.after_app_request
def protect(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers["Referrer-Policy"] = "no-referrer"
    response.headers["Cache-Control"] = "no-store"
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def proof(token: str, port: int | str, library: str, nonce: str) -> str:
    """The port is signed too, so that a program on another port cannot relay the answer."""
    message = f"inkgrove:{port}:{library}:{nonce}"
    return hmac.new(token.encode(), message.encode(), "sha256").hexdigest()


@blueprint.get("/hello")
def hello() -> Response:
    nonce = request.args.get("nonce", "")
    if not 0 < len(nonce) <= 200:
        raise InkgroveError("Send a `nonce` of 1 to 200 characters.")
    library = library_id(db())
    signed = proof(services().token, request.environ["SERVER_PORT"], library, nonce)
    return reply({"library": library, "demo": home().is_demo, "proof": signed})
