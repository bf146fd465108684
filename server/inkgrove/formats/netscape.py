"""Reads bookmarks HTML.

The format only looks like HTML: its tags are rarely closed, and descriptions are often not
escaped. So only the few tags that give it structure are read, and other markup is text.
"""

import html
import re
from html.entities import html5

from inkgrove.formats import extras, yawas
from inkgrove.formats.reading import Reading, check_depth, split_tags
from inkgrove.records import DEFAULT_COLOR, Bookmark, Highlight

_SIGNS = re.compile(
    r"<!DOCTYPE NETSCAPE-Bookmark|<dt>\s*<(?:a|h3)[\s>]|\stime_added="
    r"|<title>(?:Pocket|Instapaper:) Export",
    re.IGNORECASE,
)
# The lookaheads keep a description that merely mentions `<dt>` or `<dl>` in one piece.
_TAG = re.compile(
    r"""<(?: (a|h3) (?=[\s>]) (?: ((?:[^<>"]++|"[^"]*+")*+) > | ([^<>]*+) > )?
           | (/a|/h3|dd) >
           | (dt|/?dl|hr|/dd) (?:\s[^<>]*+)? > (?=\s*+(?:<|\Z)) )""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_ATTRIBUTE = re.compile(r"""(?<![\w-])([\w-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S*+))""")
_ENTITY = re.compile(r"&(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|\w{1,32};)")
_RAINDROP_QUOTE = re.compile(r"<blockquote([^<>]*+)>(.*)</blockquote>", re.IGNORECASE | re.DOTALL)
_LINE_BREAK = re.compile(r"<br ?/?>\n?|\r\n?", re.IGNORECASE)
_DIIGO_NO_TAGS = ["no_tag"]


def recognizes(text: str) -> bool:
    return bool(_SIGNS.search(text, 0, 1 << 16))


def read(text: str, reading: Reading) -> None:
    reading.format = "html"
    _Parser(text, reading).run()


def _entity(found: re.Match[str]) -> str:
    return html.unescape(found[0]) if found[1][0] == "#" else html5.get(found[1], found[0])


def _unescape(text: str) -> str:
    """Unlike `html.unescape`, leaves `&copy=2` in an address alone."""
    return _ENTITY.sub(_entity, text) if "&" in text else text


def _attributes(markup: str) -> dict[str, str]:
    return {name.lower(): _unescape(a or b or c) for name, a, b, c in _ATTRIBUTE.findall(markup)}


class _Parser:
    def __init__(self, text: str, reading: Reading) -> None:
        self.text = text
        self.reading = reading
        self.lists: list[str] = []  # The folder of each open <DL>; "" where it has none.
        self.heading = ""
        self.bookmark: Bookmark | None = None
        self.notes: list[str] = []
        self.extras = ""
        self.line, self.counted = 1, 0
        self.place = ""

    def run(self) -> None:
        inside, start = "", 0  # The element whose text is being read, and where that began.
        for found in _TAG.finditer(self.text):
            tag = (found[1] or found[4] or found[5]).lower()
            if inside == "dd" and self._is_text(tag, found):
                continue
            if inside:
                self._take_text(inside, self.text[start : found.start()])
            inside, start = tag if tag in ("a", "h3", "dd") else "", found.end()
            if tag in ("a", "h3", "dl", "/dl"):
                self._finish_link()
                self._open(tag, found)
        self._end(inside, start)

    def _is_text(self, tag: str, found: re.Match[str]) -> bool:
        if tag == "a":
            return "add_date" not in found[0].lower()
        if tag == "dd":
            return self.text[found.start() - 1] not in "\n\r\t>" and not self.text.endswith(
                "  ", 0, found.start()
            )
        return tag in ("/a", "h3", "/h3")

    def _locate(self, position: int) -> str:
        self.line += self.text.count("\n", self.counted, position)
        self.counted = position
        return f"line {self.line}"

    def _open(self, tag: str, found: re.Match[str]) -> None:
        if tag == "a":
            self._start_link(found)
        elif tag == "dl":
            self.lists.append(self.heading)
            check_depth(self._locate(found.start()), len(self.lists) - 1)
        elif tag == "/dl" and self.lists:
            self.lists.pop()
        self.heading = ""

    def _start_link(self, found: re.Match[str]) -> None:
        self.place = self._locate(found.start())
        attributes = _attributes(found[2] or found[3] or "")
        if "href" not in attributes:
            self.reading.skip(self.place, "The link has no address, or is cut off.")
            return
        tags = split_tags(attributes.get("tags", ""))
        date = attributes.get("add_date") or attributes.get("time_added")
        self.extras = attributes.get(extras.ATTRIBUTE.lower(), "")
        self.bookmark = Bookmark(
            url=attributes["href"],
            tags=[] if tags == _DIIGO_NO_TAGS else tags,
            created=self.reading.date(self.place, date),
            folder=[name for name in self.lists if name],
        )

    def _take_text(self, element: str, markup: str) -> None:
        markup = markup.strip()
        if element == "h3":
            self.heading = _unescape(markup)
        elif self.bookmark and element == "a":
            self.bookmark.title = _unescape(markup)
        elif self.bookmark and markup:
            self._describe(self.bookmark, _LINE_BREAK.sub("\n", markup))

    def _describe(self, bookmark: Bookmark, markup: str) -> None:
        if quote := _RAINDROP_QUOTE.fullmatch(markup):
            attributes = _attributes(quote[1])
            color = attributes.get("color", "undefined")
            bookmark.highlights.append(
                Highlight(
                    exact=_unescape(quote[2]),
                    color=DEFAULT_COLOR if color == "undefined" else color,
                    created=self.reading.date(self.place, attributes.get("add_date")),
                )
            )
            return
        note = _unescape(markup)
        description, linkding, notes = note.partition("[linkding-notes]")
        if linkding:
            bookmark.description, note = description, notes.removesuffix("[/linkding-notes]")
        self.notes.append(note)

    def _finish_link(self) -> None:
        bookmark, self.bookmark = self.bookmark, None
        if bookmark is None:
            return
        bookmark.note, self.notes = "\n".join(self.notes).strip(), []
        if self.extras:
            bookmark = extras.restore(bookmark, self.extras, self.place, self.reading)
        else:
            yawas.unpack_note(yawas.unpack_title(bookmark))
        self.reading.add(self.place, bookmark)

    def _end(self, inside: str, start: int) -> None:
        if inside == "a" and self.bookmark:
            self.bookmark = None
            self.reading.skip(self.place, "The file is cut off in the middle of this link.")
        elif inside == "dd":
            self._take_text(inside, self.text[start:])
        self._finish_link()
        if self.lists:
            self.reading.warn(
                self._locate(len(self.text)),
                "The file seems to be cut off: it ends inside a list. Export it again.",
            )
