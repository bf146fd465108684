"""`inkgrove evaluate`."""

from importlib.util import find_spec
from pathlib import Path

import click

from inkgrove.cli.organize import default_tree
from inkgrove.cli.sources import read_bookmarks, reading_options
from inkgrove.errors import InkgroveError
from inkgrove.formats import Options

PLOT_SUFFIXES = (".png", ".svg", ".pdf")
_ROW = "{:<8} {:<11} {:<9} {:>9} {:>9} {:>8}"


@click.command()
@click.argument("file")
@click.option(
    "-o",
    "--plot",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Draw the quality at each merge into this .png, .svg or .pdf file.",
)
@reading_options
def evaluate(
    file: str, plot: Path | None, date_order: str | None, encoding: str, verbose: bool
) -> None:
    """Score the methods against the folders that the bookmarks in FILE are in.

    Quality is the pairs rightly put together less the pairs wrongly put together. The paper's
    method is shown at its best merge, which only the answers can tell; the default method is shown
    where it stops by itself.
    """
    from inkgrove.organize import evaluation
    from inkgrove.organize.features import fixed_order

    if plot and plot.suffix.lower() not in PLOT_SUFFIXES:
        raise InkgroveError(f"The plot's name must end in one of {', '.join(PLOT_SUFFIXES)}.")
    if plot and not find_spec("matplotlib"):
        raise InkgroveError("A plot needs matplotlib: install Inkgrove with its `plot` extra.")
    read = read_bookmarks(file, Options(date_order, encoding), verbose)
    filed = [bookmark for bookmark in read if bookmark.folder]
    bookmarks = [filed[index] for index in fixed_order(filed)]
    folders = [tuple(bookmark.folder) for bookmark in bookmarks]
    if len(set(folders)) < 2:
        raise InkgroveError(f"{file}: To be scored, its bookmarks must be in two or more folders.")

    curves = list(evaluation.curves(bookmarks))
    quality, groups = evaluation.tree_quality(default_tree(bookmarks), folders)
    count, perfect = len(bookmarks), evaluation.perfect_quality(folders)
    click.echo(f"{count:,} bookmarks in {len(set(folders)):,} folders; perfect is {perfect:,}.\n")
    click.echo(_ROW.format("Method", "Text", "Linkage", "Quality", "At merge", "Groups"))
    rows = [("paper", c.source, c.linkage, c.quality[c.peak], c.peak) for c in curves]
    rows.append(("default", "all", "average", quality, count - groups))
    for *labels, best, merge in rows:
        click.echo(_ROW.format(*labels, f"{best:,}", f"{merge:,}", f"{count - merge:,}"))
    if all(curve.source != evaluation.FULL_TEXT for curve in curves):
        click.echo("No bookmark has its page's text, so full text was not tried.", err=True)
    if plot:
        from inkgrove.cli.plot import draw

        plot.write_bytes(draw(curves, (count - groups, quality), plot.suffix[1:].lower()))
    else:
        click.echo("--plot FILE.png draws the quality at each merge.", err=True)
