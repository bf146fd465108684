"""`inkgrove autostart`."""

import re
import sys

import click

from inkgrove.cli.serve import serve
from inkgrove.extension import native_host, registration
from inkgrove.home import Home


@click.group(invoke_without_command=True)
@click.pass_context
def autostart(context: click.Context) -> None:
    """Let the extension start the server when it needs it. Alone, prints "on" or "off"."""
    if context.invoked_subcommand is None:
        click.echo("on" if registration.is_registered(Home.default()) else "off")


@autostart.command()
@click.option(
    "--extension-id",
    "more_ids",
    multiple=True,
    help="Also allow this Chrome extension id, for a copy installed from a package.",
)
def on(more_ids: tuple[str, ...]) -> None:
    """Register the native host with your browsers."""
    if not all(re.fullmatch("[a-p]{32}", one) for one in more_ids):
        raise click.UsageError("An extension id is 32 letters from a to p.")
    told = ", ".join(registration.register(Home.default(), more_ids))
    click.echo(f"The extension can now start the server from: {told}.", err=True)
    click.echo("Undo this with `inkgrove autostart off`.", err=True)


@autostart.command()
def off() -> None:
    """Remove the native host, and stop a server that it started."""
    registration.unregister(Home.default())
    click.echo("The extension no longer starts the server.", err=True)
    if native_host.stop(Home.default()):
        click.echo("The server that it had started is stopped.", err=True)


@autostart.command(hidden=True)
def answer() -> None:
    """What a browser runs."""
    native_host.answer(Home.default(), sys.stdin.buffer, sys.stdout.buffer)


@autostart.command("serve", hidden=True)
@click.pass_context
def serve_detached(context: click.Context) -> None:
    """What `answer` starts."""
    with native_host.stoppable(Home.default()):
        context.invoke(serve)
