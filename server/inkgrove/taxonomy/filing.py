"""Filing tags say what a person means to do with a thing, or thinks of it, not what it is about."""

import re

from inkgrove.taxonomy.spelling import tag_key, tag_words

_VERBS = "read|watch|listen|buy|do|check|try|see|print|review|sort|visit|learn|blog|download|get"
# Matched against a whole key, so every spelling counts, and plurals have lost their s.
_TASK_OR_STATUS = re.compile(
    rf"(to|2|must|want(to)?)({_VERBS})(later|next|out|soon)?|({_VERBS}|savefor|for)(it)?later"
    r"|(un|already|not)(read|sorted|filed|tagged|seen|watched)|checkout|readinglist"
    r"|(wish|watch|todo)list|read|seen|seenlive|watched|owned|done|later|inbox|archived|starred"
    r"|pinned|saved|liked|printed|important|misc|miscellaneous|other|stuff|temp|tmp|wip|notag"
    r"|imported|import\d+|bookmarks?(bar|menu|toolbar)|ifttt"
)
_OPINION = re.compile(
    r"(very|so)?(awesome|amazing|beautiful|best|brilliant|cool|excellent|good|great|interesting"
    r"|nice|perfect|useful|fav|fave|favou?rite)"
)
# The first person, "favourite" and the like mark a longer tag wherever they stand in it.
_PERSONAL_WORDS = frozenset({"my", "me", "fav", "fave", "favorite", "favourite", "todo", "toread"})
# "@home", "!urgent", "*****", "via:someone", "system:unfiled".
_MARKED = re.compile(r"[@!*]|(via|for|from|system|status):", re.IGNORECASE)
_DATE = re.compile(r"(19|20)\d\d(s|([-/.]\d\d?){0,2})|\d0s")


def is_filing_tag(tag: str) -> bool:
    key = tag_key(tag)
    if _MARKED.match(tag) or _TASK_OR_STATUS.fullmatch(key) or _OPINION.fullmatch(key):
        return True
    words = tag.lower().split()
    # "albums i own", but not "type I receptor" or "world war i".
    speaks = "i" in words[:-1] and "I" not in tag.split()[1:]
    return speaks or not _PERSONAL_WORDS.isdisjoint(tag_words(tag))


def is_date(tag: str) -> bool:
    """A year, a month of one, or a decade. It says when, so no topic belongs under it."""
    return _DATE.fullmatch(tag_key(tag)) is not None
