"""Inkgrove as users get it: in a clean environment, away from the checkout."""

import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from inkgrove import __version__
from tests.browser import main_flow
from tests.browser.harness.common import eventually
from tests.browser.harness.server import Server
from tests.support import ROOT, environment

pytestmark = pytest.mark.timeout(1500)


def run(*command, **options):
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, **options)
    return done.stdout.strip()


def clone(folder):
    """A repository of the working tree as it is now, less what git ignores."""
    for name in run("git", "ls-files", "-zco", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for command in (("init", "-q"), ("add", "."), (*author, "commit", "-qnm", "A copy")):
        run("git", *command, cwd=folder)
    return folder


def build(repository):
    """By way of the source package, which thereby has to be complete too."""
    run(sys.executable, "-m", "build", repository)
    return next((repository / "dist").glob("*.whl"))


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """The tests share the dependencies, which take long to install, but not Inkgrove itself."""
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", folder)
    return folder


@pytest.fixture
def server(venv, home):
    run(venv / "bin/pip", "uninstall", "--quiet", "--yes", "inkgrove")
    server = Server(home, command=[venv / "bin/inkgrove"])
    yield server
    server.stop()


def install(venv, what, home):
    """Gives the extension's folder."""
    run(venv / "bin/pip", "install", "--quiet", "--upgrade", what)
    folder = Path(run(venv / "bin/inkgrove", "extension", env=environment(home), cwd=venv))
    assert (folder / "extension/vendor/pdfjs/build/pdf.min.mjs").is_file()
    return folder


def test_a_wheel_passes_the_main_flow_and_holds_no_token(venv, server, launch, site, tmp_path):
    repository = clone(tmp_path / "clone")
    (repository / "extension/pairing.json").write_text('{"token": "secret"}')
    wheel = build(repository)
    with zipfile.ZipFile(wheel) as package:
        assert not [name for name in package.namelist() if name.endswith("pairing.json")]
    folder = install(venv, wheel, server.home)
    shutil.rmtree(repository)

    server.start(model=True)
    main_flow.run_in_chromium(launch(folder=folder), server, site, tmp_path)


def test_a_git_install_passes_the_main_flow_and_an_upgrade(venv, server, launch, site, tmp_path):
    repository = clone(tmp_path / "clone")
    folder = install(venv, f"git+{repository.as_uri()}", server.home)
    server.start(model=True)
    chromium = launch(folder=folder)
    main_flow.run_in_chromium(chromium, server, site, tmp_path)

    server.stop()
    page = chromium.open(site.article("/new", "Tides", "Spring tides follow the new moon."))
    chromium.highlight(page, "Spring tides")
    for name in ("pyproject.toml", "manifest.json", "server/inkgrove/__init__.py"):
        text = (repository / name).read_text()
        (repository / name).write_text(re.sub(f'"{__version__}"', '"99.0.0"', text, count=1))
    assert install(venv, repository, server.home) == folder
    assert json.loads((folder / "manifest.json").read_text())["version"] == "99.0.0"
    server.start()
    chromium.restart()

    eventually(lambda: server.quotes(page.url), ["Spring tides"], seconds=90)
    assert server.get("/status")["highlights"] == len(main_flow.PASSAGES) + 1


def test_the_start_script_sets_up_a_fresh_clone(home, tmp_path):
    start = clone(tmp_path / "a clone") / "scripts/start"
    assert run(start, "token", env=environment(home), cwd=tmp_path) == home.token()
    server = Server(home, command=[start])
    try:
        assert server.start().get("/status")["bookmarks"] == 0
    finally:
        server.stop()
    assert not home.serving()
