import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import fields

from inkgrove.library import changes
from inkgrove.records import Bookmark, Highlight

URL = "https://a.test/tides"


def test_a_saved_page_can_be_read_listed_and_found(client):
    record = {"url": URL, "title": "Tides", "highlights": ["spring tide"], "folder": ["Sea", "UK"]}
    saved = client.post("/api/bookmarks", json=record).json
    assert client.post("/api/bookmarks", json=record).json == saved
    assert client.get("/api/page", query_string={"url": URL + "#top"}).json == {"bookmark": saved}
    assert client.get("/api/bookmarks?view=unfiled").json == {"total": 1, "bookmarks": [saved]}
    assert client.get('/api/bookmarks?imported=["Sea"]&deep=1').json["total"] == 1
    assert client.get('/api/bookmarks?imported=["Sea"]').json["total"] == 0
    assert client.get("/api/imported").json["folders"][0]["folders"][0]["path"] == ["Sea", "UK"]
    assert client.get("/api/highlights").json["highlights"][0]["bookmark"]["title"] == "Tides"
    assert client.get("/api/search?q=spring").json["bookmarks"][0]["matches"] == ["spring"]


def test_the_tree_is_read_whole_or_a_level_at_a_time(client):
    sent = [
        {"op": "save", "bookmark": {"url": URL}},
        {"op": "create_folder", "name": "Sea"},
        {"op": "create_folder", "name": "Tides", "parent": 1},
        {"op": "move_bookmarks", "pages": [URL], "folder": 2},
    ]
    client.post("/api/changes", json={"changes": sent})
    (sea,) = client.get("/api/tree").json["folders"]
    assert (sea["count"], sea["own"], sea["folders"][0]["own"]) == (1, 0, 1)
    assert client.get("/api/tree?depth=1").json["folders"] == [sea | {"folders": []}]
    assert client.get("/api/tree?parent=1").json["folders"] == sea["folders"]
    assert client.get("/api/bookmarks?folder=1&deep=1").json["total"] == 1
    assert client.get("/api/folders?q=tid").json["folders"][0]["path"] == ["Sea", "Tides"]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"url": ', 400, "not valid JSON"),
        (b'{"url": "\xff"}', 400, "not valid JSON"),
        (b'{"url": ' + b"[" * 100_000, 400, "nested"),
        (b"[]", 400, "Expected `object`"),
        (b'{"title": "x"}', 400, "`url`"),
        (b'{"url": "tides"}', 400, "scheme"),
        (b'{"url": "https://a.test/", "tags": "sea"}', 400, "$.tags"),
        (b'{"url": "https://a.test/", "highlights": [3]}', 400, "$.highlights[0]"),
        (b'{"url": "https://a.test/", "created": "May"}', 400, "date 'May'"),
        (b'{"url": "https://a.test/", "title": "' + b"x" * 200_001 + b'"}', 413, "200,000"),
        (b" " * (32 * 2**20 + 1), 413, "32 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_names_its_cause_and_changes_nothing(client, body, status, cause):
    response = client.post("/api/bookmarks", data=body)
    assert response.status_code == status
    assert cause in response.json["message"]
    assert client.get("/api/status").json["revision"] == 0


def test_half_an_emoji_costs_a_request_only_that_character(client):
    record = rf'{{"url": "{URL}", "highlights": ["\ud83e\udda6 paws \ud83e"]}}'
    saved = client.post("/api/bookmarks", data=record).json
    assert saved["highlights"][0]["exact"] == "🦦 paws \ufffd"


values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(0, 3)
    | st.text(max_size=5)
    | st.just(URL),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from([f.name for f in (*fields(Bookmark), *fields(Highlight))]),
            inner,
            max_size=3,
        )
    ),
    max_leaves=6,
)


@pytest.mark.parametrize("kind", changes.kinds(), ids=lambda kind: kind.__name__)
def test_no_change_gives_a_server_error(client, kind):
    client.post(
        "/api/bookmarks",
        json={"url": URL, "tags": ["0"], "highlights": [{"id": "0", "exact": "x"}]},
    )

    @settings(max_examples=settings().max_examples // 2)
    @given(st.fixed_dictionaries({}, optional={field.name: values for field in fields(kind)}))
    def check(given_fields):
        sent = {"changes": [{"op": kind.__struct_config__.tag, **given_fields}]}
        assert client.post("/api/changes", json=sent).status_code == 200

    check()


def test_no_query_string_gives_a_server_error(app, client):
    paths = [r.rule for r in app.url_map.iter_rules() if "GET" in r.methods and not r.arguments]
    names = ["q", "url", "tag", "name", "prefix", "view", "imported", "format", "nonce"]
    names += ["folder", "parent", "depth", "offset", "limit"]
    texts = st.text(max_size=4) | st.integers().map(str) | st.sampled_from(["[]", "[" * 9_999, "²"])

    @given(st.dictionaries(st.sampled_from(names), texts, max_size=4))
    def check(query):
        for path in paths:
            with client.get(path, query_string=query) as response:
                assert response.status_code < 500

    check()
