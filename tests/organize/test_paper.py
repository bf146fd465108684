"""The example below was worked out on paper, from the definitions.

    A  cats chase mice           cat chase mice        A.B = 2/3
    B  the cat chased birds      cat chase bird        A.C = B.C = 1/sqrt(6)
    C  sleeping cats             cat sleep             C.D = 1/2
    D  sleep and dreams          sleep dream           all other cosines are 0
    E  tax                       tax

Every linkage merges AB at distance 1/3, then CD at 1/2. AB and CD are 1 - 1/sqrt(6) apart by
single link, 1 - (2/sqrt(6))/4 on average and 1 by complete link, and share no stem.
"""

from math import sqrt

import pytest

from inkgrove.errors import TooLargeError
from inkgrove.organize import LINKAGES, evaluation, paper
from tests.organize.samples import library, page

TEXTS = ["Cats chase mice", "The cat chased birds", "Sleeping cats", "Sleep and dreams", "Tax"]
PAGES = [page("A title that counts for nothing", text) for text in TEXTS]
COUNTS = [paper.stem_counts(text) for text in TEXTS]


def paths(bookmarks, linkage="average"):
    found = paper.paper_tree(bookmarks, linkage).paths()
    return [found[index] for index in range(len(bookmarks))]


def test_stop_words_go_and_the_rest_are_porter_stems():
    assert paper.stem_counts("The cat chased the other cats") == {"cat": 2, "chase": 1}


@pytest.mark.parametrize(
    ("linkage", "third"),
    [("single", 1 - 1 / sqrt(6)), ("average", 1 - 1 / (2 * sqrt(6))), ("complete", 1)],
)
def test_merges_are_those_of_the_worked_example(linkage, third):
    merges = paper.cluster(COUNTS, linkage)
    assert merges[:2, :2].tolist() == [[0, 1], [2, 3]]
    assert merges[:, 2] == pytest.approx([1 / 3, 1 / 2, third, 1])


@pytest.mark.parametrize("linkage", LINKAGES)
def test_classes_are_named_by_shared_words_and_stop_when_there_is_none(linkage):
    first, second, third, fourth, last = paths(PAGES, linkage)
    assert first == second and paper.stem_counts(*first) == {"cat": 1, "chase": 1}
    assert third == fourth and paper.stem_counts(*third) == {"sleep": 1}
    assert last == ()


def test_a_class_that_shares_more_words_is_a_subfolder():
    pages = [page("", text) for text in ("red wine list", "red wine glass", "white wine")]
    assert paths(pages) == [("wine", "red wine"), ("wine", "red wine"), ("wine",)]


def test_a_title_stands_in_for_missing_highlights():
    assert paths([page("Spring tides"), page("Neap tides")]) == [("tides",), ("tides",)]


@pytest.mark.parametrize("linkage", LINKAGES)
def test_row_order_changes_nothing(linkage):
    pages, _ = library("en", "de")
    assert paths(pages, linkage) == paths(pages[::-1], linkage)[::-1]


@pytest.mark.parametrize("linkage", LINKAGES)
@pytest.mark.parametrize("count", [0, 1, 3])
def test_pages_without_words_stay_unfiled(linkage, count):
    assert paths([page("the")] * count, linkage) == [()] * count


def test_too_many_pages_for_a_table_of_distances_are_refused():
    with pytest.raises(TooLargeError, match="at most 10,000"):
        paper.cluster(COUNTS * 2001, "single")


def test_quality_counts_right_pairs_less_wrong_pairs_at_each_merge():
    # AB is right (+1), CD wrong (-1), then AC and BC right, AD and BD wrong, then four wrong.
    folders = ["cats", "cats", "cats", "sleep", "tax"]
    merges = paper.cluster(COUNTS, "average")
    assert evaluation.quality_by_merge(merges, folders) == [0, 1, 0, 0, -4]
    assert evaluation.tree_quality(paper.paper_tree(PAGES), folders) == (0, 3)
    assert evaluation.perfect_quality(folders) == 3
