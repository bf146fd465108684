"""Writes a phrase the way a person would on a folder: usual spelling, usual case, plural."""

import re
from collections import defaultdict

import numpy as np

from inkgrove.organize.naming.corpus import Corpus, Flags
from inkgrove.organize.naming.grammar import (
    INDEFINITE_ARTICLES,
    ROMANCE,
    Role,
    is_piece_of_sentence,
    plural,
)
from inkgrove.organize.naming.phrases import PhraseIndex
from inkgrove.organize.naming.russian import nominative
from inkgrove.organize.naming.topics import topic_heads, usual_spellings
from inkgrove.organize.text.segmentation import UNSPACED

USES_READ = 24
# A capital in mid-sentence is often mere emphasis; one in mid-word ("iOS", "SQL") seldom is.
CAPITAL_WEIGHT = 0.5
INNER_CAPITAL_WEIGHT = 2
# The weight of a word at the start of a sentence or in a Title Like This, which shows no case.
NO_EVIDENCE = 0.01
LONGEST_ACRONYM = 5
PROPER_SHARE = 0.75
COUNTED_SHARE = 0.4
ACTIVITY_WEIGHT = 2
PLURAL_WEIGHT = 2

_AND = {"zh": "与", "ja": "と", "ru": " и ", "uk": " і ", "pt": " e ", "it": " e ", "es": " y "}
_AND |= {"fr": " et "}
_ANY_AND = re.compile("|".join([" & ", *_AND.values()]))
_UNSPACED_GAP = re.compile(f"(?<=[{UNSPACED}]) (?=[{UNSPACED}])|(?<=') ")
# Already plural, no thing to count, or with no regular plural.
_NO_PLURAL = re.compile(r"(s|ing|fe?|o|man|child|person|foot|tooth|ouse|ata|ia)$")
# What does something can be counted: "reader", "generator".
_AGENT = re.compile(r".{3,}[eo]r")
_CAPITALISED_ACTIVITY = re.compile(r"[A-Z][a-z]{4,}(ing|tion|ment)")
_ENGLISH_ACTIVITY = re.compile(r"(ing|tion|ment)$")


