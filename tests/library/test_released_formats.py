import gzip
import json
from contextlib import closing

import pytest

from inkgrove.errors import ConflictError
from inkgrove.library import database, views
from inkgrove.library.organizer import organize_now
from tests.library.released_formats import ERASED, FIXTURES, contents
from tests.support import save


@pytest.fixture(params=range(1, database.SCHEMA_VERSION + 1))
def released(request, home):
    """A library as that format's Inkgrove left it, and what it held."""
    name = FIXTURES / str(request.param)
    home.create()
    home.database.write_bytes(gzip.decompress(name.with_suffix(".sqlite3.gz").read_bytes()))
    with closing(database.connect(home.database)) as db:
        yield db, json.loads(name.with_suffix(".json").read_text())


def test_a_library_of_each_format_opens_whole_and_goes_on_working(released, home, monkeypatch):
    monkeypatch.setenv("INKGROVE_OFFLINE", "1")
    db, held = released
    assert contents(db) == held
    with pytest.raises(ConflictError):
        save(db, ERASED)
    id = save(db, "https://new.test/", highlights=["sourdough bread starter"])
    organize_now(home)
    assert views.bookmarks(db, [id])[0]["folder"]


def test_migrating_gives_the_tables_that_a_new_library_has(released, tmp_path):
    def columns(db):
        query = "SELECT s.name, c.name FROM sqlite_schema s LEFT JOIN pragma_table_info(s.name) c"
        return set(map(tuple, db.execute(query)))

    with closing(database.connect(tmp_path / "new.sqlite3")) as new:
        assert columns(released[0]) == columns(new)
