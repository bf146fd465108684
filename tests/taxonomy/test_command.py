import gzip
import json

import pytest
import rdflib
from rdflib.namespace import SKOS

from tests.support import change, save
from tests.taxonomy.samples import rows_of

ROWS = rows_of({"sea, tide": 3, "sea, reef": 2, "Sea": 1, "tools": 4})
ROWS = [(user, item.replace(", ", "+"), tag) for user, item, tag in ROWS]
TREE = "sea (6)  = Sea\n  tide (3)\n  reef (2)\ntools (4)\n"
AWKWARD = 'a "b" \\N <c> &lt; }\x1b[2J'


def table(header="user,object,tag", delimiter=",", gap="\n"):
    return gap.join([header, *(delimiter.join(row) for row in ROWS)]).encode() + b"\n"


@pytest.fixture
def run(cli, tmp_path):
    def run(data, *options):
        (tmp_path / "tags").write_bytes(data)
        return cli("taxonomy", tmp_path / "tags", *options)

    return run


@pytest.mark.parametrize(
    "data",
    [
        table(),
        table("user;object;tag", ";"),
        table("USER\tObject\t Tag ", "\t"),
        table(gap="\r\n\r\n,,\r\n"),
        table("Our tags, by user\n\nuser,object,tag"),
        table("[Export]\nuser,object,tag"),
        b"\xef\xbb\xbf" + table(),
        gzip.compress(table()),
    ],
)
def test_a_table_gives_the_same_tree_however_it_was_saved(run, data):
    result = run(data)
    assert (result.stdout, result.stderr) == (TREE, "")


def test_another_encoding_can_be_named(run):
    data = "user,object,tag\n,1,café\n".encode("cp1252")
    assert "--encoding" in run(data).stderr
    assert run(data, "--encoding", "cp1252").stdout == "café (1)\n"


@pytest.mark.parametrize(
    ("header", "missing"), [("user,object,label", "tag"), ("user,thing,tag", "object")]
)
def test_a_missing_column_is_named(run, header, missing):
    result = run(table(header))
    assert result.exit_code == 1
    assert f'"{missing}" is missing' in result.stderr


def test_without_a_user_column_the_tree_comes_with_a_note(run):
    result = run(table("who,object,tag"))
    assert result.stdout == TREE
    assert '"user" is missing' in result.stderr


@pytest.mark.parametrize("method", ["default", "paper"])
@pytest.mark.parametrize("data", [b"", b" \n", b"user,object,tag\n", gzip.compress(b"")])
def test_an_empty_file_gives_an_empty_tree_and_a_message(run, data, method):
    result = run(data, "--format", "jsonl", "--method", method, "--stats")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "the tree is empty" in result.stderr


def test_bad_rows_are_listed_and_the_rest_is_used(run):
    result = run(table() + b"u,,lost\nu,1,a,b\n")
    assert result.stdout == TREE
    assert "line 17" in result.stderr
    assert "line 18" in result.stderr


def test_a_bookmark_file_gives_page_and_highlight_tags(run):
    pages = [
        {"url": "https://a.test/1", "tags": ["user", "object", "tag"]},
        {"url": "https://a.test/2", "highlights": [{"exact": "x", "tags": ["tag"]}]},
        {"url": "https://a.test/3"},
        {"url": "https://a.test/4"},
    ]
    result = run("\n".join(map(json.dumps, pages)).encode(), "--min-count", 2, "--stats")
    assert result.stdout == "tag (2)\n"
    assert "density: 0.500" in result.stderr
    assert "too thin" in result.stderr


def test_jsonl_holds_the_tag_record(run):
    first = json.loads(run(table(), "--format", "jsonl").stdout.splitlines()[0])
    assert first == {"tag": "sea", "parent": None, "aliases": ["Sea"], "count": 6}


def test_the_two_thresholds_can_be_given_apart(run):
    def roots(*options):
        output = run(table(), "--method", "paper", "--format", "jsonl", *options).stdout
        return output.count('"parent":null')

    assert roots("--threshold", 0.1) == 3
    assert roots("--threshold", 0.1, "--taxonomy-threshold", 0.9) == 5


@pytest.mark.parametrize(
    "options", [["--ancestors"], ["--threshold", "0"], ["--method", "paper", "--threshold", "nan"]]
)
def test_an_option_that_cannot_apply_is_refused(run, options):
    assert run(table(), *options).exit_code == 2


def test_awkward_tags_stay_text_in_every_format(run):
    pages = [
        {"url": f"https://a.test/{n}", "tags": ["sea", AWKWARD][: n % 2 + 1]} for n in range(6)
    ]
    data = "\n".join(map(json.dumps, pages)).encode()
    graph = rdflib.Graph().parse(data=run(data, "--format", "skos").stdout, format="turtle")
    ((child, parent),) = graph.subject_objects(SKOS.broader)
    assert [str(graph.value(tag, SKOS.prefLabel)) for tag in (child, parent)] == [AWKWARD, "sea"]
    dot = run(data, "--format", "dot").stdout
    assert r'  t1 [label="a \"b\" \\N <c> &amp;lt; } [2J"];' + "\n  t0 -> t1;" in dot
    assert "\x1b" not in run(data).stdout


def test_with_no_file_it_reads_the_library_and_keeps_the_users_choices(cli, db):
    for number, tag in enumerate(["tide", "tide", "reef"]):
        save(db, f"https://a.test/{number}", tags=[tag])
    change(db, "move_tag", tag="tide", parent="Sea")
    change(db, "rename_tag", tag="reef", name="Coral")
    assert cli("taxonomy").stdout == "Coral (1)\nSea (0)\n  tide (2)\n"
