"""The command line. A command's module is imported only when it runs, to keep starting quick."""

import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from inkgrove import __version__

# Name: where it is defined, and its line in `--help`.
COMMANDS = {
    "serve": ("serve.serve", "Run the server on 127.0.0.1."),
    "demo": ("demo.demo", "Organize and show the built-in sample library."),
    "window": ("window.window", "Open the library in a desktop window."),
    "extension": ("extension.extension", "Ready the paired extension folder and print its path."),
    "token": ("extension.token", "Print the API token."),
    "autostart": ("autostart.autostart", "Let the extension start the server, or stop letting it."),
    "doctor": ("doctor.doctor", "Check the library, port, pairing and model."),
    "import": ("importing.import_files", "Add bookmarks from files."),
    "export": ("exporting.export", "Write the library out."),
    "tree": ("tree.tree", "Show the folders."),
    "search": ("search.search", "Search the library."),
    "reorganize": ("reorganize.reorganize", "Rebuild the automatic folders."),
    "organize": ("organize.organize", "Organize one file, with no library."),
    "evaluate": ("evaluate.evaluate", "Score the methods against a file's own folders."),
    "taxonomy": ("taxonomy.taxonomy", "Build a tree of tags."),
    "community": ("community.community", "Use other people's tags."),
    "backup": ("backup.backup", "Write the whole library to a file."),
    "restore": ("backup.restore", "Replace the library with a backup."),
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, name = COMMANDS[cmd_name][0].split(".")
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, line) for name, (_, line) in COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        from inkgrove.cli.common import printable
        from inkgrove.failures import EXPLAINED, explain

        try:
            return super().invoke(ctx)
        except (click.exceptions.NoArgsIsHelpError, BrokenPipeError):
            raise
        except click.UsageError as error:
            error.ctx = None  # One line, without the usage text.
            raise
        except EXPLAINED as error:
            raise click.ClickException(printable(str(explain(error)))) from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def inkgrove() -> None:
    """Highlight what matters on a page; your bookmarks file themselves."""


def main() -> None:
    # Commands build large lists of records, which the collector would keep scanning in vain.
    gc.set_threshold(50_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    inkgrove(prog_name="inkgrove")
