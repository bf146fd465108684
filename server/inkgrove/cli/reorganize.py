"""`inkgrove reorganize`."""

from collections.abc import Iterator
from typing import Any

import click

from inkgrove.cli.common import library, printable, say
from inkgrove.cli.filing import file_everything, progress_shown
from inkgrove.errors import InkgroveError


@click.command()
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@click.option("--undo", is_flag=True, help="Take back the last reorganization.")
def reorganize(dry_run: bool, undo: bool) -> None:
    """Rebuild the automatic folders. What you named, moved or made stays as it is."""
    from inkgrove.library.organizer.models import Models
    from inkgrove.library.organizer.reorganizing import undo_last
    from inkgrove.library.organizer.rounds import reorganize_now

    if dry_run and undo:
        raise InkgroveError("Give either --dry-run or --undo, not both.")
    with library() as (home, db):
        if undo:
            undo_last(db)
            file_everything(home)
            click.echo("The folders are back as they were.")
            return
    if not dry_run:
        file_everything(home)
    with progress_shown() as progress:
        # A preview must be made with the model that the real thing would fetch.
        if dry_run and (warning := Models().fetch_wanted(home, progress)):
            say(warning)
        summary = reorganize_now(home, progress, dry_run)
    if not summary:
        click.echo("Nothing to change.")
    elif dry_run:
        click.echo("\n".join(_preview(summary)))
    else:
        file_everything(home)
        click.echo(f"{_tally(summary, 'changed')} To go back: `inkgrove reorganize --undo`.")


def _preview(summary: dict[str, Any]) -> Iterator[str]:
    for sign, paths in (("-", summary["removed"]), ("+", summary["added"])):
        yield from (f"{sign} {_shown(path)}" for path in paths)
    for example in summary["examples"]:
        title = printable(example["title"], 60)
        yield f"{title}: {_shown(example['from'])} → {_shown(example['to'])}"
    yield _tally(summary, "would change")


def _tally(summary: dict[str, Any], verb: str) -> str:
    return (
        f"The paths of {summary['moved']:,} of {summary['total']:,} bookmarks {verb}; "
        f"folders: {len(summary['added']):,} new, {len(summary['removed']):,} gone."
    )


def _shown(path: tuple[str, ...]) -> str:
    return printable("/".join(path)) or "Unfiled"
