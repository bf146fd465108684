"""Builds rows for `tag_tree` from the library. Only this module loads numpy and scipy."""

import sqlite3
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice

from inkgrove.library.columns import LISTED, pack
from inkgrove.library.reading import records_by_id
from inkgrove.library.tags import community
from inkgrove.library.tags.choices import Choices
from inkgrove.library.tags.tree import LEAST_PAGES, TagTree
from inkgrove.taxonomy.corpus import NOBODY, Corpus
from inkgrove.taxonomy.default import default_tree
from inkgrove.taxonomy.filing import is_filing_tag
from inkgrove.taxonomy.spelling import tag_words

TreeRow = tuple[str, bool, str, str, str | None, str, int, bool]

# Key phrases come from this many of the latest bookmarks, which bounds a rebuild's cost.
PHRASE_SAMPLE = 10_000
MOST_PHRASES = 150
# New tags are placed from this many pages of each tag around them.
_NEARBY_PAGES = 200
_NEARBY_TAGS = 200


def library_corpus(db: sqlite3.Connection) -> Corpus:
    """The user's tags and the community's."""
    return Corpus.from_rows(chain(community.own_rows(db), community.rows(db)))


def given_tags(db: sqlite3.Connection) -> list[TreeRow]:
    corpus, choices = library_corpus(db), Choices(db)
    shared = {choices.key(tag) for tag in corpus.names_where(corpus.users != NOBODY)}
    return list(_rows(corpus, choices, shared=shared))


def new_tags(tree: TagTree, keys: Collection[str]) -> list[TreeRow]:
    """Places a few new tags by the same method, run on their neighbourhood alone."""
    pages = _latest_pages(tree.db, tree.spellings_of(keys))
    near = [tree.choices.key(tag) for _, _, tag in _taggings(tree.db, pages)]
    for words in map(tag_words, map(tree.name, keys)):
        near += [tree.choices.key(" ".join(words[start:])) for start in range(1, len(words))]
    pages |= _latest_pages(tree.db, tree.spellings_of(list(dict.fromkeys(near))[:_NEARBY_TAGS]))
    rows = _rows(Corpus.from_rows(_taggings(tree.db, pages)), tree.choices)
    return [row for row in rows if row[0] in keys]


def suggested_tags(db: sqlite3.Connection) -> tuple[list[TreeRow], list[tuple[str, int]]]:
    """The key phrases' rows, placed among the user's tags and each other, and their pages."""
    from inkgrove.organize.naming import key_phrases

    latest = db.execute(
        "SELECT id FROM bookmarks WHERE deleted IS NULL ORDER BY created DESC, id DESC LIMIT ?",
        (PHRASE_SAMPLE,),
    )
    records = records_by_id(db, [id for (id,) in latest])
    ids, choices = list(records), Choices(db)
    phrases = [
        (phrase, [ids[index] for index in found])
        for phrase, found in _worth_suggesting(key_phrases(list(records.values())))
    ]
    pages = {(choices.key(phrase), id) for phrase, found in phrases for id in found}
    uses = [("", str(id), phrase) for phrase, found in phrases for id in found]
    corpus = Corpus.from_rows(chain(uses, _taggings(db, ids)))
    keys = {key for key, _ in pages}
    rows = [row for row in _rows(corpus, choices, suggested=True) if row[0] in keys]
    return rows, sorted(pages)


def _worth_suggesting(phrases: dict[str, list[int]]) -> list[tuple[str, list[int]]]:
    """The commonest, less those that only ever stand inside a longer one."""
    kept = [
        (phrase, pages, set(words))
        for phrase, pages in islice(phrases.items(), 3 * MOST_PHRASES)
        # A single word turns up twice by chance.
        if len(pages) >= LEAST_PAGES + (len(words := tag_words(phrase)) == 1)
        and not is_filing_tag(phrase)
    ]
    return [
        (phrase, pages)
        for phrase, pages, words in kept
        if not any(words < longer and pages == same for _, same, longer in kept)
    ][:MOST_PHRASES]


def _rows(
    corpus: Corpus, choices: Choices, suggested: bool = False, shared: Collection[str] = ()
) -> Iterator[TreeRow]:
    taxonomy = default_tree(corpus, key=choices.key)
    keys = {record.tag: choices.key(record.tag) for record in taxonomy.records}
    for record, related in zip(taxonomy.records, taxonomy.related(), strict=True):
        key, parent = keys[record.tag], record.parent and keys[record.parent]
        names = (record.tag, pack(record.aliases))
        yield (
            key,
            suggested,
            *names,
            parent,
            pack([keys[t] for t in related]),
            record.count,
            key in shared,
        )


def _latest_pages(db: sqlite3.Connection, spellings: Iterable[str]) -> set[int]:
    query = "SELECT bookmark_id FROM taggings WHERE tag = ? ORDER BY bookmark_id DESC LIMIT ?"
    return {id for tag in spellings for (id,) in db.execute(query, (tag, _NEARBY_PAGES))}


def _taggings(db: sqlite3.Connection, pages: Iterable[int]) -> Iterator[community.Row]:
    query = f"SELECT bookmark_id, tag FROM taggings WHERE bookmark_id IN {LISTED}"
    return (("", str(id), tag) for id, tag in db.execute(query, (pack(sorted(pages)),)))
