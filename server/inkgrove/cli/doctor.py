"""`inkgrove doctor`."""

import socket
from collections.abc import Callable
from contextlib import closing

import click

from inkgrove import extension
from inkgrove.cli.common import printable
from inkgrove.errors import InkgroveError, StorageError
from inkgrove.failures import DAMAGED, EXPLAINED, explain
from inkgrove.home import Home
from inkgrove.library import database, snapshots, views
from inkgrove.library.organizer.state import State
from inkgrove.organize import encoder
from inkgrove.web import client


@click.command()
def doctor() -> None:
    """Check the library, port, pairing and model, and say how to mend each."""
    home = Home.default()
    click.echo(f"Data folder: {home.path}")
    checks = {"Library": _library, "Port": _port, "Pairing": _pairing, "Model": _model}
    failed = [name for name, check in checks.items() if not _report(name, check, home)]
    for file in snapshots.listed(home):
        click.echo(f"Snapshot: {file}")
    if failed:
        raise InkgroveError(f"To be mended: {', '.join(failed).lower()}.")


def _report(name: str, check: Callable[[Home], str], home: Home) -> bool:
    """A check returns what it found when all is well, and raises the remedy when not."""
    try:
        click.echo(f"ok       {name}: {check(home)}")
        return True
    except EXPLAINED as error:
        click.echo(f"PROBLEM  {name}: {printable(str(explain(error)))}")
        return False


def _library(home: Home) -> str:
    with closing(database.connect(home.database)) as db:
        if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise StorageError(DAMAGED)
        with database.transaction(db):  # Shows that the library can be written.
            counts = views.counts(db)
    return f"{counts['bookmarks']:,} bookmarks, {counts['highlights']:,} highlights, no damage."


def _port(home: Home) -> str:
    port = home.port()
    if not home.serving():
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            raise InkgroveError(
                f"Another program has port {port}. Run `inkgrove serve --port N` with another; "
                "the extension follows."
            ) from None
        return f"{port} is free. The server is not running; `inkgrove serve` starts it."
    demo = client.greet(home, port).demo
    return f"the server answers on {port}{', with the demo library' if demo else ''}."


def _pairing(home: Home) -> str:
    if problems := extension.problems(home):
        raise InkgroveError(" ".join(problems))
    return "the extension folder is current and paired; `inkgrove extension` prints its path."


def _model(home: Home) -> str:
    try:
        with closing(database.connect(home.database)) as db:
            wanted = State.read(db).wanted
    except EXPLAINED:
        wanted = None  # The library's own check has said why.
    name = wanted or encoder.ENGLISH
    if encoder.load(name, download=False):
        return f"{name} is on this machine."
    if (first := encoder.first_of(name)) != name and encoder.load(first, download=False):
        return f"{first} is on this machine, and works alone until the second model is downloaded."
    if encoder.offline():
        return "none, as INKGROVE_OFFLINE asks; pages are filed by word stems alone."
    if not wanted:
        return "none yet; it is downloaded once there is a bookmark to file."
    raise InkgroveError(
        f"{name} is missing or damaged, so pages are filed by word stems alone. With a network, "
        "save a page or run `inkgrove reorganize --dry-run` to download it."
    )
