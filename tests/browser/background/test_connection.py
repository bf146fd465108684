import json
from contextlib import closing

import pytest

from inkgrove.web.access import proof
from tests.browser.background.support import URL, another_library, delivered, save, shown
from tests.browser.harness.common import eventually
from tests.browser.harness.site import Site


def test_down_wrong_token_and_unpaired_each_have_their_own_message(browser, server, tmp_path):
    seen = [browser.send("status")]
    server.stop()
    seen.append(browser.send("status"))
    other = another_library(server, tmp_path / "other", same_token=False)
    try:
        other.start()
        seen.append(browser.send("status"))
    finally:
        other.stop()
    browser.unpair()
    seen.append(browser.send("status"))

    assert [one["state"] for one in seen] == ["ok", "down", "wrong-token", "unpaired"]
    assert len({one["message"] for one in seen}) == 4


@pytest.mark.parametrize("name", ["chromium", "firefox"])
def test_a_missing_host_permission_has_its_own_message(name, launch, server):
    def withhold(manifest):
        del manifest["host_permissions"], manifest["content_scripts"]

    browser = launch(name, withhold)
    browser.pair(server)
    status = browser.send("status")
    assert status["state"] == "no-permission"
    assert "permission" in status["message"]


@pytest.mark.parametrize(
    "hello", ["Welcome to another program", json.dumps({"library": "x", "proof": "00"})]
)
def test_another_program_on_the_port_is_sent_neither_token_nor_data(hello, chromium, server):
    assert chromium.send("status")["state"] == "ok"
    server.stop()
    with closing(Site(server.port)) as other:
        other.add("/api/hello", hello)
        save(chromium, "secret words")
        assert shown(chromium) == ["secret words"]
        status = chromium.send("status")

    assert status["state"] != "ok"
    assert status["waiting"] == 1
    assert {path.partition("?")[0] for _, path, _, _ in other.requests} == {"/api/hello"}
    assert server.home.token() not in repr(other.requests)


def test_a_proof_made_for_another_port_is_not_accepted(chromium, server, site):
    nonce = "00000000-0000-4000-8000-000000000000"

    def state(signed_port):
        signed = proof(server.home.token(), signed_port, "library", nonce)
        site.add("/api/hello", json.dumps({"library": "library", "proof": signed}))
        return chromium.evaluate(
            """async ([pairing, nonce]) => {
              const { prove } = await import("./extension/background/proof.js");
              crypto.randomUUID = () => nonce;
              const state = await prove(pairing).then(() => "ok", (error) => error.state);
              delete crypto.randomUUID;
              return state;
            }""",
            [{"port": site.port, "token": server.home.token()}, nonce],
        )

    assert (state(site.port), state(server.port)) == ("ok", "wrong-token")


def test_a_packed_extension_pairs_by_a_pasted_token(browser, server):
    browser.unpair()
    assert "token" in browser.send("pair", token="wrong", port=server.port)["error"]
    assert "port" in browser.send("pair", token="wrong", port="many")["error"]
    assert browser.send("status")["state"] == "unpaired"

    pasted = browser.send("pair", token=f" {server.home.token()}\n", port=str(server.port))
    assert pasted["state"] == "ok"
    save(browser, "neap")
    eventually(lambda: server.quotes(URL), ["neap"])


def test_after_a_storage_wipe_everything_is_back(chromium, server, site):
    page = chromium.open(site.article("/a", "Tides", "Spring tides follow the new moon."))
    chromium.highlight(page, "Spring tides")
    delivered(chromium)

    chromium.wipe()
    chromium.kill_worker()
    page.reload()

    eventually(lambda: chromium.painted(page), ["Spring tides"])
    chromium.highlight(page, "new moon")
    eventually(lambda: server.quotes(page.url), ["Spring tides", "new moon"])
