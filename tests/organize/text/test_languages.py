import pytest

from inkgrove.organize.text import detect_language, detect_languages


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "How to fix a puncture"),
        ("en", "Café society"),
        ("en", "A walk along the Côte d'Azur with your dog"),
        ("en", ""),
        ("pt", "Bibliotecas para programação"),
        ("es", "Cómo hacer pan en el horno"),
        ("fr", "Les recettes de l'été"),
        ("de", "Tipps für den Garten"),
        ("it", "La storia della pizza"),
        ("ru", "Работа с Python"),
        ("uk", "Історія Києва"),
        ("zh", "Python 教程"),
        ("ja", "東京の天気"),
        ("ko", "파이썬 강의"),
    ],
)
def test_short_texts_are_recognised(language, text):
    assert detect_language(text) == language


def test_a_title_with_no_sign_follows_its_library():
    texts = ["Receitas de pão", "A história do futebol não é curta", "Bicicletas", "The art of tea"]
    assert detect_languages(texts) == ["pt", "pt", "pt", "en"]


def test_kanji_alone_are_japanese_in_a_japanese_library():
    assert detect_languages(["東京の天気", "猫のごはん", "機械学習"]) == ["ja"] * 3
