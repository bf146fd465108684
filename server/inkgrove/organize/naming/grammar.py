"""What a word can do in a name, judged without a tagger: by short lists and by endings.

The lists are model-written.
"""

import re
from collections.abc import Sequence
from enum import IntEnum

from inkgrove.organize.naming.topics import topic_heads
from inkgrove.organize.text import Word
from inkgrove.organize.text.languages import script_language
from inkgrove.organize.text.stopwords import word_set


class Role(IntEnum):
    NONE = 0  # Stop words, punctuation, praise and light verbs: in no name.
    LINK = 1  # Only between two words: "bancos de dados".
    MODIFIER = 2  # Never last: "static", "distributed".
    VAGUE = 3  # Says little alone: "tools", but "build tools".
    NOUN = 4


ROMANCE = ("pt", "es", "fr", "it")

_LINKS = {
    "es": word_set("de del"),
    "fr": word_set("de du des d'"),
    "it": word_set("di del"),
    "ja": word_set("の"),
    "pt": word_set("de do da dos das"),
}
# The word before one of these is most likely a verb.
DETERMINERS = word_set("a an the your my our their its you it them this these me yourself up out")
INDEFINITE_ARTICLES = word_set("a an")

_EMPTY = word_set("""
    able add added adding adds aim aimed aims allow allowing allows amazing ask asked available
    awesome bad based basic beautiful become becomes begin believe best better big bigger biggest
    blazing bring brings built called came certain come comes coming common complete comprehensive
    consider contain containing contains convenient cool create created creates creating curated
    current customizable dedicated designed different discover easier easiest easy efficient
    eight elegant enable enables enabling entire essential excellent explained explains explore
    extensible far fast faster fastest favorite favourite featured featuring feel feels felt find
    finding finds first five flexible focused found four free friendly full gave give given gives
    giving goes going gone good great greatest half handy happen happens help helpful helping helps
    huge important improve include included includes including inspired intended introducing
    intuitive keep keeping keeps kept know known knows largest last later latest leave lightweight
    like likes little look looking looks lot lots made main make makes making mean means meant
    minimal minimalist minimalistic modern multiple near need needed needs new next nice nine
    offer offering offers official ok old perfect please popular possible powered powerful pretty
    provide provided provides providing pure put quick ready require required requires right robust
    said say says second see seem seems seen set seven show showing shown shows similar simple
    simplest six small specific start started starts stay stop stuff stunning super support
    supported supporting supports sure take taken takes taking tell ten thing things think third
    three tiny today told took top tried try trying turn turns twice two ultimate understand
    unofficial useful usual various versatile want wanted wants way ways welcome well went whole
    works worth write writes written wrong yes
    accept avoid choose compare convert converts define defines deliver delivers extract extracts
    generate generates handles implement implements interact manages performs prevent receive
    reduce remove removes replace replaces retrieve select send sends solve specify
    com org www http https ago away alone asleep awake alive
    twelve twenty thirty hundred thousand million untitled
    melhor melhores gratuito gratuita gratuitos gratuitas grátis simples fácil completo completa
    criar aprenda aprender feito permite usando utilizando possui principais oferece
    mejor mejores gratis sencillo crear aprende usando
    meilleur meilleure meilleurs meilleures gratuit gratuite gratuits facile faire créer utiliser
    bon bonne petit petite grand grande nouvelle
    beste einfach einfache einfacher kostenlos kostenlose schnell neu neues richtig braucht lassen
    лучший лучшие лучших простой простые бесплатно бесплатный бесплатные новые новых позволяет
    помощью является использования основе
    一个 一款 一种 一些 支持 提供 使用 用于 基于 实现 进行
    可以 免费 最新 最好 最全 简单 快速 强大 轻松 官网
    官方 首页 欢迎 专业 优质 精选 各种 包含 包括 帮助 用来
    需要 如何 大全 好用 方便 高效 轻量级 中文版 提供者
    致力于 专注 全球 领先 一站式 海量 热门 好看 优秀 实用
    常用 相关 具有 能够 允许 编写 旨在 成为 拥有 打造
    方法 場合 紹介 無料 簡単 必要 利用 可能 公式 解説 最強 徹底
""")

_VAGUE = word_set("""
    access alternative app application approach area article aspect author basics beginner blog
    build case change chapter check client code collection company component content day detail
    edition end engine example experience fact feature file form format framework function group
    guide hand helper high home hour idea implementation index info information interface intro
    introduction issue item kind kit large learn lesson level lib library life line link list long
    low manage management manager method minute module month name note number online open option
    order overview package page part people person place platform plugin point post problem process
    product program project purpose question read reason repo repository resource result review run
    service short side site software solution source step suite system task technique term time tip
    tool toolkit topic trick type update user utility value version view website week word work
    world wrapper year
    ferramenta ferramentas sites plataforma guia lista conteúdo projeto projetos exemplo forma tipo
    sistema página herramienta herramientas guía outil outils liste projet exemple anleitung seite
    tipps jahr jahre zeit beispiel инструмент инструменты сайт сервис список часть статья время
    библиотека пример
    工具 网站 平台 在线 系统 软件 服务 项目 功能 应用 程序
    模块 资源 内容 中心 中国 中文 信息 方式 问题 用户
    分享 管理 处理 生成 开源 框架 文件 工具包 工具集 网址 世界
    ツール サイト 記事 情報 入門 一覧 基本
""")

