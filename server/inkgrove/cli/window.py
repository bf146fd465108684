"""`inkgrove window`."""

import click

from inkgrove.home import Home


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="The port, if a server has to be started. [default: the last one used]",
)
def window(port: int | None) -> None:
    """Open the library in a desktop window, starting the server if none runs."""
    from inkgrove.window import show

    show(Home.default(), port)
