"""`inkgrove backup` and `inkgrove restore`."""

from pathlib import Path

import click

from inkgrove.cli.common import library
from inkgrove.cli.output import check_target
from inkgrove.errors import InkgroveError
from inkgrove.home import Home
from inkgrove.library import backup as backups
from inkgrove.library import snapshots

_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)


@click.command()
@click.argument("file", type=_FILE)
def backup(file: Path) -> None:
    """Write the whole library to FILE: bookmarks, highlights, folders, pins, tags and trash."""
    if file.exists() and not file.is_file():
        raise InkgroveError(f"{file} is not an ordinary file. Choose another.")
    check_target(file)
    with library() as (_, db):
        snapshots.copy(db, file.resolve())
    click.echo(f"The library is backed up in {file}.", err=True)


@click.command()
@click.argument("file", type=_FILE)
def restore(file: Path) -> None:
    """Replace the library with the backup or snapshot FILE. The present one is set aside."""
    aside = backups.restore(
        Home.default(), file, lambda: click.echo("Waiting for the organizer to finish…", err=True)
    )
    click.echo(f"The library is restored from {file}.", err=True)
    if aside:
        click.echo(f"The one before it was set aside as {aside}.", err=True)
