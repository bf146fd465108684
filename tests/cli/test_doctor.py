import socket

import pytest

from tests.support import free_port, running_server


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    monkeypatch.setenv("INKGROVE_OFFLINE", "1")


def test_a_running_paired_server_is_healthy(cli, home):
    with running_server(home) as (_, api):
        done = cli("doctor")
    assert done.exit_code == 0
    assert f"the server answers on {api.connection.port}" in done.stdout


def test_a_missing_extension_folder_and_a_taken_port_each_get_their_remedy(cli, home):
    home.create()
    home.remember_port(free_port())
    with socket.create_server(("127.0.0.1", home.port())):
        done = cli("doctor")
    assert done.exit_code == 1
    assert "inkgrove serve --port N" in done.stdout
    assert "Run `inkgrove extension`" in done.stdout
    assert cli("extension").exit_code == cli("doctor").exit_code == 0
