from itertools import count

import pytest

from inkgrove.library.database import transaction
from tests.support import save


@pytest.fixture
def add(db):
    """`add("a, b", 3)` saves three pages with these tags, and returns their ids."""
    numbers = count()

    def add(tags, copies=1, **fields):
        with transaction(db):
            urls = [f"https://own.test/{next(numbers)}" for _ in range(copies)]
            return [save(db, url, tags=tags.split(", "), **fields) for url in urls]

    return add


@pytest.fixture
def get(client):
    def get(path, **query):
        response = client.get(f"/api/{path}", query_string=query)
        assert response.status_code == 200, response.text
        return response.json

    return get


@pytest.fixture
def outline(get):
    """The tags that people gave, as nested dictionaries."""

    def nested(nodes):
        return {node["tag"]: nested(node["tags"]) for node in nodes if not node["suggested"]}

    return lambda: nested(get("tags")["tags"])


@pytest.fixture
def software(db, add):
    from inkgrove.library.tags import refresh

    add("software, android", 2)
    add("software, linux", 2)
    add("android")
    add("cooking", 2)
    refresh(db)
