"""Heymann and Garcia-Molina's Algorithm 1 (2006), with the three variations that it suggests."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.sparse import csr_array

from inkgrove.taxonomy.closeness import SAMPLED_SOURCES, affordable_sources, closeness
from inkgrove.taxonomy.corpus import Corpus, Ints, row_sizes
from inkgrove.taxonomy.similarity import drop_off, similar_pairs
from inkgrove.taxonomy.tree import TagRecord

# A falling threshold ends at this share of where it began.
FINAL_SHARE = 0.25


@dataclass(frozen=True)
class PaperOptions:
    # None: chosen from the drop-off in similarity.
    graph_threshold: float | None = None
    taxonomy_threshold: float | None = None
    centrality: Literal["auto", "exact", "sampled"] = "auto"
    # (a) Every earlier tag that is similar enough becomes a parent.
    several_parents: bool = False
    # (b) A tag must be similar enough to its parent's ancestors too.
    ancestors: bool = False
    # (c) The taxonomy's threshold falls evenly from the first tag to the last.
    falling_threshold: bool = False


@dataclass(frozen=True)
class PaperTree:
    records: list[TagRecord]
    graph_threshold: float
    taxonomy_threshold: float


def paper_tree(corpus: Corpus, min_count: int, options: PaperOptions) -> PaperTree:
    vectors = corpus.vectors()
    counts = row_sizes(vectors)
    # The most used tags come first, which is how ties in centrality are broken.
    kept = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts >= min_count)]
    if not len(kept):
        return PaperTree([], 0, 0)
    vectors = vectors[kept]
    given = (options.graph_threshold, options.taxonomy_threshold)
    for_graph, for_taxonomy = (drop_off(vectors) if value is None else value for value in given)
    thresholds = for_taxonomy * np.linspace(
        1, FINAL_SHARE if options.falling_threshold else 1, len(kept)
    )

    similar = similar_pairs(vectors, min(for_graph, thresholds[-1]))
    graph = similar > for_graph
    sources = {"exact": None, "sampled": SAMPLED_SOURCES, "auto": affordable_sources(graph)}
    order = np.argsort(-closeness(graph, sources[options.centrality]).round(12), kind="stable")
    parents = _attach(similar, order, thresholds.tolist(), options)

    names = [corpus.names[tag] for tag in kept]
    records = []
    for tag, found in parents.items():
        above = [names[parent] for parent in found]
        record = TagRecord(names[tag], above[0] if above else None, [], int(counts[kept[tag]]))
        if options.several_parents:
            record.other_parents = above[1:]
        records.append(record)
    return PaperTree(records, for_graph, for_taxonomy)


def _attach(
    similar: csr_array, order: Ints, thresholds: list[float], options: PaperOptions
) -> dict[int, list[int]]:
    """Each tag's parents, the most similar first; of equally similar ones, the most general."""
    rank = np.argsort(order)
    bounds = similar.indptr.tolist()
    parents: dict[int, list[int]] = {}
    for place, (tag, threshold) in enumerate(zip(order.tolist(), thresholds, strict=True)):
        row = slice(bounds[tag], bounds[tag + 1])
        ranks, cosines = rank[similar.indices[row]], similar.data[row]
        fits = (ranks < place) & (cosines > threshold)
        ranks, cosines = ranks[fits], cosines[fits]
        found = order[ranks[np.lexsort((ranks, -cosines))]].tolist()
        if options.ancestors:
            # Most general first, so that a candidate's own parent has been judged before it.
            whole_line: set[int] = set()
            for candidate in order[np.sort(ranks)].tolist():
                if not parents[candidate] or parents[candidate][0] in whole_line:
                    whole_line.add(candidate)
            found = [candidate for candidate in found if candidate in whole_line]
        parents[tag] = found if options.several_parents else found[:1]
    return parents
