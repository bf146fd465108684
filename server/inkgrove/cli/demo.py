"""`inkgrove demo`."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from inkgrove.cli.filing import file_everything
from inkgrove.cli.tree import print_tree
from inkgrove.home import Home


@click.command()
@click.option("--bookmarks", is_flag=True, help="Show each bookmark, by its highlighted words.")
def demo(bookmarks: bool) -> None:
    """Organize the built-in sample library, and show its folders. Your own is not touched."""
    from inkgrove.demo import fill
    from inkgrove.library.database import connect
    from inkgrove.library.organizer.state import total

    with TemporaryDirectory(prefix="inkgrove-") as folder:
        home = Home(Path(folder)).demo()
        fill(home)
        file_everything(home)
        with closing(connect(home.database)) as db:
            print_tree(db, bookmarks=bookmarks)
            count = total(db)
    click.echo(
        f"\nThese {count} sample pages are model-written. They came with highlights and no "
        "folders, and were organized just now.\nTo browse them in the extension, run "
        "`inkgrove serve --demo`.",
        err=True,
    )
