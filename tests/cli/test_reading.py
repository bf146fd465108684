import json

from tests.support import change, save


def test_the_tree_shows_folders_counts_and_quotes(cli, db):
    save(db, "https://a.test/", title="Tides", highlights=["spring\ntide"])
    save(db, "https://b.test/", title="Loose")
    change(
        db, "move_bookmarks", pages=[1], folder=change(db, "create_folder", name="Sea")["folder"]
    )
    assert cli("tree").stdout == "Sea (1)\nUnfiled (1)\n"
    assert "Sea (1)\n  - Tides: “spring tide”\n" in cli("tree", "--bookmarks").stdout


def test_an_empty_library_says_what_to_do(cli):
    done = cli("tree")
    assert (done.stdout, done.exit_code) == ("", 0)
    assert "inkgrove import" in done.stderr


def test_search_takes_an_excluded_word_as_an_argument(cli, db):
    save(db, "https://a.test/", highlights=["sea horse"])
    save(db, "https://b.test/", highlights=["sea otter"])
    found = cli("search", "sea", "-horse", "--format", "jsonl").stdout
    assert json.loads(found)["url"] == "https://b.test/"


def test_a_title_cannot_drive_the_terminal(cli, db):
    save(db, "https://a.test/", title="otter \x1b]0;owned\x07")
    for shown in (cli("search", "otter").stdout, cli("tree", "--bookmarks").stdout):
        assert "otter ]0;owned" in shown
