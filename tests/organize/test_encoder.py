import numpy as np
import onnxruntime
import pytest
from huggingface_hub import try_to_load_from_cache
from tokenizers import Tokenizer

from inkgrove.organize import features
from inkgrove.organize.encoder import (
    ENGLISH,
    ENGLISH_PAIR,
    MULTILINGUAL,
    PAIR_UP_TO,
    WIDTH,
    choose_model,
)
from inkgrove.organize.encoder.models import MODELS
from inkgrove.organize.encoder.pieces import Pieces
from inkgrove.organize.encoder.store import prepared_folder
from tests.organize.samples import PAGES, library

both_models = pytest.mark.parametrize("name", [ENGLISH, MULTILINGUAL])


def texts_in(*languages):
    return [features.encoder_text(bookmark) for bookmark in library(*languages)[0]]


def published(name, path):
    return try_to_load_from_cache(name, path, revision=MODELS[name].revision)


@both_models
def test_a_vector_does_not_depend_on_the_texts_beside_it(load_model, name):
    model, texts = load_model(name), texts_in("en", "ja", "de")
    together = model.encode(texts)
    np.testing.assert_array_equal(model.encode(texts[::-1])[::-1], together)
    np.testing.assert_array_equal([model.encode([text])[0] for text in texts], together)


@both_models
def test_any_text_gives_a_unit_vector(load_model, name):
    texts = ["", " ", "\x00", "🙂", "[CLS] <s>", "word " * 100_000]
    assert np.linalg.norm(load_model(name).encode(texts), axis=1) == pytest.approx(1, abs=1e-5)
    assert load_model(name).encode([]).shape == (0, WIDTH)


def test_the_english_graph_agrees_with_the_published_one(load_model):
    model = load_model(ENGLISH)
    session = onnxruntime.InferenceSession(published(ENGLISH, MODELS[ENGLISH].weights.path))
    tokenizer = Tokenizer.from_file(published(ENGLISH, "tokenizer.json")).compile()
    for text in texts_in("en"):
        ids = np.array([tokenizer.encode(text, padding=None).ids])
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        theirs = session.run(None, inputs)[0][0].mean(axis=0)
        assert model.encode([text])[0] @ theirs / np.linalg.norm(theirs) > 0.98


def test_the_multilingual_tokens_are_those_of_the_published_tokenizer(load_model):
    load_model(MULTILINGUAL)
    texts = [*texts_in(*PAGES), "ﬁne  ＡＢＣ\n½ 🙂 한국어 ภาษาไทย", "\U00013000 is unknown"]
    tokenizer = Tokenizer.from_file(published(MULTILINGUAL, "tokenizer.json")).compile()
    pieces = Pieces(prepared_folder(MODELS[MULTILINGUAL]), 128)
    assert pieces(texts) == [tokenizer.encode(text).ids for text in texts]


def test_the_multilingual_model_matches_topics_across_languages(load_model):
    model = load_model(MULTILINGUAL)
    english = model.encode(texts_in("en"))
    for language in PAGES:
        nearest = (model.encode(texts_in(language)) @ english.T).argmax(axis=1)
        assert (nearest // 4 == np.arange(12) // 4).all(), language


def test_the_model_follows_the_librarys_languages():
    assert choose_model([]) == choose_model(texts_in("en")) == ENGLISH_PAIR
    assert choose_model(texts_in("en") + texts_in("de")[:1]) == ENGLISH_PAIR
    assert choose_model(texts_in("en", "en", "zh")) == choose_model(texts_in("fr")) == MULTILINGUAL


def test_a_large_english_library_gets_one_model():
    assert choose_model(texts_in("en"), PAIR_UP_TO) == ENGLISH_PAIR
    assert choose_model(texts_in("en"), PAIR_UP_TO + 1) == ENGLISH
    assert choose_model(["Tide tables for the coast"] * (PAIR_UP_TO + 1)) == ENGLISH


def test_a_pair_adds_a_second_opinion_to_the_first_models_vector(load_model):
    texts, shares = ["How to bake bread", "Baking a sourdough loaf", "Orbits of comets"], []
    both = load_model(ENGLISH_PAIR).encode(texts, shares.append)
    np.testing.assert_array_equal(both[:, :WIDTH], load_model(ENGLISH).encode(texts))
    bread, loaf, comets = both[:, WIDTH:]
    assert bread @ loaf > bread @ comets
    assert shares == [0.5, 1]


def test_a_library_near_the_foreign_share_keeps_the_model_that_it_has():
    texts = texts_in("en") * 7 + texts_in("de")
    assert choose_model(texts, now=ENGLISH_PAIR) == ENGLISH_PAIR
    assert choose_model(texts, now=MULTILINGUAL) == MULTILINGUAL
