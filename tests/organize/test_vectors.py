import numpy as np
import pytest

from inkgrove.organize.encoder import ENGLISH, ENGLISH_PAIR, MULTILINGUAL, WIDTH
from inkgrove.organize.vectors import Texts, encode
from inkgrove.records import Bookmark, Highlight

QUOTE = "Feed the starter twice a day before you bake."
BAKING = (
    "A sourdough loaf rises slowly, so feed the starter with flour and water before baking bread."
)
TAXES = "The committee voted to raise the tax on imported cars, and the opposition walked out."


def marked(context):
    return Bookmark(url="urn:x", highlights=[Highlight(exact=QUOTE, context=context)])


@pytest.mark.parametrize("name", [ENGLISH, ENGLISH_PAIR, MULTILINGUAL])
def test_the_page_joins_the_highlight_only_if_they_agree(load_model, name):
    model = load_model(name)
    pages = [marked(context) for context in ("", f"{QUOTE} {BAKING}", f"{QUOTE} {TAXES}")]
    alone, helped, unmoved = encode([Texts.of(page) for page in pages], model)
    (baking,) = model.encode([BAKING])
    assert helped @ baking > alone @ baking + 0.05
    np.testing.assert_allclose(unmoved, alone, atol=1e-6)
    assert np.linalg.norm(helped[:WIDTH]) == pytest.approx(1)


def test_a_page_with_nothing_marked_is_read_once():
    texts = Texts.of(Bookmark(url="urn:x", text=BAKING))
    assert BAKING in texts.own and not texts.around