class Wording:
    def __init__(self, index: PhraseIndex) -> None:
        self._index = index
        corpus = self._corpus = index.corpus
        self._lower = [word.text.lower() for word in corpus.lexicon]
        self._variants: dict[str, list[int]] = defaultdict(list)
        for number, lower in enumerate(self._lower):
            self._variants[lower].append(number)
        self._spellings: dict[str, str] = {}

        def per_word(flags: Flags) -> list[int]:
            return list(np.bincount(corpus.word[flags], minlength=len(self._lower)).tolist())

        self._uses = per_word(corpus.word > 0)
        self._shows_case = _shows_case(corpus)
        self._telling = per_word(self._shows_case)
        last, counted = _noun_phrase_ends(corpus)
        self._last, self._counted = per_word(last), per_word(counted)

    def write(self, phrase: int, span: range) -> str | None:
        """A phrase as a range of bookmarks has it, in the case that it has in mid-sentence.

        None if it turns out to be no noun phrase.
        """
        corpus = self._corpus
        uses = self._index.uses(phrase, span, USES_READ)
        language = corpus.languages[corpus.bookmark[uses[0].start]]
        forms: dict[tuple[str, ...], list[range]] = defaultdict(list)
        for use in uses:
            numbers = corpus.word[use.start : use.stop].tolist()
            forms[tuple(map(self._lower.__getitem__, numbers))].append(use)
        form = max(sorted(forms), key=lambda form: len(forms[form]) * _appeal(form, language))
        spelled = self._proper_name(forms[form]) or [self._spell(word) for word in form]
        if is_piece_of_sentence(spelled, language):
            return None
        if language == "en" and "of" not in form and self._is_countable(spelled[-1]):
            spelled[-1] = plural(spelled[-1])
        elif language == "ru":
            if not (inflected := nominative(spelled)):
                return None
            spelled = inflected
        gaps = [""]
        for offset in range(1, len(form)):
            hyphens = sum(corpus.after_hyphen[use[offset]] for use in forms[form])
            gaps.append("-" if 2 * hyphens > len(forms[form]) else " ")
        return _UNSPACED_GAP.sub("", "".join(map(str.__add__, gaps, spelled)))

    def _proper_name(self, uses: list[range]) -> list[str] | None:
        """Everyday words that keep their capitals together: "New York", "Visual Studio"."""
        corpus = self._corpus
        telling = [use for use in uses if len(use) > 1 and self._shows_case[use[-1]]]
        written = [[corpus.lexicon[corpus.word[place]].text for place in use] for use in telling]
        capitalised = [texts for texts in written if all(map(str.istitle, texts))]
        return capitalised[0] if len(capitalised) > PROPER_SHARE * len(written) else None

    def _spell(self, lower: str) -> str:
        if usual := usual_spellings().get(lower):
            return usual
        if lower not in self._spellings:
            votes: dict[str, float] = defaultdict(float)
            for number in self._variants[lower]:
                text = self._corpus.lexicon[number].text
                shown = self._telling[number] + NO_EVIDENCE * self._uses[number]
                if text.isupper() and len(text) > LONGEST_ACRONYM:
                    votes[text if self._telling[number] else text.capitalize()] += shown
                elif not self._telling[number] and _CAPITALISED_ACTIVITY.fullmatch(text):
                    votes[lower] += shown
                elif text[1:] != lower[1:]:
                    votes[text] += INNER_CAPITAL_WEIGHT * shown
                else:
                    votes[text] += shown * (1 if text == lower else CAPITAL_WEIGHT)
            self._spellings[lower] = max(sorted(votes), key=votes.__getitem__)
        return self._spellings[lower]

    def _is_countable(self, word: str) -> bool:
        """Whether the library mostly speaks of "a gallery" or of "galleries"."""
        if not (word.islower() and word.isalpha()) or _NO_PLURAL.search(word):
            return False
        nouns = topic_heads("en")
        if word not in nouns and plural(word) in nouns:
            return True
        one, many = self._variants[word], self._variants.get(plural(word), [])
        plurals = sum(self._last[number] for number in many)
        counted = plurals + sum(self._counted[number] for number in one)
        heads = plurals + sum(self._last[number] for number in one)
        if counted and word not in nouns and _AGENT.fullmatch(word):
            return True
        return counted >= max(2, COUNTED_SHARE * heads)


def _appeal(form: tuple[str, ...], language: str) -> float:
    """Among the inflections of a phrase, how well one suits a label."""
    if language == "en":
        return ACTIVITY_WEIGHT if _ENGLISH_ACTIVITY.search(form[-1]) else 1
    if language == "de" and len(form) > 1 and form[0].endswith(("en", "em")):
        return 0
    return PLURAL_WEIGHT if language in ROMANCE and form[0].endswith("s") else 1


def _shows_case(corpus: Corpus) -> Flags:
    """The places where a capital means something: in mid-sentence, among lower-case words."""
    breaks = corpus.word == 0
    sentence = np.cumsum(breaks)
    lower = corpus.where(str.islower)
    ordinary = np.bincount(sentence, lower & (corpus.stem > 0)) > 0
    shows: Flags = ordinary[sentence] & ~np.roll(breaks, 1)
    return shows


def _noun_phrase_ends(corpus: Corpus) -> tuple[Flags, Flags]:
    """The last place of each run of content words, and of those runs that follow "a" or "an"."""
    content = corpus.stem > 0
    last = content & ~np.roll(corpus.role >= Role.MODIFIER, -1)
    before_run = np.maximum.accumulate(np.where(content, 0, np.arange(len(content))))
    article = corpus.where(lambda text: text.lower() in INDEFINITE_ARTICLES)
    return last, last & article[before_run]


def label(parts: list[str], language: str) -> str:
    """One or two phrases as a folder's name."""
    conjunction = _AND.get(language, " & ")
    if language in ("zh", "ja") and any(part[0].isascii() or part[-1].isascii() for part in parts):
        conjunction = " & "
    name = conjunction.join(parts)
    first = re.split("[ -]", name)[0]
    return name[0].upper() + name[1:] if first.islower() else name


def parts_of(name: str) -> list[str]:
    """The phrases that `label` joined."""
    return [part for part in _ANY_AND.split(name) if part.strip()]
