"""`inkgrove export`."""

import sys
import tempfile
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import click

from inkgrove.cli.common import library
from inkgrove.cli.output import write_records
from inkgrove.errors import InkgroveError
from inkgrove.formats import obsidian
from inkgrove.formats.exports import EXPORTS
from inkgrove.library import exporting, views
from inkgrove.library.folders import resolve
from inkgrove.library.selection import Selection
from inkgrove.records import Bookmark


@click.command()
@click.option(
    "--format", type=click.Choice(list(EXPORTS)), help="Default: by the output's name, or jsonl."
)
@click.option(
    "-o",
    "--output",
    type=click.Path(readable=False, path_type=Path),
    help="A file instead of standard output; for obsidian, a new folder or a .zip file.",
)
@click.option("--folder", help="Only this folder and those in it, such as Oceans/Tides.")
@click.option("--tag", help="Only this tag and those under it.")
@click.option("--search", help="Only what these words find.")
@click.option(
    "--folders",
    type=click.Choice(exporting.FOLDER_CHOICES),
    default="automatic",
    help="Inkgrove's tree (the default), or the folders that the bookmarks came with.",
)
@click.option("--text", is_flag=True, help="Add kept page text (jsonl, markdown, obsidian).")
def export(
    format: str | None,
    output: Path | None,
    folder: str | None,
    tag: str | None,
    search: str | None,
    folders: str,
    text: bool,
) -> None:
    """Write the library out."""
    output = None if output == Path("-") else output
    by_suffix = {export.suffix: name for name, export in EXPORTS.items()}
    format = format or by_suffix.get(output.suffix.lower() if output else "", "jsonl")
    if format == "obsidian" and not output and sys.stdout.isatty():
        raise InkgroveError("Name a folder for the notes with -o.")
    with library() as (_, db):
        selection = Selection(None if folder is None else resolve(db, folder), tag, search)
        if not views.listing(db, selection, 0, 0)["total"]:
            cause = "The library is empty" if selection == Selection() else "No bookmark matches"
            click.echo(f"{cause}, so the export is empty.", err=True)
        with closing(exporting.records(db, format, selection, folders, text)) as records:
            if format == "obsidian" and output and output.suffix.lower() != ".zip":
                _write_notes(records, output.resolve())
            else:
                write_records(format, records, output)


def _write_notes(records: Iterable[Bookmark], folder: Path) -> None:
    # The user may have written in the notes of an earlier export.
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InkgroveError(f"{folder} is in use. Name a new or empty folder for the notes.")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as draft:
        for path, note in obsidian.notes(records):
            file = Path(draft, path)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(note.encode())
        for entry in list(Path(draft).iterdir()):
            entry.rename(folder / entry.name)
