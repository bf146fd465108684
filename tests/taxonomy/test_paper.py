import networkx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import spearmanr

from inkgrove.taxonomy.closeness import closeness
from inkgrove.taxonomy.corpus import Corpus
from inkgrove.taxonomy.paper import PaperOptions, paper_tree
from inkgrove.taxonomy.stats import measure
from tests.support import needs_shared
from tests.taxonomy.plain import plain_parents
from tests.taxonomy.samples import PAPER_F1, corpus_of, parents, score, shared_corpus

USES = st.tuples(st.sampled_from("uv"), st.sampled_from("0123456789"), st.sampled_from("abcdefghA"))
THRESHOLDS = st.sampled_from([0, 0.099, 0.3, 0.5, 0.8, 1])


def tree(pages, threshold, **variations):
    return paper_tree(corpus_of(pages), 1, PaperOptions(threshold, threshold, **variations)).records


@given(st.lists(USES, max_size=40), THRESHOLDS, THRESHOLDS, st.integers(1, 3))
def test_it_equals_the_line_by_line_version(rows, graph, taxonomy, min_count):
    fast = paper_tree(Corpus.from_rows(rows), min_count, PaperOptions(graph, taxonomy))
    assert parents(fast.records) == plain_parents(rows, graph, taxonomy, min_count)


@pytest.mark.parametrize("edges", [0, 100, 200, 900])
def test_exact_closeness_equals_networkx_also_in_a_graph_of_islands(edges):
    graph = networkx.gnm_random_graph(200, edges, seed=1)
    expected = list(networkx.closeness_centrality(graph).values())
    assert closeness(networkx.to_scipy_sparse_array(graph)) == pytest.approx(expected)


def test_sampled_closeness_ranks_like_the_exact_one_and_is_exact_on_small_islands():
    graph = networkx.disjoint_union(
        networkx.barabasi_albert_graph(2000, 2, seed=1), networkx.path_graph(9)
    )
    matrix = networkx.to_scipy_sparse_array(graph)
    exact, sampled = closeness(matrix), closeness(matrix, 128)
    assert not np.allclose(exact, sampled)
    assert spearmanr(exact, sampled).statistic > 0.95
    assert sampled[2000:] == pytest.approx(exact[2000:])


def test_with_several_parents_a_tag_joins_every_similar_tag():
    pages = {"bird, sea, gull": 3, "bird, owl": 4, "sea, tide": 5, "bird, sea": 1}
    (gull,) = (r for r in tree(pages, 0.3, several_parents=True) if r.tag == "gull")
    assert (gull.parent, gull.other_parents) == ("bird", ["sea"])


def test_with_ancestors_a_chain_cannot_drift_away_from_its_top():
    pages = {"sea, tide": 3, "sea, wave": 3, "sea, salt": 3, "sea, reef": 3, "salt, pepper": 2}
    assert parents(tree(pages, 0.2))["pepper"] == "salt"
    assert parents(tree(pages, 0.2, ancestors=True))["pepper"] is None


def test_a_falling_threshold_gives_late_tags_a_parent():
    pages = {"sea, tide": 8, "sea, kelp": 1}
    assert parents(tree(pages, 0.5))["kelp"] is None
    assert parents(tree(pages, 0.5, falling_threshold=True))["kelp"] == "sea"


def test_the_default_threshold_parts_related_tags_from_chance_meetings():
    pages = {f"big{i}, small{i}": 20 for i in range(8)} | {f"big{i}": 5 for i in range(8)}
    pages |= {f"big{i}, big{j}": 1 for i in range(8) for j in range(i)}
    found = parents(paper_tree(corpus_of(pages), 1, PaperOptions()).records)
    assert found == {f"big{i}": None for i in range(8)} | {f"small{i}": f"big{i}" for i in range(8)}


def test_density_and_overlap_follow_the_papers_definitions():
    rows = [("u", "1", "a"), ("v", "1", "a"), ("u", "2", "a"), ("u", "2", "b"), ("u", "3", "")]
    stats = measure(Corpus.from_rows(rows), lists_untagged=False)
    assert (stats.density, stats.overlap) == (pytest.approx(2 / 3), 0.5)
    assert stats.thin == ["fewer than 100 objects have tags"]


def test_what_the_input_cannot_show_is_unknown():
    stats = measure(corpus_of({"a, b": 100}), lists_untagged=False)
    assert (stats.density, stats.overlap, stats.thin) == (None, None, [])


@needs_shared
@pytest.mark.parametrize("gold", PAPER_F1)
def test_it_reproduces_the_published_baseline(gold):
    records = paper_tree(shared_corpus(gold), 10, PaperOptions(0.099, 0.099)).records
    assert round(score(gold, records)["f1"], 3) == PAPER_F1[gold]
