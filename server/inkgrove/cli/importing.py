"""`inkgrove import`."""

import sys

import click

from inkgrove import formats
from inkgrove.cli.common import library, printable
from inkgrove.cli.sources import list_faults, read_source, reading_options
from inkgrove.errors import InkgroveError
from inkgrove.library import importing


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False, allow_dash=True))
@click.option("--keep-folders", is_flag=True, help="Make the files' folders pinned folders.")
@click.option("--no-organize", is_flag=True, help="Only store the bookmarks; file them later.")
@reading_options
def import_files(
    files: tuple[str, ...],
    keep_folders: bool,
    no_organize: bool,
    date_order: str | None,
    encoding: str,
    verbose: bool,
) -> None:
    """Add the bookmarks in FILES (- is standard input). The format is told from the content."""
    options = formats.Options(date_order, encoding)
    names, readings, failures = [], [], []
    for name in files:
        try:
            readings.append(read_source(name, options))
            names.append(name)
        except InkgroveError as error:
            failures.append(str(error))
    if readings:
        with library() as (home, db):
            with click.progressbar(
                length=sum(len(reading.bookmarks) for reading in readings),
                label="Importing",
                file=sys.stderr,
                hidden=not sys.stderr.isatty(),
            ) as bar:
                reports = importing.import_readings(
                    db, readings, keep_folders, bar.update, home.serving()
                )
            for name, reading, report in zip(names, readings, reports, strict=True):
                list_faults(name, report.skipped, report.warnings, verbose)
                _show(printable(name), report)
                if not reading.bookmarks and (report.skipped or report.warnings):
                    failures.append(f"{name}: Nothing could be imported.")
            if not no_organize:
                from inkgrove.cli.filing import file_everything
                from inkgrove.library import upkeep

                file_everything(home)
                upkeep.daily(home, db)
    if failures:
        raise InkgroveError(" ".join(failures))


def _show(name: str, report: importing.Report) -> None:
    counts = {
        "merged": report.merged,
        "already there": report.unchanged,
        "deleted earlier": report.deleted,
        "skipped": len(report.skipped),
    }
    parts = [f"{report.added:,} added", *(f"{n:,} {label}" for label, n in counts.items() if n)]
    highlights = f"; new highlights: {report.highlights:,}" if report.highlights else ""
    click.echo(f"{name} ({report.format}): {', '.join(parts)}{highlights}")
