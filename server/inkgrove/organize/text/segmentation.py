"""Words in scripts that are written without spaces."""

import re

from inkgrove.organize.text.languages import HAN, HIRAGANA, KATAKANA

UNSPACED = HAN + HIRAGANA + KATAKANA

_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}]")
_JAPANESE_RUNS = re.compile(f"([{HAN}]+)|[{KATAKANA}]+|[{HIRAGANA}]+")
# Single characters that attach to a two-character word: 図書+館, 非+同期.
_SUFFIXES = "的化性者用法式型版集館家学力率器機書語界業品料費権論史術系症所場員車線駅店"
_PREFIXES = "非不無未再超新最高低全各第"


def segment(run: str, language: str) -> list[str]:
    """Split a run of Chinese or Japanese characters into words."""
    if language == "ja" or _KANA.search(run):
        return _japanese(run)
    import rjieba  # Loads its dictionary, which takes a tenth of a second.

    return list(rjieba.cut(run))


def inner_words(word: str, language: str) -> tuple[str, ...]:
    """The words inside a Chinese compound, so that 开发工具 shares something with 工具."""
    if len(word) < 3 or language != "zh":
        return ()
    import rjieba

    return tuple(part for part in rjieba.cut_for_search(word) if part != word)


def _japanese(run: str) -> list[str]:
    """Japanese changes script where words end; only runs of kanji need more work."""
    found: list[str] = []
    for part in _JAPANESE_RUNS.finditer(run):
        found += _kanji_words(part[0]) if part[1] else [part[0]]
    return found


def _kanji_words(run: str) -> list[str]:
    """Compounds are chains of two-character words; in one of odd length, one word has an affix."""
    starts = range(0, len(run) - 2, 2)
    longer = len(run)
    if len(run) % 2 and starts:
        affixed = (at for at in starts if run[at] in _PREFIXES or run[at + 2] in _SUFFIXES)
        longer = next(affixed, starts[-1])
    cuts = [*range(0, longer, 2), *([longer] if longer < len(run) else [])]
    cuts += range(longer + 3, len(run), 2)
    return [run[start:end] for start, end in zip(cuts, [*cuts[1:], len(run)], strict=True)]