_ADJECTIVES = word_set("""
    active advanced automatic big black classic clean cold cross daily dark deep digital direct
    dry dynamic early electric electronic empty external extra fresh general generic global hard
    heavy hot human interactive internal late live local low modular multi national native natural
    non normal personal portable practical pre private professional public random raw re real
    regular remote responsive rich safe scientific secure self semantic single slow smart social
    soft standard static strong true unique universal virtual visual warm white wide young
""")
_ENGLISH_ADVERB = re.compile(r".{3,}(?<!fami)(?<!supp)(?<!semb)(?<!oma)(?<!opo)(?<!rf)(?<!ita)ly")
_ENGLISH_VERB = re.compile(r".{3,}([iy]ze|ify|[iy]zes|ifies)")
_ENGLISH_MODIFIER = re.compile(
    r".{2,}([^e]ed|ous|ful|less|ical|[ui]ble|(?<![ct])able|tional|ial|iest|istic)"
)
_RUSSIAN_VERB = re.compile(r".{2,}([аеиуыя]ть|ться|тся|[аеяу]ет|[аеяу]ют|[еи]те|ешь)")
_RUSSIAN_ADJECTIVE = re.compile(r".{2,}([ыкщчш]и?й|ая|[нвкм]ое|ые|кие|ого|ых|ких|ыми?|ую|[нвк]ой)")
_ROMANCE_NON_NOUN = re.compile(r".{3,}(mente|[aei]ndo|[ai]r|ez)")
# Of jieba's word classes: nouns, verbs (下载, 测试), set phrases, abbreviations, unknown words.
_CHINESE_NOMINAL = ("n", "v", "l", "j", "x", "eng")


def role_of(word: Word, language: str) -> Role:
    lower = word.text.lower()
    if not word.stem:
        return Role.LINK if lower == "of" or lower in _LINKS.get(language, ()) else Role.NONE
    if lower in _EMPTY or "'" in lower or (lower[0].isdigit() and lower not in ("2d", "3d")):
        return Role.NONE
    if lower in _VAGUE or singular(lower) in _VAGUE:
        return Role.VAGUE
    if lower in topic_heads(language):
        return Role.NOUN
    script = None if lower.isascii() else script_language(lower)
    if script in ("zh", "ja"):
        return _unspaced_role(lower, language)
    if script == "ru":
        if _RUSSIAN_VERB.fullmatch(lower):
            return Role.NONE
        return Role.MODIFIER if _RUSSIAN_ADJECTIVE.fullmatch(lower) else Role.NOUN
    if language in ROMANCE:
        return Role.MODIFIER if _ROMANCE_NON_NOUN.fullmatch(lower) else Role.NOUN
    if language == "de":
        return Role.MODIFIER if word.text.islower() else Role.NOUN
    if _ENGLISH_ADVERB.fullmatch(lower) or _ENGLISH_VERB.fullmatch(lower):
        return Role.NONE
    return (
        Role.MODIFIER if lower in _ADJECTIVES or _ENGLISH_MODIFIER.fullmatch(lower) else Role.NOUN
    )


def _unspaced_role(word: str, language: str) -> Role:
    if len(word) == 1:
        return Role.VAGUE if word in "库器机网学图书本猫犬狗茶酒" else Role.NONE
    if language == "ja":
        return Role.NOUN
    word_class = _chinese_class(word)
    if word_class.startswith(_CHINESE_NOMINAL):
        return Role.NOUN
    return Role.MODIFIER if word_class[0] in "abz" else Role.NONE


def _chinese_class(word: str) -> str:
    import rjieba

    return str(rjieba.tag(word)[-1][1])


def is_piece_of_sentence(words: Sequence[str], language: str) -> bool:
    """Whether words that may each be in a name could only stand together in a sentence."""
    if language == "de":  # An adjective in another case than the nominative, or a verb.
        return any(word.islower() and not word.endswith(("e", "er", "es")) for word in words[:-1])
    if language == "zh" and len(words) > 2:  # A verb with its object.
        verbs = (word for word in words if _chinese_class(word) == "v" and word not in _VAGUE)
        return any(not any(verb in topic for topic in topic_heads("zh")) for verb in verbs)
    return False


def singular(word: str) -> str:
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")


def plural(word: str) -> str:
    """The regular English plural."""
    if word.endswith(("ss", "x", "ch", "sh")):
        return word + "es"
    return word[:-1] + "ies" if re.search("[^aeou]y$", word) else word + "s"
