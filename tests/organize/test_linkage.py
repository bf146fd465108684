import subprocess
import sys
import tracemalloc
from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from scipy.cluster.hierarchy import is_monotonic, is_valid_linkage
from scipy.cluster.hierarchy import linkage as scipy_linkage

from inkgrove.errors import InkgroveError
from inkgrove.organize import average_linkage, linkage
from inkgrove.organize.rows import Rows

FORMS = {
    "dense": lambda rows: rows,
    "sparse": sparse.csr_array,
    "sparse matrix": sparse.coo_matrix,
    "both": lambda rows: Rows(rows[:, :1], sparse.csr_array(rows[:, 1:])),
}
forms = st.sampled_from(list(FORMS))
# Small tables make small inputs take the path that large ones do.
table_sizes = st.sampled_from([1, 7, linkage.TABLE_SIZE])


def unit(rows):
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-300)


def random_rows(count, width, seed=0):
    return unit(np.random.default_rng(seed).normal(size=(count, width)))


def clustered(rows, form="dense", table_size=linkage.TABLE_SIZE):
    with mock.patch.object(linkage, "TABLE_SIZE", table_size):
        return average_linkage(FORMS[form](rows))


def assert_each_merge_is_a_nearest_pair(rows, merges):
    """The definition itself, which also holds where ties leave several right trees."""
    distances = 1 - rows @ rows.T
    members = {row: [row] for row in range(len(rows))}
    for number, (first, second, height, size) in enumerate(merges, len(rows)):
        apart = {
            (a, b): distances[np.ix_(members[a], members[b])].mean()
            for a in members
            for b in members
            if a < b
        }
        assert apart[first, second] == pytest.approx(height, abs=1e-9)
        assert height == pytest.approx(min(apart.values()), abs=1e-9)
        members[number] = members.pop(first) + members.pop(second)
        assert len(members[number]) == size


@given(st.integers(2, 80), st.integers(2, 20), st.integers(0, 2**32), forms, table_sizes)
def test_the_tree_is_scipys(count, width, seed, form, table_size):
    rows = random_rows(count, width, seed)
    expected = scipy_linkage(rows, "average", "cosine")
    np.testing.assert_allclose(clustered(rows, form, table_size), expected, rtol=0, atol=1e-12)


@given(st.lists(st.tuples(*[st.integers(-1, 1)] * 3), min_size=2, max_size=14), forms, table_sizes)
def test_duplicates_ties_and_empty_rows_give_a_right_tree(points, form, table_size):
    rows = unit(np.array(points, float))
    merges = clustered(rows, form, table_size)
    assert is_valid_linkage(merges) and is_monotonic(merges)
    assert_each_merge_is_a_nearest_pair(rows, merges)


def test_the_tree_is_scipys_above_the_size_of_the_table():
    rng = np.random.default_rng(1)
    rows = unit(
        rng.normal(size=(40, 48))[rng.integers(40, size=3000)] + rng.normal(size=(3000, 48))
    )
    expected = scipy_linkage(rows, "average", "cosine")
    np.testing.assert_allclose(average_linkage(rows), expected, rtol=0, atol=1e-12)


def test_clumps_of_copies_among_other_rows_give_scipys_heights():
    rows = random_rows(900, 12)
    rows[:600] = rows[np.random.default_rng(2).integers(8, size=600)]
    expected = scipy_linkage(rows, "average", "cosine")
    np.testing.assert_allclose(clustered(rows, table_size=7)[:, 2], expected[:, 2], atol=1e-12)


def test_differences_too_fine_for_single_precision_are_seen():
    rows = unit(1 + 1e-4 * random_rows(60, 6))
    expected = scipy_linkage(rows, "average", "cosine")
    np.testing.assert_array_equal(clustered(rows, table_size=1)[:, :2], expected[:, :2])


@pytest.mark.parametrize("rows", [np.tile(random_rows(1, 8), (3000, 1)), sparse.eye_array(3000)])
def test_rows_that_all_tie_merge_in_few_rounds(rows):
    with mock.patch.object(
        linkage.Means, "merge", autospec=True, side_effect=linkage.Means.merge
    ) as merge:
        merges = average_linkage(rows)
    assert is_valid_linkage(merges) and np.ptp(merges[:, 2]) < 1e-12
    assert merge.call_count < 5


@given(st.integers(30, 120), st.integers(2, 20), st.integers(0, 2**32), forms, st.booleans())
def test_the_chain_gives_scipys_heights(count, width, seed, form, copies):
    rows = np.repeat(random_rows(count, width, seed), 1 + copies, axis=0)
    with (
        mock.patch.object(linkage, "STALLED", 0),
        mock.patch.object(linkage.Links, "pairs", return_value=None),
    ):
        merges = clustered(rows, form, table_size=7)
    assert is_valid_linkage(merges)
    expected = scipy_linkage(rows, "average", "cosine")
    np.testing.assert_allclose(merges[:, 2], expected[:, 2], rtol=0, atol=1e-12)
    assert copies or (merges[:, :2] == expected[:, :2]).all()


def test_a_hub_that_is_equally_near_to_all_takes_one_search():
    # Each row but the first has a direction of its own beside the shared one.
    shared = np.array([1] + [0.6] * 1499)
    rows = sparse.hstack([shared[:, None], sparse.diags_array(np.sqrt(1 - shared**2))])
    with mock.patch.object(linkage, "Links", wraps=linkage.Links) as searches:
        merges = average_linkage(rows)
    assert searches.call_count == 1
    assert merges[:, 3].tolist() == list(range(2, 1501))


def test_memory_grows_linearly():
    def peak(count):
        rows = random_rows(count, 16)
        tracemalloc.start()
        clustered(rows, table_size=64)
        used = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return used

    assert peak(8000) < 5 * peak(2000)


@pytest.mark.parametrize("count", [0, 1])
def test_fewer_than_two_rows_need_no_merge(count):
    assert average_linkage(np.ones((count, 1))).shape == (0, 4)


def test_the_input_is_left_as_it_was():
    rows = random_rows(30, 5)
    before = rows.copy()
    clustered(rows, table_size=1)
    np.testing.assert_array_equal(rows, before)


@pytest.mark.parametrize("rows", [[[1, 0], [np.nan, 0]], [1.0, 0.0], [[3, 4], [0, 1]]])
def test_what_is_not_a_matrix_of_unit_rows_is_refused(rows):
    with pytest.raises(InkgroveError, match="rows of unit length"):
        average_linkage(np.array(rows))


def test_importing_the_packages_loads_nothing_heavy():
    code = "import sys, inkgrove.organize.encoder; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
