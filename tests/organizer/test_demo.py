"""The built-in sample library."""

from contextlib import closing
from urllib.parse import urlsplit

from inkgrove import demo
from inkgrove.library import reading
from inkgrove.library.database import connect
from tests.organizer.shelf import DEMO


def test_the_sample_has_highlights_reserved_hosts_and_no_folders():
    for page in DEMO:
        assert page["highlights"] and "folder" not in page
        assert urlsplit(page["url"]).hostname.split(".")[-2] == "example"


def test_filling_twice_stores_it_once_and_apart_from_the_users_library(home):
    demo.fill(home)
    demo.fill(home.demo())
    with closing(connect(home.demo().database)) as db:
        assert len(list(reading.records(db))) == len(DEMO)
    assert not home.database.exists()


def test_the_command_shows_named_folders_and_says_who_wrote_the_pages(home, cli, either_way):
    result = cli("demo")
    assert all(word in result.stdout.lower() for word in ("coffee", "guitar", "python", "sleep"))
    assert "model-written" in result.stderr
    assert not home.database.exists()
