"""`inkgrove import`."""

import sys
from pathlib import Path

import click

from inkgrove import formats
from inkgrove.cli.common import library, printable
from inkgrove.errors import InkgroveError
from inkgrove.formats.dates import DATE_ORDERS
from inkgrove.formats.source import DEFAULT_ENCODING, MAX_BYTES
from inkgrove.library import importing, upkeep

_LISTED = 50


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False, allow_dash=True))
@click.option("--keep-folders", is_flag=True, help="Make the files' folders pinned folders.")
@click.option("--no-organize", is_flag=True, help="Only store the bookmarks; file them later.")
@click.option("--date-order", type=click.Choice(DATE_ORDERS), help="How to read 01/02/2024.")
@click.option("--encoding", default=DEFAULT_ENCODING, help="For files that are not UTF-8.")
@click.option("--verbose", is_flag=True, help=f"List all skipped rows, not the first {_LISTED}.")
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
            readings.append(_read(name, options))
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
                reports = importing.import_readings(db, readings, keep_folders, bar.update)
            for name, reading, report in zip(names, readings, reports, strict=True):
                _show(printable(name), report, None if verbose else _LISTED)
                if not reading.bookmarks and (report.skipped or report.warnings):
                    failures.append(f"{name}: Nothing could be imported.")
            if not no_organize:
                from inkgrove.cli.filing import file_everything

                file_everything(home)
                upkeep.daily(home, db)
    if failures:
        raise InkgroveError(" ".join(failures))


def _read(name: str, options: formats.Options) -> formats.Reading:
    if name == "-":
        return formats.read_bytes(sys.stdin.buffer.read(MAX_BYTES + 1), "", options)
    return formats.read_file(Path(name), options)


def _show(name: str, report: importing.Report, most: int | None) -> None:
    for label, rows in (("skipped", report.skipped), ("warning", report.warnings)):
        for row in rows[:most]:
            click.echo(printable(f"{name}, {row.place}: {label}: {row.reason}"), err=True)
        if unlisted := len(rows) - len(rows[:most]):
            click.echo(f"{name}: and {unlisted:,} more, which --verbose lists.", err=True)
    counts = {
        "merged": report.merged,
        "already there": report.unchanged,
        "deleted earlier": report.deleted,
        "skipped": len(report.skipped),
    }
    parts = [f"{report.added:,} added", *(f"{n:,} {label}" for label, n in counts.items() if n)]
    highlights = f"; new highlights: {report.highlights:,}" if report.highlights else ""
    click.echo(f"{name} ({report.format}): {', '.join(parts)}{highlights}")
