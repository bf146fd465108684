"""Runs the organizer from a command, and shows how it is getting on."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

import click

from inkgrove.home import Home


@contextmanager
def progress_shown() -> Iterator[Callable[[str, float | None], None]]:
    """A bar on a terminal; elsewhere, a line for each step."""
    if not sys.stderr.isatty():
        seen = set()

        def say(step: str, share: float | None) -> None:
            if step not in seen:
                seen.add(step)
                click.echo(f"{step}…", err=True)

        yield say
        return

    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:

        def draw(step: str, share: float | None) -> None:
            for task in bar.tasks:
                if task.description != step:
                    bar.remove_task(task.id)
            if not bar.tasks:
                bar.add_task(step, total=None)
            if share is not None:
                bar.update(bar.task_ids[0], total=1, completed=share)

        yield draw


def file_everything(home: Home) -> None:
    from inkgrove.library import organizer
    from inkgrove.library.database import connect

    with progress_shown() as progress:
        warning = organizer.organize_now(home, progress)
    with closing(connect(home.database)) as db:
        if message := warning or organizer.status(db)["message"]:
            click.echo(message, err=True)
