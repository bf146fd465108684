import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkgrove.organize.text import paper_stems, spellings, stems, words
from inkgrove.organize.text.stemmers import SNOWBALL_LANGUAGES, snowball


def test_stop_words_numbers_and_addresses_are_dropped():
    text = "The 12 gardens of Bob's, at https://example.org/tulips or bob@example.org"
    assert stems(text) == ["garden", "bob"]


def test_names_made_of_symbols_stay_apart():
    assert stems("C, C++, C#, F# and .NET") == ["c", "c++", "c#", "f#", ".net"]
    assert stems("Node.js") == stems("nodejs") == ["node.js", "node"]
    assert ".net" not in stems("example.net")


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("en", "galleries", "Gallery"),
        ("en", "GPUs", "GPU"),
        ("en", "e-mail", "email"),
        ("en", "ｃａｆé", "cafe\u0301"),
        ("de", "Gärten", "Garten"),
        ("fr", "l’étoile", "étoiles"),
        ("fr", "jeux", "jeu"),
        ("pt", "receitas", "receita"),
        ("ru", "книгами", "книга"),
        ("ko", "데이터를", "데이터"),
    ],
)
def test_forms_of_one_word_share_a_stem(language, one, other):
    assert stems(one, language) == stems(other, language) != []


@pytest.mark.parametrize(
    ("language", "text"),
    [("ru", "книга и работа"), ("pt", "trabalho e viagem"), ("de", "Recht und Wissen")],
)
def test_stop_lists_keep_topic_words(language, text):
    assert len(stems(text, language)) == 2


def test_latin_words_in_other_scripts_are_read_as_english():
    assert stems("Обзор libraries")[1:] == stems("好的libraries")[-1:] == stems("library")


def test_chinese_is_split_into_words():
    assert {"神经网络", "网络", "训练"} <= set(stems("神经网络的训练方法"))
    assert "的" not in stems("神经网络的训练方法")


def test_japanese_is_split_into_words():
    found = stems("機械学習の非同期処理とライブラリ")
    assert found == ["機械", "学習", "非同期", "処理", "ライブラリ"]


def test_vowel_signs_do_not_split_words():
    assert [word.text for word in words("हिन्दी भाषा")] == ["हिन्दी", "भाषा"]


def test_a_stem_is_shown_as_its_first_word():
    assert spellings("Galleries and a gallery") == {"galleri": "Galleries"}


def test_the_papers_stems_are_porters():
    assert paper_stems("The generalizations of Bob's ponies") == ["gener", "bob", "poni"]


@pytest.mark.parametrize("language", SNOWBALL_LANGUAGES)
def test_stemmers_are_nltks_own(language):
    from nltk.stem import SnowballStemmer

    theirs = SnowballStemmer(SNOWBALL_LANGUAGES[language]).stem
    sample = ["running", "bibliotecas", "häusern", "книгами", "الكتاب"]
    assert list(map(snowball(language), sample)) == list(map(theirs, sample))


def test_stemming_imports_nothing_heavy():
    program = (
        "import sys; from inkgrove.organize.text import stems; assert stems('dogs') == ['dog'];"
        "assert not {'nltk', 'scipy', 'numpy', 'rjieba'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@given(st.text(), st.sampled_from([None, "en", "fr", "ru", "ar", "zh", "ja", "ko", "xx"]))
def test_any_text_can_be_read(text, language):
    assert all(stem and not stem.isspace() for stem in stems(text, language))
