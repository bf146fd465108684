"""Small tagging data, and the shared data's scores."""

import sys

import msgspec

from inkgrove.formats.tagging import read_tagging
from inkgrove.taxonomy.corpus import Corpus
from tests.support import SHARED

TAGGING = SHARED / "data" / "tagging"
# Each gold hierarchy's f1 by the paper's method, at --min-count 10 --threshold 0.099.
PAPER_F1 = {
    "lastfm": 0.375,
    "jamendo": 0.474,
    "citeulike-a": 0.060,
    "citeulike-a.acm": 0.123,
    "go-mf": 0.137,
}


def rows_of(pages):
    """From {"a, b": 3}: three objects, each tagged a and b."""
    return [
        ("", f"{tags}/{copy}", tag)
        for tags, copies in pages.items()
        for copy in range(copies)
        for tag in tags.split(", ")
    ]


def corpus_of(pages):
    return Corpus.from_rows(rows_of(pages))


def parents(records):
    return {record.tag: record.parent for record in records}


def shared_corpus(gold):
    with (TAGGING / f"{gold.partition('.')[0]}.tsv.gz").open("rb") as stream:
        return Corpus.from_rows(read_tagging(stream).rows)


def score(gold, records):
    sys.path.insert(0, str(SHARED / "tools"))
    import score_taxonomy

    edges = score_taxonomy.read_gold(TAGGING / f"{gold}.gold.tsv")
    return score_taxonomy.score(edges, msgspec.to_builtins(records))
