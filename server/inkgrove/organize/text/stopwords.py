"""Words that say nothing about a topic.

The lists in this file are model-written. Other languages come from stopwordsiso, whose lists also
hold frequent nouns ("work", "book", "travel") that make good folders; those are taken out.
"""

from functools import cache


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


ENGLISH = word_set("""
    a about above across actually after again against all almost along already also although always
    am among an and another any anyone anything are aren't around as at be because been before
    behind being below between beyond both but by can can't cannot could couldn't did didn't do does
    doesn't doing don't done down during each eg either else enough etc even ever every everyone
    everything few for from further get gets getting got had hadn't has hasn't have haven't having
    he her here hers herself him himself his how however i i'd i'll i'm i've ie if in instead into
    is isn't it its itself just least less let lets many may maybe me might more most much must my
    myself neither never no nor not nothing now of off often on once one ones only onto or other
    others our ours ourselves out over own per perhaps quite rather really same several shall she
    should shouldn't since so some someone something sometimes still such than that the their
    theirs them themselves then there therefore these they they'll they're they've this those though
    through throughout thus to too toward towards under unless until up upon us use used uses using
    very via vs was wasn't we we'd we'll we're we've were weren't what whatever when whenever where
    whether which while who whom whose why will with within without won't would wouldn't yet you
    you'd you'll you're you've your yours yourself
""")

_TOPIC_WORDS = {
    "de": """beispiel ende gott jahr jahre jahren mann mensch menschen mittel morgen ordnung recht
        rechte rechten suche tag tage tagen uhr wissen zeit""",
    "es": """acuerdo cuenta dias días ejemplo empleo estado estados horas lugar medio pais poder red
        tiempo trabajo valor verdad""",
    "fr": """droite effet essai force gens mine naturel naturelle naturelles parole personnes pièce
        valeur voie état""",
    "it": """anni anno citta città consiglio forza futuro giorni gruppo lavoro luogo mondo nome
        paese persone piedi registrazione stati tempo titolo uomo vita""",
    "pt": """apoio caminho conselho corrente direita estado exemplo forma grupo hora horas local
        lugar meio noite nome nível número obra pessoas ponto pontos posição povo questão relação
        sistema tempo tipo trabalhar trabalho valor verdade viagem área""",
    "ru": """вечер вода война вопрос времени время глаз голова голос город дверь дело день деньги
        дом дорога друг душа жена женщина жизнь земля книга комната лицо люди мать машина место мир
        мира москва народ нога ночь окно отец писать плечо путь работа ребенок россия рука русский
        свет сила слово случай спать стол страна улица утро ходить час человек""",
}
# Lists whose topic words are named above, or that hold none. Of any other list only the short
# words are trusted.
_REVIEWED = {*_TOPIC_WORDS, "ja", "zh"}
_LONGEST_UNREVIEWED = 4


@cache
def stop_words(language: str) -> frozenset[str]:
    """A language's stop words, with the English ones, which turn up in every language."""
    if language == "en":
        return ENGLISH
    import stopwordsiso

    listed = stopwordsiso.stopwords(language) - word_set(_TOPIC_WORDS.get(language, ""))
    if language not in _REVIEWED:
        listed = {word for word in listed if len(word) <= _LONGEST_UNREVIEWED}
    return ENGLISH | listed
