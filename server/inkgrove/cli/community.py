"""`inkgrove community`: other people's tags, which shape the tree and the suggestions."""

from pathlib import Path
from typing import Any

import click

from inkgrove.cli.common import library, printable, say
from inkgrove.cli.output import output_option, write_output
from inkgrove.cli.sources import tagging_file
from inkgrove.errors import InkgroveError, NotFoundError
from inkgrove.formats.source import DEFAULT_ENCODING
from inkgrove.library.database import transaction
from inkgrove.library.tags import community as shared
from inkgrove.library.tags import refresh


@click.group()
def community() -> None:
    """Use other people's tags. Their bookmarks never mix with yours."""


@community.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--encoding", default=DEFAULT_ENCODING, help="The files', if it is not UTF-8.")
def add(files: tuple[Path, ...], encoding: str) -> None:
    """Add bookmark exports, one person a file, or tagging tables."""
    failures = []
    with library() as (_, db):
        for file in files:
            try:
                with tagging_file(file, encoding) as tagging:
                    source = shared.add(db, click.format_filename(file.name), tagging.rows)
            except InkgroveError as error:
                failures.append(error)
            else:
                click.echo(f"{'Added' if source['added'] else 'Already there:'} {_line(source)}")
        refresh(db)
    for failure in failures[:-1]:
        say(f"Error: {failure}")
    if failures:
        raise failures[-1]


@community.command("list")
def list_sources() -> None:
    """List what has been added."""
    with library() as (_, db):
        sources = shared.sources(db)
    for source in sources:
        click.echo(_line(source))
    if not sources:
        say("No community tags yet. Add some with `inkgrove community add FILE`.")


@community.command()
@click.argument("sources", nargs=-1, required=True)
def remove(sources: tuple[str, ...]) -> None:
    """Remove sources, each named by its number or its file name."""
    with library() as (_, db):
        known = shared.sources(db)
        chosen = {source["id"]: source for source in (_find(known, name) for name in sources)}
        with transaction(db):
            for id in chosen:
                shared.remove(db, id)
        for source in chosen.values():
            click.echo(f"Removed {_line(source)}")
        refresh(db)


@community.command()
@output_option
def export(output: Path | None) -> None:
    """Write your addresses and tags for others: no titles, notes or highlights."""
    with library() as (_, db):
        lines = list(shared.contribution(db))
    write_output(lines, output)
    say(f"Wrote the addresses and tags of {len(lines):,} pages.")


def _find(known: list[dict[str, Any]], given: str) -> dict[str, Any]:
    found = [source for source in known if str(source["id"]) == given] or [
        source for source in known if source["name"] == Path(given).name
    ]
    if not found:
        raise NotFoundError(f"There is no source “{given}”. See `inkgrove community list`.")
    if len(found) > 1:
        numbers = ", ".join(str(source["id"]) for source in found)
        raise InkgroveError(f"Several sources are named “{given}”. Give a number: {numbers}.")
    return found[0]


def _line(source: dict[str, Any]) -> str:
    people = "1 person" if source["people"] == 1 else f"{source['people']:,} people"
    sizes = f"{people}, {source['objects']:,} objects, {source['tags']:,} tags"
    return f"{source['id']}: {printable(source['name'])} ({sizes})"
