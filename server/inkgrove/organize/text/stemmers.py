"""nltk's Porter and Snowball stemmers, without the second that `import nltk` takes.

nltk's package imports all of its subpackages, and with them scipy.stats and scikit-learn. The
stemmers need none of that, so their few modules are run here as private copies. `sys.modules` is
never touched: an ordinary `import nltk` elsewhere in the process works as ever.
"""

import builtins
from collections.abc import Callable, Sequence
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any

Stemmer = Callable[[str], str]

SNOWBALL_LANGUAGES = {
    "ar": "arabic",
    "da": "danish",
    "de": "german",
    "en": "english",
    "es": "spanish",
    "fi": "finnish",
    "fr": "french",
    "hu": "hungarian",
    "it": "italian",
    "nl": "dutch",
    "no": "norwegian",
    "pt": "portuguese",
    "ro": "romanian",
    "ru": "russian",
    "sv": "swedish",
    "uk": "russian",  # Snowball has no Ukrainian, and many endings are shared.
}


@cache
def porter() -> Stemmer:
    """Porter's algorithm as published in 1980."""
    stemmer = _private_module("nltk.stem.porter").PorterStemmer
    stem: Stemmer = stemmer(stemmer.ORIGINAL_ALGORITHM).stem
    return cache(stem)


@cache
def snowball(language: str) -> Stemmer:
    """The stemmer for lower-case words of a language; without one, words stay as they are."""
    if language not in SNOWBALL_LANGUAGES:
        return str
    module = _private_module("nltk.stem.snowball")
    stem: Stemmer = module.SnowballStemmer(SNOWBALL_LANGUAGES[language]).stem
    return stem


@cache
def _locate(name: str) -> ModuleSpec | None:
    package = name.rpartition(".")[0]
    if not package:
        return find_spec(name)
    parent = _locate(package)
    return PathFinder.find_spec(name, parent.submodule_search_locations) if parent else None


@cache
def _private_module(name: str) -> ModuleType:
    spec = _locate(name)
    if spec is None or spec.loader is None:
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    module = module_from_spec(spec)
    if spec.submodule_search_locations is None:  # A package's own code is what we skip.
        vars(module)["__builtins__"] = vars(builtins) | {"__import__": _import}
        spec.loader.exec_module(module)
    return module


def _import(
    name: str, scope: Any = None, local: Any = None, wanted: Sequence[str] = (), level: int = 0
) -> ModuleType:
    """The import statement of the private copies."""
    if name.partition(".")[0] != "nltk":
        return __import__(name, scope, local, wanted, level)
    module = _private_module(name)
    for member in wanted or ():
        if not hasattr(module, member):
            # What is no submodule is nltk's data (`nltk.corpus.stopwords`), which we never use.
            inner = f"{name}.{member}"
            setattr(module, member, _private_module(inner) if _locate(inner) else None)
    return module
