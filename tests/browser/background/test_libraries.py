"""Waiting changes belong to one library."""

from tests.browser.background.support import URL, another_library, delivered, save, shown


def test_the_demo_never_receives_waiting_highlights(chromium, server):
    server.stop()
    save(chromium, "mine")
    server.start("--demo")

    status = chromium.send("status")
    assert (status["state"], status["demo"], status["waiting"]) == ("ok", True, 1)
    assert "own library" in status["message"]
    assert shown(chromium) == []
    save(chromium, "a trial")
    assert server.quotes(URL) == shown(chromium) == ["a trial"]

    server.stop()
    save(chromium, "after the demo")
    assert shown(chromium) == ["mine", "after the demo"]
    server.start()
    assert delivered(chromium)["refused"] == []
    assert server.quotes(URL) == ["mine", "after the demo"]


def test_highlights_from_before_the_first_pairing_skip_the_demo(chromium, server):
    chromium.unpair()
    save(chromium, "early")
    status = chromium.send("status")
    assert (status["state"], status["waiting"]) == ("unpaired", 1)

    server.start("--demo")
    status = chromium.send("pair", token=server.home.token(), port=server.port)
    assert (status["demo"], status["waiting"]) == (True, 1)
    assert server.quotes(URL) == []

    server.start()
    delivered(chromium)
    assert server.quotes(URL) == ["early"]


def test_changes_for_another_library_are_shown_and_sent_only_on_request(chromium, server, tmp_path):
    server.stop()
    first, _ = save(chromium, "moved"), save(chromium, "kept")
    other = another_library(server, tmp_path / "other", same_token=True)
    try:
        other.start()
        stranded = delivered(chromium)["refused"]
        assert ["another library" in one["message"] for one in stranded] == [True, True]
        assert other.quotes(URL) == shown(chromium) == []
        chromium.send("retry", id=first["id"])
        assert other.quotes(URL) == ["moved"]
    finally:
        other.stop()

    server.start()
    assert delivered(chromium)["refused"] == []
    assert server.quotes(URL) == ["kept"]
