import json

import pytest

from inkgrove.library import tags
from tests.support import save

THEIRS = [["software", "android"]] * 3 + [["software", "linux"]] * 3 + [["gardening"]] * 2


def export(tag_lists, site="their.test"):
    pages = [
        {"url": f"https://{site}/{n}", "title": "Their title", "tags": given}
        for n, given in enumerate(tag_lists)
    ]
    return "\n".join(map(json.dumps, pages))


@pytest.fixture
def friend(tmp_path):
    (tmp_path / "friend.jsonl").write_text(export(THEIRS))
    return tmp_path / "friend.jsonl"


def test_their_tags_shape_the_tree_until_they_are_removed(cli, add, get, outline, friend):
    add("android")
    add("linux")
    assert cli("community", "add", friend).exit_code == 0
    assert outline() == {"software": {"android": {}, "linux": {}}}
    assert get("tag", name="software")["count"] == 2
    assert "gardening" in cli("taxonomy").stdout
    assert cli("community", "list").stdout == "1: friend.jsonl (1 person, 8 objects, 4 tags)\n"
    cli("community", "remove", "friend.jsonl")
    assert outline() == {"android": {}, "linux": {}}
    assert get("tag-suggestions", prefix="gard")["completions"] == []


def test_their_tags_are_offered_while_tagging(cli, get, friend):
    cli("community", "add", friend)
    found = get("tag-suggestions", prefix="gard", url="https://their.test/0?utm_source=x")
    assert found == {"completions": ["gardening"], "suggestions": ["software", "android"]}


def test_their_bookmarks_never_become_the_users(cli, client, add, get, friend):
    add("android")
    cli("community", "add", friend)
    assert get("bookmarks")["total"] == 1
    for path in ("export?format=jsonl", "community/contribution"):
        text = client.get(f"/api/{path}").text
        assert "own.test" in text
        assert "their.test" not in text
        assert "software" not in text


def test_each_file_is_one_person_and_the_same_file_counts_once(cli, friend, tmp_path):
    (tmp_path / "other.jsonl").write_text(export(THEIRS[:2]))
    result = cli("community", "add", friend, tmp_path / "other.jsonl", friend)
    assert [line.split()[0] for line in result.stdout.splitlines()] == ["Added", "Added", "Already"]
    assert "overlap: 0.250" in cli("taxonomy", "--stats").stderr


def test_a_bad_file_is_named_and_the_good_ones_are_added(cli, get, friend, tmp_path):
    (tmp_path / "empty.csv").touch()
    result = cli("community", "add", tmp_path / "empty.csv", friend)
    assert result.exit_code == 1
    assert "empty.csv: The file holds no tags" in result.stderr
    assert len(get("community")["sources"]) == 1


def test_the_library_page_can_add_and_remove_a_table(client, db):
    table = "user;object;tag\nann;1;sea\nbo;1;sea\nbo;2;tide\n"
    source = client.post("/api/community?name=club.csv", data=table).json
    assert (source["people"], source["objects"], source["tags"]) == (2, 2, 2)
    tags.refresh(db)
    assert client.get("/api/taxonomy").text == "sea (1)\ntide (1)\n"
    assert client.delete(f"/api/community/{source['id']}").json == {"sources": []}
    assert client.delete(f"/api/community/{source['id']}").status_code == 404
    assert client.post("/api/community", data=b"\x00\xff").status_code == 400


def test_the_contribution_holds_only_web_addresses_and_tags(cli, db, tmp_path):
    mark = {"exact": "secret", "note": "secret", "tags": ["tide"]}
    save(db, "https://a.test/", title="secret", note="secret", tags=["sea"], highlights=[mark])
    save(db, "https://a.test/untagged")
    save(db, "file:///home/me/diary.pdf", tags=["sea"])
    save(db, "https://me:password@a.test/private", tags=["sea"])
    cli("community", "export", "-o", tmp_path / "mine.jsonl")
    written = json.loads((tmp_path / "mine.jsonl").read_text())
    assert written == {"url": "https://a.test/", "tags": ["sea", "tide"]}
    assert cli("community", "add", tmp_path / "mine.jsonl").exit_code == 0
