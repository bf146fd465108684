import subprocess
import sys

import pytest

from inkgrove.library import tags
from tests.support import change

pytestmark = pytest.mark.usefixtures("software")


def test_choosing_a_tag_lists_its_descendants_pages_each_once(get):
    assert get("bookmarks", tag="software")["total"] == 5
    assert ["android"] in [page["tags"] for page in get("tag/pages", name="Software")["bookmarks"]]
    top = get("tags", depth=1)["tags"][0]
    assert top == {
        "tag": "software",
        "aliases": [],
        "count": 5,
        "own": 4,
        "suggested": False,
        "subtags": 2,
        "tags": [],
    }
    assert [node["tag"] for node in get("tags", parent="software")["tags"]] == ["android", "linux"]


def test_broader_narrower_and_related_tags(db, add, get):
    add("software, android, linux")
    add("software", 3)
    tags.refresh(db)
    android = get("tag", name="android")
    assert (android["broader"], android["related"]) == (["software"], ["linux"])
    assert get("tag", name="software")["narrower"] == ["android", "linux"]


def test_a_new_tag_shows_at_once_with_its_spellings_as_one(add, get):
    add("ad tech", 2)
    add("adtech")
    add("Ad Tech")
    found = get("tag", name="ad-techs")
    assert (found["tag"], found["aliases"], found["count"]) == ("ad tech", ["Ad Tech", "adtech"], 4)


def test_a_highlights_tags_count_and_the_trash_does_not(db, add, outline):
    (page,) = add("", highlights=[{"exact": "spring tide", "tags": ["sea"]}])
    assert "sea" in outline()
    change(db, "trash_bookmarks", pages=[page])
    assert "sea" not in outline()


def test_the_whole_tree_can_be_downloaded(client):
    response = client.get("/api/taxonomy?format=text")
    assert response.text == "software (4)\n  android (3)\n  linux (2)\ncooking (2)\n"
    assert "inkgrove-tags.txt" in response.headers["Content-Disposition"]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("tag", 400),
        ("tag?name=nothing", 404),
        ("tags?parent=nothing", 404),
        ("tags?depth=-1", 400),
        ("taxonomy?format=pdf", 400),
        ("tag-suggestions?prefix=" + "x" * 600, 413),
    ],
)
def test_a_bad_request_gets_a_message(client, path, status):
    response = client.get(f"/api/{path}")
    assert (response.status_code, list(response.json)) == (status, ["message"])


def test_requests_load_no_numerical_library():
    code = "import sys, inkgrove.web.tags; print({'numpy', 'scipy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
