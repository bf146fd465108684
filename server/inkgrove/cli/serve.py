"""`inkgrove serve`."""

import signal
import sys

import click

from inkgrove.home import DEFAULT_PORT, Home

_WELCOME = """\
Inkgrove is serving {library} at http://127.0.0.1:{port}. Press Ctrl+C to stop.

To load the extension (once; it pairs by itself):
  Chrome   chrome://extensions > Developer mode > Load unpacked > choose the folder below
  Firefox  about:debugging > This Firefox > Load Temporary Add-on > its manifest.json

  {folder}
"""


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"The port; 0 picks a free one. [default: the last one used, at first {DEFAULT_PORT}]",
)
@click.option("--demo", is_flag=True, help="Serve the sample library instead of your own.")
def serve(port: int | None, demo: bool) -> None:
    """Run the server on 127.0.0.1."""
    from inkgrove.web.server import listening

    home = Home.default()
    if demo:
        from inkgrove.demo import fill

        home = home.demo()
        fill(home)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with listening(home, port) as server:
        library = "the model-written sample library" if demo else "your library"
        click.echo(
            _WELCOME.format(library=library, port=server.port, folder=server.extension), err=True
        )
        server.run()
