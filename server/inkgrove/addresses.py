"""Which addresses are one page. The address itself is always kept as it was saved."""

import re
from contextlib import suppress
from urllib.parse import quote

# Only names that never select content. extension/background/addresses.js has the same rules.
TRACKING_PARAMETERS = (
    r"^(utm_.*|wt\..*|ns_(campaign|mchannel|source|linkname|fee)|mc_[ce]id|_hs(enc|mi)|_ga|_gl"
    r"|(fb|g|d|y|tw|tt|ms|msk)clid|msclkid|[gw]braid|gad_(source|campaignid)|gclsrc|srsltid"
    r"|igshid|igsh|mkt_tok|vero_(id|conv)|oly_(anon|enc)_id|imm_mid|ncid|mbid|ref_(src|url)"
    r"|(pk|mtm)_(campaign|source|medium|content|kwd|keyword))$"
)

_TRACKING = re.compile(TRACKING_PARAMETERS, re.IGNORECASE)
_WEB = re.compile(
    r"(https?)://(?:[^/?#]*@)?([^/?#:@\s\[\]]+|\[[0-9a-f:.]+\])(?::(\d{0,5}))?"
    r"(/[^?#]*)?(?:\?([^#]*))?(?:#(.*))?",
    re.IGNORECASE | re.DOTALL,
)
_PLAIN = re.compile(r"[\w./~=&-]*", re.ASCII)
_ESCAPE = re.compile(r"%[0-9a-fA-F]{2}")
_DEFAULT_PORTS = {"http": "80", "https": "443"}


def is_web(url: str) -> bool:
    """Whether the address may become a link."""
    return _WEB.fullmatch(url) is not None


def host_of(url: str) -> str:
    """The lower-case host of a web address, and "" for any other."""
    parts = _WEB.fullmatch(url)
    return parts[2].lower() if parts else ""


def page_key(url: str) -> str:
    """The same text for every address of one page."""
    parts = _WEB.fullmatch(url)
    if parts is None:
        # In a bookmarklet, "#" is part of the program.
        return url.partition("#")[0] if url.lower().startswith("file:") else url
    scheme, host, port, path, query, fragment = parts.groups("")
    key = "//" + ascii_host(host)
    if port and port != _DEFAULT_PORTS[scheme.lower()]:
        key += ":" + port
    key += _escaped(path).rstrip("/")
    if query := _kept_parameters(query):
        key += "?" + query
    if route := _route(fragment):
        key += "#" + route
    return key


def ascii_host(host: str) -> str:
    if not host.isascii():
        with suppress(UnicodeError):
            host = host.encode("idna").decode()
    return host.lower()


def _kept_parameters(query: str) -> str:
    named = [(pair.partition("=")[0], pair) for pair in _escaped(query).split("&") if pair]
    # The sort is by name alone: the order of a repeated parameter can matter.
    named.sort(key=lambda item: item[0])
    return "&".join(pair for name, pair in named if not _TRACKING.match(name))


def _route(fragment: str) -> str:
    """A fragment names a page only when it looks like a path: `#/a`, `#!a`, `#inbox/12`."""
    fragment = fragment.partition(":~:")[0]
    if "/" not in fragment and not fragment.startswith("!"):
        return ""
    return _escaped(fragment).rstrip("/") if fragment.strip("!/") else ""


def _escaped(part: str) -> str:
    """One spelling for `é`, `%c3%a9` and `%C3%A9`, and for `~` and `%7E`."""
    if _PLAIN.fullmatch(part):
        return part
    return _ESCAPE.sub(_one_escape, quote(part, safe="%/?#[]@!$&()*+,;=:", errors="replace"))


def _one_escape(escape: re.Match[str]) -> str:
    character = chr(int(escape[0][1:], 16))
    unreserved = character.isascii() and (character.isalnum() or character in "-._~")
    return character if unreserved else escape[0].upper()
