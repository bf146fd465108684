import re

import pytest

from inkgrove.web.access import proof

OPEN = {"/api/hello", "/extension/ui/library.html"}


@pytest.fixture
def routes(app):
    def example(rule):
        path = re.sub(r"<any[^>]*>/<path:name>", "ui/library.html", rule.rule)
        return re.sub(r"<[^>]*>", "1", path)

    found = [
        (method, example(rule)) for rule in app.url_map.iter_rules() for method in rule.methods
    ]
    assert len(found) > 30
    return found


@pytest.mark.parametrize("host", ["evil.test", "127.0.0.1.evil.test", "localhost.evil.test:80", ""])
def test_every_route_refuses_a_foreign_host(client, routes, host):
    for method, path in routes:
        assert client.open(path, method=method, headers={"Host": host}).status_code == 403, path


@pytest.mark.parametrize("header", [None, "Bearer", "Bearer wrong", "Bearer é", "Basic {}", "{}"])
def test_every_route_with_data_needs_the_token(app, home, routes, header):
    headers = {"Authorization": header.format(home.token())} if header else {}
    for method, path in routes:
        status = app.test_client().open(path, method=method, headers=headers).status_code
        assert (status == 401) == (path not in OPEN), path


def test_no_route_sends_cors_headers_or_cookies(client, routes):
    for method, path in [*routes, ("OPTIONS", "/api/bookmarks")]:
        response = client.open(path, method=method, headers={"Origin": "https://evil.test"})
        assert response.status_code < 500
        assert not [
            n for n, _ in response.headers if n.startswith(("Access-Control", "Set-Cookie"))
        ]


def test_the_challenge_proves_the_token_without_giving_it(app, home):
    answer = app.test_client().get("/api/hello?nonce=abc")
    assert answer.json["proof"] == proof(home.token(), 80, answer.json["library"], "abc")
    assert home.token() not in answer.text


def test_a_change_meant_for_another_library_is_refused(client):
    sent = client.post(
        "/api/bookmarks", json={"url": "https://a.test/"}, headers={"Inkgrove-Library": "x"}
    )
    assert sent.status_code == 409
    assert client.get("/api/status").json["bookmarks"] == 0


@pytest.mark.parametrize("path", ["pairing.json", "ui/../pairing.json", "ui/../../pyproject.toml"])
def test_only_the_interface_is_served_as_files(client, path):
    assert client.get(f"/extension/{path}").status_code == 404


def test_the_token_and_the_data_are_the_owners_alone(client, home):
    client.post("/api/bookmarks", json={"url": "https://a.test/"})
    paths = [home.path, *home.path.iterdir()]
    assert home.database in paths
    assert [path.name for path in paths if path.stat().st_mode & 0o077] == []
