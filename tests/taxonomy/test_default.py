import random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkgrove.taxonomy.corpus import Corpus
from inkgrove.taxonomy.default import default_tree
from inkgrove.taxonomy.tree import walk
from tests.support import needs_shared
from tests.taxonomy.samples import PAPER_F1, corpus_of, parents, rows_of, score, shared_corpus


def tree(pages):
    return parents(default_tree(corpus_of(pages)).records)


def test_a_handful_of_pages_is_enough():
    pages = {"software, android": 2, "software, linux": 2, "android": 1, "cooking, bread": 1}
    assert tree(pages | {"cooking": 1}) == {
        "software": None,
        "android": "software",
        "linux": "software",
        "cooking": None,
        "bread": "cooking",
    }


def test_in_thin_data_a_tag_scattered_over_topics_does_not_become_their_parent():
    pages = {f"{topic}, howto": 1 for topic in ("kites", "bees", "tea", "maps")}
    pages |= {"kites": 4, "bees": 4, "tea": 3, "maps": 4, "tea, oolong": 2, "oolong": 1}
    assert {tag: up for tag, up in tree(pages).items() if up} == {"oolong": "tea"}


def test_a_tag_on_every_page_can_still_be_a_parent():
    found = tree({"software, android": 30, "software, linux": 30, "software": 5})
    assert found == {"software": None, "android": "software", "linux": "software"}


def test_three_levels_are_found():
    pages = {"animal, bird, owl": 4, "animal, bird, gull": 4, "animal, fish, cod": 4}
    found = tree(pages | {"animal, fish, eel": 4, "tools": 20})
    assert (found["owl"], found["bird"], found["cod"]) == ("bird", "animal", "fish")


@pytest.mark.parametrize(
    ("child", "parent"),
    [
        ("graph databases", "database"),
        ("SourdoughBread", "bread"),
        ("microeconomics", "economics"),
        ("deep neural network", "deep network"),
        ("history of art", "history"),
        ("机器学习", "学习"),
    ],
)
def test_a_name_places_a_tag_even_under_a_rarer_one_that_it_never_meets(child, parent):
    assert tree({child: 9, parent: 2, "other things": 3})[child] == parent


@pytest.mark.parametrize(
    ("tag", "inside"), [("cartridge", "ridge"), ("non-fiction", "fiction"), ("female", "male")]
)
def test_a_chance_ending_or_a_negated_word_is_no_parent(tag, inside):
    assert tree({tag: 3, inside: 9})[tag] is None


def test_an_abbreviation_goes_under_its_long_form_and_lends_it_its_companions():
    found = tree({"ui, user interface": 2, "ui, buttons": 4, "ui": 9, "tools": 30})
    assert found["ui"] == found["buttons"] == "user interface"


def test_a_hierarchy_that_is_tagged_in_full_is_recovered_exactly():
    def line(n):
        return [f"t{n}x", *line(n // 3 - 1)] if n >= 0 else []

    found = tree({", ".join(line(n)): 3 + n % 7 for n in range(120)})
    assert found == {f"t{n}x": [*line(n), None][1] for n in range(120)}


def test_spellings_merge_and_count_together():
    corpus = corpus_of({"ad tech": 2, "AdTech": 1, "ad-techs, ad tech": 1, "C": 3, "C++": 3})
    found = {r.tag: (r.aliases, r.count) for r in default_tree(corpus, min_count=4).records}
    assert found == {"ad tech": (["AdTech", "ad-techs"], 4)}


@pytest.mark.parametrize("filing", ["toread", "seen live"])
def test_a_filing_tag_is_no_parent_however_well_it_fits(filing):
    found = tree({f"{filing}, sea, tide": 5, f"{filing}, sea": 5, filing: 9, "tools": 30})
    assert found == {filing: None, "sea": None, "tide": "sea", "tools": None}


def test_a_filing_tag_in_any_language_is_known_by_its_even_spread():
    chance = random.Random(1)
    rows = rows_of({f"topic{t}, part{t}x{p}": 12 for t in range(10) for p in range(3)})
    rows += [("", item, "später") for item in sorted({r[1] for r in rows}) if chance.random() < 0.5]
    rows += [("", item, f"rare{n}") for n, (_, item, _) in enumerate(rows[-20:])]
    assert "später" not in parents(default_tree(Corpus.from_rows(rows)).records).values()


def test_one_persons_private_tag_is_no_parent_in_a_crowd():
    rows = [(f"user{n}", f"page{n}", f"topic{n % 50}") for n in range(2000)]
    rows += [("ann", f"own{n}", "shelf 3") for n in range(12)]
    rows += [(f"user{n}", f"own{n}", "tides") for n in range(4)]
    assert parents(default_tree(Corpus.from_rows(rows)).records)["tides"] is None


def test_a_year_is_no_parent_of_a_topic():
    assert tree({"2019, tides": 4, "2019": 9, "tools": 30})["tides"] is None


TAGS = st.sampled_from(["a", "A", "a b", "b a", "b", "ab", "toread", "c (a)", "-"]) | st.text()


@given(
    st.lists(st.tuples(st.sampled_from(["", "u"]), st.sampled_from("12345"), TAGS)), st.randoms()
)
def test_any_rows_in_any_order_give_one_tree_with_every_tag_once(rows, chance):
    records = default_tree(Corpus.from_rows(rows)).records
    reached = [name for _, record in walk(records) for name in (record.tag, *record.aliases)]
    assert sorted(reached) == sorted({tag for _, _, tag in rows if tag})
    chance.shuffle(rows)
    assert default_tree(Corpus.from_rows(rows)).records == records


@needs_shared
def test_it_meets_its_targets_on_the_gold_hierarchies():
    scores = {g: score(g, default_tree(shared_corpus(g), 10).records) for g in PAPER_F1}
    assert mean(s["f1"] for s in scores.values()) >= 0.42
    for gold, figures in scores.items():
        assert figures["f1"] > PAPER_F1[gold]
        assert figures["wrong_way"] <= 0.03
        assert figures["roots"] <= 0.2
