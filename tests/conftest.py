"""Each test gets a data folder, a library and an app of its own."""

from contextlib import closing

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from inkgrove.cli import inkgrove
from inkgrove.home import Home
from inkgrove.library.database import connect
from tests.support import LONG

settings.register_profile(
    "inkgrove",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=2_000 if LONG else 100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("inkgrove")


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("INKGROVE_HOME", str(tmp_path / "home"))
    return Home.default()


@pytest.fixture
def db(home):
    with closing(connect(home.database)) as connection:
        yield connection


@pytest.fixture
def app(home):
    from inkgrove.web.app import create_app

    app = create_app(home)
    app.testing = True
    yield app
    app.extensions["inkgrove"].meaning.close()


@pytest.fixture
def client(app, home):
    client = app.test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {home.token()}"
    return client


@pytest.fixture
def cli(home):
    """Runs the command line in this process: `cli("tree").stdout`."""

    def run(*arguments, input=None):
        return CliRunner().invoke(
            inkgrove, list(map(str, arguments)), input, catch_exceptions=False
        )

    return run
