"""The default method: merge spellings, set filing tags aside, weigh the evidence, place tags."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from inkgrove.taxonomy.association import Usage, indiscriminate
from inkgrove.taxonomy.corpus import Corpus, row_numbers, row_sizes
from inkgrove.taxonomy.evidence import weigh
from inkgrove.taxonomy.filing import is_date, is_filing_tag
from inkgrove.taxonomy.initials import long_forms
from inkgrove.taxonomy.names import Phrase, read_names
from inkgrove.taxonomy.placing import ROOT, place
from inkgrove.taxonomy.similarity import best_in_rows, pattern
from inkgrove.taxonomy.spelling import tag_key
from inkgrove.taxonomy.tree import TagRecord

_RELATED = 12


@dataclass(frozen=True)
class Taxonomy:
    records: list[TagRecord]
    # By position in `records`.
    companions: csr_array

    def related(self) -> list[list[str]]:
        """For each record, the tags that go with it most, the closest first."""
        rows = row_numbers(self.companions)
        best = best_in_rows(rows, self.companions.data, _RELATED)
        related: list[list[str]] = [[] for _ in self.records]
        others = self.companions.indices[best].tolist()
        for tag, other in zip(rows[best].tolist(), others, strict=True):
            related[tag].append(self.records[other].tag)
        return related


def default_tree(
    corpus: Corpus, min_count: int = 1, key: Callable[[str], str] = tag_key
) -> Taxonomy:
    """Spellings with the same `key` are one tag, and `min_count` applies to them together."""
    corpus, spellings = _merged(corpus, min_count, key)
    if not spellings:
        return Taxonomy([], csr_array((0, 0)))
    present = pattern(corpus.vectors())
    counts = row_sizes(present).tolist()
    phrases = [Phrase.of(group) for group in spellings]
    filing = np.array([is_filing_tag(name) for name in corpus.names])
    dated = np.array([is_date(name) for name in corpus.names])
    # An abbreviation lends its uses to its long form, and ends up as a leaf under it.
    meaning = long_forms(phrases, present)
    short = (meaning != np.arange(len(meaning))) & ~filing[meaning]
    usage = Usage.of(corpus.renamed(corpus.names, meaning), ignored=filing)

    childless = filing | dated | short | usage.private | indiscriminate(usage.present)
    evidence = weigh(usage, read_names(phrases, counts, meaning.tolist()), childless)
    parents = np.select([filing, short], [ROOT, meaning], place(evidence)).tolist()
    placed = zip(spellings, parents, counts, strict=True)
    records = [
        TagRecord(name, None if parent == ROOT else corpus.names[parent], aliases, count)
        for (name, *aliases), parent, count in placed
    ]
    return Taxonomy(records, evidence.companions)


def _merged(
    corpus: Corpus, min_count: int, key: Callable[[str], str]
) -> tuple[Corpus, list[list[str]]]:
    """The corpus with one tag for each key, and each tag's spellings, the most used first."""
    by_key = defaultdict(list)
    for tag in np.argsort(-np.bincount(corpus.tags), kind="stable").tolist():
        by_key[key(corpus.names[tag])].append(tag)
    groups = list(by_key.values())
    group_of = np.empty(len(corpus.names), np.int32)
    for number, group in enumerate(groups):
        group_of[group] = number
    kept = row_sizes(corpus.renamed(list(by_key), group_of).vectors()) >= min_count
    spellings = [[corpus.names[tag] for tag in groups[number]] for number in np.flatnonzero(kept)]
    new_ids = np.where(kept, np.cumsum(kept) - 1, -1)[group_of]
    return corpus.renamed([group[0] for group in spellings], new_ids), spellings
