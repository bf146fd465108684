"""Markdown to read: the user's words stay text, and only web addresses become links."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote

from inkgrove.addresses import is_web
from inkgrove.records import Bookmark

# Inline markup (Obsidian's too), and what would start a list or a heading's underline.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~$]|&(?=#?\w+;)|%(?=%)|=(?==)|^[-+=]", re.MULTILINE)
_NUMBERED = re.compile(r"^([0-9]+)([.)])(?=\s|$)", re.MULTILINE)


def write(records: Iterable[Bookmark]) -> Iterator[str]:
    yield "# Bookmarks\n"
    folder: list[str] | None = None
    for record in records:
        if record.folder != folder:
            folder = record.folder
            yield f"\n## {one_line(' / '.join(folder)) or 'Unfiled'}\n"
        facts = [record.created and record.created[:10], one_line(", ".join(record.tags))]
        yield paragraphs(f"### {link(record)}", " · ".join(filter(None, facts)), *body(record))


def paragraphs(*blocks: str) -> str:
    return "".join(f"\n{block}\n" for block in blocks if block)


def escape(text: str) -> str:
    text = "\n".join(line.strip() for line in text.strip().splitlines())
    text = _MARKUP.sub(lambda found: "&lt;" if found[0] == "<" else "\\" + found[0], text)
    # Two spaces keep a line break.
    return re.sub(r"(?<=.)\n(?=.)", "  \n", _NUMBERED.sub(r"\1\\\2", text))


def one_line(text: str) -> str:
    return escape(" ".join(text.split()))


def link(record: Bookmark) -> str:
    if not is_web(record.url):
        return one_line(f"{record.title} ({record.url})" if record.title else record.url)
    address = re.sub(r"[\s()<>\\\"`\x00-\x1f\x7f]", lambda found: quote(found[0]), record.url)
    address = re.sub(r"&(?=#?\w+;)", "&amp;", address)
    return f"[{one_line(record.title or record.url)}]({address})"


def body(record: Bookmark) -> Iterator[str]:
    yield escape(record.note or record.description)
    for highlight in record.highlights:
        yield "\n".join(
            f"> {line}" if line else ">" for line in escape(highlight.exact).split("\n")
        )
        yield escape(highlight.note)
        if highlight.tags:
            yield f"Tags: {one_line(', '.join(highlight.tags))}"
    if record.text:
        yield "**Saved text**"
        yield escape(record.text)
