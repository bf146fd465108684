import pytest

from inkgrove.library import reading, tags
from inkgrove.taxonomy.spelling import tag_key
from tests.support import change, save

PASSAGES = [
    "Feed the sourdough starter twice a day.",
    "A sourdough starter can rest in the fridge.",
    "Rye flour wakes a sluggish sourdough starter.",
    "Spring tides follow the full moon.",
    "Mussels close their shells in dry air.",
]


@pytest.fixture
def pages(db, add):
    ids = [add("", highlights=[passage])[0] for passage in PASSAGES]
    tags.refresh(db)
    return ids


def suggested(get):
    return {
        tag_key(node["tag"]): node["count"] for node in get("tags")["tags"] if node["suggested"]
    }


def test_recurring_phrases_are_suggested_and_never_written(db, get, pages):
    assert suggested(get) == {"sourdoughstarter": 3}
    assert get("tag/pages", name="sourdough starter")["total"] == 3
    assert not any(page.all_tags() for page in reading.records(db))
    (offered,) = get("tag-suggestions", url="https://own.test/0")["suggestions"]
    assert tag_key(offered) == "sourdoughstarter"


def test_a_phrase_left_on_one_page_is_no_longer_suggested(db, get, pages):
    change(db, "trash_bookmarks", pages=pages[:2])
    assert suggested(get) == {}


def test_an_accepted_suggestion_becomes_the_users_own_tag(db, get, outline, pages):
    change(db, "tag_bookmarks", pages=pages[:1], add=["Sourdough starter"])
    assert (outline(), suggested(get)) == ({"Sourdough starter": {}}, {})
    assert get("tag-suggestions", url="https://own.test/0")["suggestions"] == []
    assert get("tag-suggestions", url="https://own.test/1")["suggestions"] == ["Sourdough starter"]


def test_completions_match_any_spelling_and_later_words_the_most_used_first(add, get):
    add("machine learning", 2)
    add("macOS", 3)
    add("sewing machines", 9)
    add("stomach, 100%")
    completions = get("tag-suggestions", prefix="MAC")["completions"]
    assert completions == ["macOS", "machine learning", "sewing machines"]
    assert get("tag-suggestions", prefix="machine-l")["completions"] == ["machine learning"]
    assert get("tag-suggestions", prefix="%")["completions"] == []


def test_a_page_is_offered_tags_that_it_mentions_and_broader_ones(db, add, get, software):
    add("kernels")
    save(db, "https://new.test/", title="Linux kernels on phones", tags=["android"])
    assert get("tag-suggestions", url="https://new.test/")["suggestions"] == ["linux", "software"]


def test_a_suggested_tag_exports_the_pages_that_it_lists(client, get, pages):
    exported = client.get("/api/export?format=jsonl&tag=sourdough starter").text.splitlines()
    assert len(exported) == get("tag/pages", name="sourdough starter")["total"] == 3
