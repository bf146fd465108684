import re

import click
import pytest

from inkgrove.cli import COMMANDS, inkgrove
from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def options_of(command):
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            yield max(parameter.opts, key=len)
    for name, subcommand in getattr(command, "commands", {}).items():
        if not subcommand.hidden:
            yield from (name, *options_of(subcommand))


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_documented(name):
    manual = (ROOT / "docs" / "cli.md").read_text(encoding="utf-8")
    section = manual.partition(f"\n### {name}\n")[2].partition("\n#")[0]
    assert f"inkgrove {name}" in section
    command = inkgrove.get_command(None, name)
    assert [option for option in options_of(command) if option not in section] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        file = page.parent / (target or page.name)
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
