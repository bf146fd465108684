import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkgrove.library import reading, saving
from inkgrove.library.search.results import search
from inkgrove.library.selection import Selection
from inkgrove.validation import bookmark_from
from tests.support import change, save

PAGES = {
    "bread": {
        "title": "Weekend loaves",
        "highlights": [
            {"exact": "Baking sourdough takes patience", "color": "green"},
            "a hot oven",
        ],
        "tags": ["food"],
        "created": "2021-06-15T12:00:00Z",
    },
    "ovens": {"title": "Oven studies", "text": "Long ago. " * 900 + "Clay kilns baked sourdough."},
    "cafe": {"title": "Crème brûlée au café", "note": "naïve recipe", "tags": ["street food"]},
    "tokyo": {"highlights": ["週末に東京タワーへ行きました"]},
    "moscow": {"highlights": ["Красные книги о Москве"]},
    "berlin": {"highlights": ["Die Häuser und der Garten"]},
    "cpp": {"title": "Templates in C++"},
    "csharp": {"title": "Generics in C#"},
    "c": {"title": "Pointers in C"},
}


@pytest.fixture
def library(db):
    for name, fields in PAGES.items():
        save(db, f"https://www.{name}.example.org/{name}-page", **fields)
    kitchen = change(db, "create_folder", name="In the kitchen")["folder"]
    sweets = change(db, "create_folder", name="Sweets", parent=kitchen)["folder"]
    change(db, "move_bookmarks", pages=[3], folder=sweets)
    return db


def names(found):
    return [hit["url"].split(".")[1] for hit in found["bookmarks"]]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("sourdough", ["bread", "ovens"]),
        ("bakes ", ["bread", "ovens"]),
        ("study", ["ovens"]),
        ("patien", ["bread"]),
        ("patien ", []),
        ("CREME brulee", ["cafe"]),
        ("naive", ["cafe"]),
        ("東京", ["tokyo"]),
        ("京", ["tokyo"]),
        ("東京タワー", ["tokyo"]),
        ("京都", []),
        ("красная книга", ["moscow"]),
        ("haus ", ["berlin"]),
        ("c++", ["cpp"]),
        ("c#", ["csharp"]),
        ("c", ["c"]),
        ('"takes patience"', ["bread"]),
        ("“patience takes”", []),
        ('"patience a hot"', []),
        ("sourdough -kiln", ["bread"]),
        ('sourdough -"hot oven"', ["ovens"]),
        ("tag:food", ["bread"]),
        ('tag:"street food"', ["cafe"]),
        ("sourdough -tag:food", ["ovens"]),
        ('folder:"in the kitchen"', ["cafe"]),
        ("folder:nowhere", []),
        ("site:tokyo.example.org", ["tokyo"]),
        ("site:example.org sourdough -site:www.bread.example.org", ["ovens"]),
        ("site:ample.org", []),
        ("color:green", ["bread"]),
        ("before:2022", ["bread"]),
        ("sourdough after:2021-07-01", ["ovens"]),
        ("https://www.berlin.example.org/berlin-page", ["berlin"]),
        ("sourdough tag:", ["bread", "ovens"]),
        ("", []),
    ],
)
def test_queries(library, typed, expected):
    found = search(library, typed)
    assert (names(found), found["total"]) == (expected, len(expected))
    assert len(list(reading.records(library, Selection(query=typed)))) == len(expected)


def test_a_result_names_the_matching_words_and_where_they_are(library):
    bread, ovens = search(library, "bake")["bookmarks"]
    assert (bread["matches"], bread["highlight"]) == (["Baking"], bread["highlights"][0].id)
    assert ovens["matches"] == ["baked"]
    assert ovens["snippet"].endswith("Clay kilns baked sourdough.")


def test_the_users_own_marks_come_before_titles(library):
    assert names(search(library, "oven")) == ["bread", "ovens"]


def test_meaning_adds_to_words_and_obeys_the_filters(library):
    def similar(*_):
        return [(3, 0.9), (2, 0.8), (1, 0.7)]

    assert names(search(library, "kiln", 0, 9, "on", similar)) == ["ovens", "cafe", "bread"]
    assert names(search(library, "kiln", 2, 9, "on", similar)) == ["bread"]
    assert names(search(library, "kiln", 0, 9, "auto", similar)) == ["ovens"]
    assert names(search(library, "yeast -clay before:2022", 0, 9, "auto", similar)) == ["bread"]


def test_paging_through_many_matches_shows_each_once(db):
    rows = [
        {"url": f"https://a.test/{n}", "title": "otter", "highlights": ["otter"][: n % 2]}
        for n in range(2_300)
    ]
    saving.save_many(db, map(bookmark_from, rows))
    hits = [hit for at in range(0, 2_400, 300) for hit in search(db, "otter", at, 300)["bookmarks"]]
    assert len({hit["id"] for hit in hits}) == len(hits) == 2_300
    assert all(hit["highlights"] for hit in hits[:1_150])


def test_any_typed_text_is_a_valid_query(library):
    fields = ["tag:", "site:", "folder:", "color:", "before:"]
    values = ["0000", "9999-12-31", " NEAR", " AND ", " NOT ", "oven", "://"]
    syntax = st.sampled_from([*'"-*:()^{}+#, \0“京', *fields, *values])

    @given(st.lists(syntax | st.text(max_size=4), max_size=12).map("".join))
    def check(typed):
        found = search(library, typed, 0, 50, "on", lambda *_: [(1, 1.0)])
        assert found["total"] == len(found["bookmarks"]) <= len(PAGES)

    check()


def test_a_page_is_found_by_any_of_its_own_words(db):
    @given(st.text(st.characters(categories=["L", "N"]), min_size=1, max_size=8))
    def check(word):
        id = save(db, f"https://a.test/{word.encode().hex()}", highlights=[f"one {word} two"])
        assert id in [hit["id"] for hit in search(db, f"one {word}", limit=5_000)["bookmarks"]]

    check()


def test_a_site_is_found_by_either_spelling_of_its_name(db):
    save(db, "https://xn--bcher-kva.test/a")
    save(db, "https://bücher.test/b")
    for site in ("bücher.test", "xn--bcher-kva.test"):
        assert search(db, f"site:{site}")["total"] == 2
