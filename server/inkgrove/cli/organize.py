"""`inkgrove organize`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from inkgrove.cli.common import say
from inkgrove.cli.filing import progress_shown
from inkgrove.cli.output import output_option, write_records
from inkgrove.cli.sources import read_bookmarks, reading_options
from inkgrove.formats import Options
from inkgrove.organize import LINKAGES, encoder
from inkgrove.records import Bookmark

if TYPE_CHECKING:
    from inkgrove.organize.tree import Node


@click.command()
@click.argument("file")
@click.option(
    "--format",
    type=click.Choice(["jsonl", "html"]),
    help="Default: html if the output's name ends so, or jsonl.",
)
@click.option(
    "--method",
    type=click.Choice(["default", "paper"]),
    default="default",
    help="paper: the annotation paper's method as published.",
)
@click.option("--linkage", type=click.Choice(LINKAGES), help="For --method paper (average).")
@output_option
@reading_options
def organize(
    file: str,
    format: str | None,
    method: str,
    linkage: str | None,
    output: Path | None,
    date_order: str | None,
    encoding: str,
    verbose: bool,
) -> None:
    """Sort the bookmarks in FILE (- is standard input) into new folders. No library is used."""
    if linkage not in (None, "average") and method != "paper":
        raise click.UsageError(f"--linkage {linkage} needs --method paper.")
    format = format or ("html" if output and output.suffix.lower() == ".html" else "jsonl")
    bookmarks = read_bookmarks(file, Options(date_order, encoding), verbose)
    if method == "paper":
        from inkgrove.organize.paper import paper_tree

        root = paper_tree(bookmarks, linkage or "average")
    else:
        root = default_tree(bookmarks)
    paths = root.paths()
    for index, bookmark in enumerate(bookmarks):
        if bookmark.imported_folder is None and bookmark.folder:
            bookmark.imported_folder = bookmark.folder
        bookmark.folder, bookmark.text = list(paths[index]), ""
    if format == "html":
        bookmarks.sort(key=lambda bookmark: [(name.casefold(), name) for name in bookmark.folder])
    write_records(format, bookmarks, output)


def default_tree(bookmarks: Sequence[Bookmark]) -> "Node":
    """The named tree, with the model if it can be had, and else from stems alone."""
    from inkgrove.organize.pipeline import build_tree
    from inkgrove.organize.vectors import Texts, encode

    if not bookmarks:
        return build_tree(bookmarks, None, None)
    texts = [Texts.of(bookmark) for bookmark in bookmarks]
    wanted = encoder.choose_model([each.own for each in texts])
    vectors = model = problem = None
    with progress_shown() as show:
        try:
            model = encoder.load(wanted, progress=partial(show, "Downloading the language model"))
        except encoder.ModelError as error:
            problem = str(error)
        if model := model or encoder.load(encoder.first_of(wanted), download=False):
            vectors = encode(texts, model, partial(show, "Reading the bookmarks"))
        show("Making folders", None)
        root = build_tree(bookmarks, vectors, model)
    if not model:
        problem = (
            problem or "The language model is not here, and INKGROVE_OFFLINE forbids downloading it"
        )
        say(f"{problem}. The folders were made from word stems alone.")
    elif problem:
        say(f"{problem}. The folders were made with {model.name} alone.")
    return root
