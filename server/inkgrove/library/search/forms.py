"""Finds the other forms of a word that the library holds: "bake" for "baking".

Stemming the query against the index's vocabulary, rather than stemming the index, keeps
prefixes and phrases exact, and keeps stemmers off the path of saving.
"""

import sqlite3
from collections.abc import Iterable

from Stemmer import Stemmer

from inkgrove.library.search.words import is_unspaced

_SHORTEST_STEM = 3
_MOST_FORMS = 12
# A Latin-script stemmer joins unrelated words of another language ("corn", "corner"), so each
# is used only where its most telling function words show that the language is read.
_TELLTALES = {
    "french": '"les" AND ("des" OR "une" OR "pour")',
    "german": '"und" AND ("der" OR "die" OR "das")',
    "portuguese": '("uma" OR "nao" OR "dos") AND ("para" OR "que" OR "em")',
    "spanish": '("los" OR "las") AND ("que" OR "para" OR "del")',
}
_SAMPLE = 2_000
_LEAST_SHARE = 0.01


def latin_languages(db: sqlite3.Connection) -> list[str]:
    (newest,) = db.execute("SELECT coalesce(max(id), 0) FROM bookmarks").fetchone()

    def is_read(telltale: str) -> bool:
        (pages,) = db.execute(
            "SELECT count(*) FROM search WHERE search MATCH ? AND rowid > ?",
            (telltale, newest - _SAMPLE),
        ).fetchone()
        return bool(pages > _LEAST_SHARE * min(newest, _SAMPLE))

    return ["english", *(language for language, words in _TELLTALES.items() if is_read(words))]


def forms_of(db: sqlite3.Connection, word: str, languages: Iterable[str]) -> list[str]:
    """The word itself first."""
    forms = {word: None}
    if len(word) < _SHORTEST_STEM or is_unspaced(word) or not word.isalpha():
        return list(forms)
    for language in ["russian"] if "\u0400" <= word[0] <= "\u04ff" else languages:
        stem_of = Stemmer(language, 0).stemWord
        stem = stem_of(word)
        # A stem's last letter may not be in every form: "studi" and "study", "bake" and "baking".
        start = next(stem[:n] for n in range(len(stem), -1, -1) if word.startswith(stem[:n]))
        if start == stem and stem[-1] in "ei" and len(stem) > _SHORTEST_STEM:
            start = start[:-1]
        if len(start) >= _SHORTEST_STEM:
            found = db.execute(
                "SELECT term FROM search_words WHERE term >= ? AND term < ?",
                (start, start + "\uffff"),
            )
            forms |= {term: None for (term,) in found if stem_of(term) == stem}
    return list(forms)[:_MOST_FORMS]
