import pytest

from inkgrove.taxonomy.filing import is_filing_tag
from inkgrove.taxonomy.spelling import tag_key


@pytest.mark.parametrize(
    "spellings",
    [
        ["ad tech", "AdTech", "ad-techs", "Ad_Tech", "#adtech", "ＡＤＴＥＣＨ"],
        ["library", "Libraries"],
        ["movie", "movies"],
        ["cache", "caches"],
        ["class", "classes"],
        ["virus", "viruses"],
        ["café", "cafe", "Cafe\u0301s"],
        ["node.js", "NodeJS"],
        ["drum & bass", "drum and bass"],
        ["web 2.0", "web2.0"],
        ["80s", "80's"],
        ["API", "APIs"],
    ],
)
def test_spellings_of_one_tag_share_a_key(spellings):
    assert len(set(map(tag_key, spellings))) == 1


@pytest.mark.parametrize(
    "tags",
    [
        ["C", "C++", "C#", "CS", "CSS"],
        [".net", "net"],
        ["python 3.1", "python 31"],
        ["new", "news"],
        ["window", "windows"],
        ["io", "iOS"],
        ["はし", "ばし"],
        ["мой", "мои"],
        ["-", "--", "🙂", "🙁"],
    ],
)
def test_different_tags_stay_apart(tags):
    assert len(set(map(tag_key, tags))) == len(tags)


@pytest.mark.parametrize(
    "tag", ["toread", "To-Read", "read later", "seen live", "my favourites", "books i own", "@home"]
)
def test_filing_tags_are_recognized(tag):
    assert is_filing_tag(tag)


@pytest.mark.parametrize(
    "tag", ["reading", "tomato", "live music", "type I diabetes", "mysql", "archives", "today"]
)
def test_topics_that_look_like_filing_tags_are_not(tag):
    assert not is_filing_tag(tag)
