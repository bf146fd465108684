"""`inkgrove extension` and `inkgrove token`."""

from pathlib import Path

import click

from inkgrove.cli.common import library
from inkgrove.home import Home


@click.command()
@click.option("--zip", "packed", is_flag=True, help="Build the stores' packages instead.")
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the packages. [default: the present one]",
)
def extension(packed: bool, output: Path | None) -> None:
    """Ready the paired extension folder and print its path.

    With --zip, write a package for Chrome and one for Firefox, and print their paths. They hold
    no token.
    """
    from inkgrove.extension import prepare
    from inkgrove.extension.packages import write_packages
    from inkgrove.library.database import library_id

    if packed:
        for path in write_packages((output or Path()).absolute()):
            click.echo(path)
    elif output:
        raise click.UsageError("--output goes with --zip.")
    else:
        with library() as (home, db):
            click.echo(prepare(home, home.port(), library_id(db)))


@click.command()
def token() -> None:
    """Print the API token."""
    click.echo(Home.default().token())
