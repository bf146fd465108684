"""`inkgrove tree`."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator

import click

from inkgrove.cli.common import library, printable
from inkgrove.library import folders, reading
from inkgrove.library.database import snapshot
from inkgrove.records import Bookmark
from inkgrove.validation import MAX_DEPTH


@click.command()
@click.option("--depth", type=click.IntRange(1), default=MAX_DEPTH, help="Show this many levels.")
@click.option("--bookmarks", is_flag=True, help="Show each bookmark, by its highlighted words.")
def tree(depth: int, bookmarks: bool) -> None:
    """Show the folders, each with the number of bookmarks in and below it."""
    with library() as (_, db):
        print_tree(db, depth, bookmarks)


def print_tree(db: sqlite3.Connection, depth: int = MAX_DEPTH, bookmarks: bool = False) -> None:
    with snapshot(db):
        whole = folders.Tree(db)
        pages = defaultdict(list)
        for page in reading.records(db) if bookmarks else ():
            pages[tuple(page.folder)].append(_summary(page))

        def lines(id: int | None, level: int) -> Iterator[str]:
            indent = "  " * level
            for child in whole.children(id) if level < depth else ():
                yield f"{indent}{printable(whole.names[child])} ({whole.count(child)})"
                yield from lines(child, level + 1)
            if id is None and whole.own[None]:
                yield f"Unfiled ({whole.own[None]})"
                indent = "  "
            yield from (f"{indent}- {summary}" for summary in pages[tuple(whole.path(id))])

        shown = "\n".join(lines(None, 0))
    if shown:
        click.echo(shown)
    else:
        click.echo(
            "The library is empty. Highlight a page, or run `inkgrove import FILE`.", err=True
        )


def _summary(page: Bookmark) -> str:
    title = printable(page.title or page.url, 60)
    return f"{title}: “{printable(page.highlights[0].exact, 90)}”" if page.highlights else title
