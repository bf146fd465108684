"""From text to words and stems, in the text's own language."""

from inkgrove.organize.text.languages import detect_language, detect_languages
from inkgrove.organize.text.tokens import Word, paper_stems, spellings, stems, words

__all__ = [
    "Word",
    "detect_language",
    "detect_languages",
    "paper_stems",
    "spellings",
    "stems",
    "words",
]
