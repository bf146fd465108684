"""Which language a title or a highlight is in, as an ISO 639-1 code.

The script settles most cases. Latin texts are told apart by their commonest words and their
special letters (model-written lists), which works on a handful of words and needs no model.
"""

import re
from collections import Counter
from collections.abc import Sequence

HAN = "\u3005\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff"
HIRAGANA = "\u3041-\u309f"
KATAKANA = "\u30a1-\u30fa\u30fc-\u30ff"

_SCRIPTS = {
    "zh": HAN,
    "ja": HIRAGANA + KATAKANA,
    "ko": "\uac00-\ud7af",
    "ru": "\u0400-\u04ff",
    "el": "\u0370-\u03ff",
    "he": "\u0590-\u05ff",
    "ar": "\u0600-\u06ff",
    "hi": "\u0900-\u097f",
    "th": "\u0e00-\u0e7f",
}
_SCRIPT_RUNS = re.compile("|".join(f"(?P<{code}>[{s}]+)" for code, s in _SCRIPTS.items()))
# Languages that share a script with a commoner one, and the letters that give them away.
_VARIANTS = {"ru": ("uk", re.compile("[іїєґ]")), "ar": ("fa", re.compile("[پچژگکی]"))}
# Technical writing in any script is full of Latin names, so a small share of it is enough.
_SCRIPT_SHARE = 0.15
_LETTERS_PER_IDEOGRAPH = 3

_COMMON_WORDS = {
    "en": """the and of to for with is in on that your you from by how it are this a an as at or
        what be can i my we do no not was all using based""",
    "pt": """de do da dos das para com em um uma que não os as no na nos nas por é e o a ao como
        mais seu sua se sobre você são pelo pela ou""",
    "es": """de del la el los las para con en un una que y por es al como más su sus se sobre cómo
        qué lo no a o""",
    "fr": """de du des la le les pour avec en un une que et est sur dans au aux à par qui vous
        votre vos ce cette pas ou comment sont ne se il""",
    "de": """der die das und für mit von zu zum zur den dem des ein eine einen einer ist im auf aus
        bei nicht wie sie sich über oder auch sind werden wird in an was""",
    "it": """di del della dei delle degli il la le gli per con un una che e è da nel nella al alla
        come non più sono si su in a i""",
    "nl": "de het een van en voor met op te dat die zijn niet je naar bij ook hoe wordt is in",
    "sv": "och att det som för med på är av en ett till den inte om hur från i",
    "da": "og at det som for med på er af en et til den ikke om hvordan fra i hvad",
    "no": "og å det som for med på er av en et til den ikke om hvordan fra i hva",
    "fi": "ja on ei että se kanssa tai miten mitä ovat myös kun joka sekä",
    "pl": "i w z na do nie się jest to że jak dla od po oraz czy przez o",
    "cs": "a v se na je že pro jak do nebo jsou které který při od z",
    "hu": "a az és egy hogy nem is van meg vagy hogyan csak mint",
    "ro": "și în de la cu pentru un o este din pe care să cum sau",
    "tr": "ve bir bu için ile de da nasıl nedir olarak en çok daha veya",
    "id": "dan yang di untuk dengan dari ini itu cara pada adalah dalam tidak ke",
    "vi": "và của là cho các những với trong một không được để có",
}
_SPECIAL_LETTERS = {
    "pt": "ãõçáéíóúâêô",
    "es": "ñáéíóú¿¡",
    "fr": "éèêàçùœîôû",
    "de": "äöüß",
    "it": "àèìòù",
    "sv": "åäö",
    "da": "æøå",
    "no": "æøå",
    "fi": "äö",
    "pl": "ąćęłńśźżó",
    "cs": "ěřůčšžý",
    "hu": "őűöüáé",
    "ro": "ășțîâ",
    "tr": "ığşçöü",
    "vi": "ơưđăạảấầậếềệịọốộớợủứữự",
}
LATIN_LANGUAGES = frozenset(_COMMON_WORDS)
# Ties go to the language that is listed first.
_RANK = {code: rank for rank, code in enumerate(_COMMON_WORDS)}
_ENGLISH_ONLY = frozenset(["the", "and", "with", "your", "you", "that", "from", "this"])
_LATIN_WORD = re.compile(r"(?<![\w./@-])[^\W\d_]+(?![\w/@-]|\.\w)")
# One sign ("Café", "Notes de Paris") does not make a text foreign.
_LEAST_SIGNS = 2
_SAMPLE = 600


def _index(signs: dict[str, list[str]]) -> dict[str, list[str]]:
    languages: dict[str, list[str]] = {}
    for code, listed in signs.items():
        for sign in listed:
            languages.setdefault(sign, []).append(code)
    return languages


_BY_WORD = _index({code: text.split() for code, text in _COMMON_WORDS.items()})
_BY_LETTER = _index({code: list(text) for code, text in _SPECIAL_LETTERS.items()})


def script_language(word: str) -> str | None:
    """The commonest language of the script that a word starts in; None for Latin."""
    run = _SCRIPT_RUNS.match(word)
    return run.lastgroup if run else None


def detect_language(text: str, default: str = "en") -> str:
    """The language of a text; `default` wins ties, and is taken when the text gives no sign."""
    text = text[:_SAMPLE].lower()
    return (not text.isascii() and _by_script(text, default)) or _by_signs(text, default)


def detect_languages(texts: Sequence[str]) -> list[str]:
    """The language of each text of one library. Texts that give no sign follow the majority."""
    found = [detect_language(text, default="") for text in texts]
    counts = Counter(filter(None, found))
    usual = min(counts, key=lambda code: (-counts[code], code), default="en")
    if usual == "en":
        return [code or usual for code in found]
    return [detect_language(text, usual) for text in texts]


def _by_script(text: str, default: str) -> str | None:
    letters: Counter[str] = Counter()
    for run in _SCRIPT_RUNS.finditer(text):
        letters[run.lastgroup or ""] += len(run[0])
    if not letters:
        return None
    if letters["ja"] or default == "ja":
        letters["ja"] += letters.pop("zh", 0)
    code, count = letters.most_common(1)[0]
    if code in ("zh", "ja", "ko"):
        count *= _LETTERS_PER_IDEOGRAPH
    if count < _SCRIPT_SHARE * len(text):
        return None
    if code in _VARIANTS and _VARIANTS[code][1].search(text):
        return _VARIANTS[code][0]
    return code


def _by_signs(text: str, default: str) -> str:
    found = set(_LATIN_WORD.findall(text))
    if text.isascii() and len(found & _ENGLISH_ONLY) >= _LEAST_SIGNS:
        return "en"
    signs = [_BY_WORD[word] for word in found & _BY_WORD.keys()]
    if not text.isascii():
        signs += [_BY_LETTER[letter] for letter in _BY_LETTER.keys() & text]
    votes: dict[str, int] = {}
    for codes in signs:
        for code in codes:
            votes[code] = votes.get(code, 0) + 1
    if not votes:
        return default
    best = max(votes, key=lambda code: (votes[code], code == default, -_RANK[code]))
    return best if best == "en" or votes[best] >= _LEAST_SIGNS else default
