from inkgrove.organize.naming import key_phrases
from tests.organize.samples import page, thirty


def test_a_recurring_phrase_comes_with_its_bookmarks_and_without_its_pieces():
    texts = ["Check the tide tables first", "Otters", "A tide table for Dover", "Old tide tables"]
    assert key_phrases([page("", text) for text in texts]) == {"tide tables": [0, 2, 3]}


def test_no_phrase_belongs_to_one_bookmark_only():
    assert key_phrases([page("Otters", "Otters, otters and otters"), page("Tides")]) == {}
    assert min(map(len, key_phrases(thirty()[0]).values())) == 2


def test_common_words_are_no_key_phrases():
    texts = ["It makes the best thing", "Makes a better thing, really", "The best way"]
    assert key_phrases([page(text, text) for text in texts]) == {}


def test_the_commonest_phrase_comes_first():
    titles = ["Otters", "Sleeping otters", "Voles", "Some voles", "On voles"]
    assert list(key_phrases([page(title) for title in titles])) == ["voles", "otters"]


def test_an_empty_library_has_none():
    assert key_phrases([]) == {}
