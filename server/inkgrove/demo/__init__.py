"""A model-written sample library: highlighted pages on everyday topics, with no folders."""

from contextlib import closing
from pathlib import Path

from inkgrove import formats
from inkgrove.home import Home
from inkgrove.library.database import connect, transaction
from inkgrove.library.saving import save_many

PAGES = Path(__file__).with_name("pages.jsonl")


def fill(home: Home) -> None:
    """Stores the sample in the demo's own library, unfiled. Doing it again changes nothing."""
    demo = home.demo()
    demo.create()
    with closing(connect(demo.database)) as db, transaction(db):
        save_many(db, formats.read_file(PAGES).bookmarks)
