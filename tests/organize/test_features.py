from math import hypot

import numpy as np
import pytest

from inkgrove.organize import features
from inkgrove.organize.space import Space
from inkgrove.records import Bookmark, Highlight
from tests.organize.samples import library, page


def bag(bookmark):
    return next(features.bags([bookmark]))


def test_marks_outweigh_labels_and_labels_outweigh_the_page():
    marked = Highlight(exact="comet", note="planet", context="river")
    bookmark = Bookmark(
        url="https://example.org/", highlights=[marked], note="orbit", tags=["moon"]
    )
    bookmark.title, bookmark.description, bookmark.text = "Star", "forest", "desert"
    weights = bag(bookmark)
    marks, labels, around = (
        [weights[stem] for stem in stems.split()]
        for stems in ("comet planet orbit", "moon star", "river forest desert")
    )
    assert min(marks) > max(labels) and min(labels) > max(around) and min(around) > 0


def test_a_long_page_cannot_outweigh_one_highlighted_word():
    text = " ".join(bookmark.highlights[0].exact for bookmark in library("en")[0])
    weights = bag(Bookmark(url="urn:x", highlights=[Highlight(exact="volcano")], text=text))
    assert weights.pop("volcano") > hypot(*weights.values())


def test_a_page_weighs_more_when_it_agrees_with_the_highlight():
    def weight_of_lava(text):
        marked = Highlight(exact="The volcano erupted")
        return bag(Bookmark(url="urn:x", highlights=[marked], text=text))["lava"]

    filler = " ".join(bookmark.highlights[0].exact for bookmark in library("en")[0][:4])
    agreeing = weight_of_lava(f"A volcano erupts lava, as each volcano does. {filler}")
    # The highlight itself is always on its page, and proves nothing.
    assert agreeing > 2 * weight_of_lava(f"The volcano erupted. Lava lamps. {filler}")


def test_overlapping_contexts_do_not_make_a_page_agree_with_itself():
    quotes = "The volcano erupted.", "Ash covered the island."
    both = " ".join(quotes)
    contexts = f"Taxes rose. {both}", f"{both} Voters left."
    marks = [Highlight(exact=a, context=b) for a, b in zip(quotes, contexts, strict=True)]
    around = features.surroundings(Bookmark(url="urn:x", highlights=marks))
    assert around.split() == ["Taxes", "rose.", "Voters", "left."]


def test_an_address_adds_its_words_but_not_its_query_or_password():
    weights = bag(Bookmark(url="https://me:secret@example.org/tide%20tables?session=parrot"))
    assert {"tide", "tabl"} <= weights.keys()
    assert not {"secret", "session", "parrot"} & weights.keys()


def test_the_encoder_reads_every_highlight_and_the_page_only_when_there_is_none():
    highlights = [Highlight(exact=f"{word} " * 200) for word in ("comet", "bread", "goal")]
    text = features.encoder_text(Bookmark(url="urn:x", highlights=highlights, text="volcano"))
    assert all(word in text for word in ("comet", "bread", "goal")) and "volcano" not in text
    assert "volcano" in features.encoder_text(page("Untitled", text="volcano"))


@pytest.mark.parametrize("width", [0, 32, 200])
def test_a_fitted_space_places_a_bookmark_where_it_was(width):
    bags = list(features.bags(library("en", "de")[0])) * 5
    vectors = np.random.default_rng(0).normal(size=(120, width)).astype("f") if width else None
    space, rows = Space.fit(bags, vectors)
    again = space.embed(bags[:3], vectors[:3] if width else None)
    np.testing.assert_allclose(again.similarity(rows), rows[:3].similarity(rows), atol=1e-5)
    np.testing.assert_allclose(rows.norms(), 1, atol=1e-5)


def test_unknown_stems_dilute_a_match():
    space, rows = Space.fit([{"comet": 1}, {"bread": 1}], None)
    pure, diluted = space.embed([{"comet": 1}, {"comet": 1, "tax": 1}], None).similarity(rows)[:, 0]
    assert pure == pytest.approx(1) and 0 < diluted < 0.8


def test_with_stems_alone_a_compound_matches_its_common_parts():
    bags = [{"garten": 1}] * 3 + [{"brot": 1}] * 3 + [{"gartenscher": 1}]
    space, rows = Space.fit(bags, None)
    for compound in (rows[6:], space.embed([{"dachgarten": 1}], None)):
        garden, bread = compound.similarity(rows)[0, [0, 3]]
        assert garden > 0.3 and bread == 0


def test_damping_is_the_same_with_fewer_pages_than_dimensions():
    vectors = np.random.default_rng(0).normal(size=(120, 40)).astype("f")
    narrow, wide = (Space.fit([{}] * 120, np.pad(vectors, ((0, 0), (0, n))))[1] for n in (0, 200))
    np.testing.assert_allclose(wide.similarity(wide), narrow.similarity(narrow), atol=1e-4)
