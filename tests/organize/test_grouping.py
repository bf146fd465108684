import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkgrove.organize.grouping import group, regions
from inkgrove.organize.grouping.levels import arrange
from inkgrove.organize.rows import Rows
from inkgrove.organize.tree import MAX_DEPTH, MAX_WIDTH, Node
from inkgrove.records import Bookmark
from tests.organize.samples import PAGES, groups, leaf_groups, library, page, thirty, top_groups


def assert_flat(root, topics):
    assert top_groups(root) == leaf_groups(root) == groups(topics)


def assert_within_limits(root, count, depth=MAX_DEPTH):
    folders = list(root.walk())[1:]
    assert sorted(root.all_members()) == list(range(count))
    assert max(len(path) for path, _ in root.walk_paths()) <= depth
    assert max(len(folder.children) for folder in root.walk()) <= MAX_WIDTH
    assert len(root.members) <= 0.05 * count and count / len(folders) >= 5
    assert all(folder.members or len(folder.children) > 1 for folder in folders)


def blobs(count, topics, noise, seed=0):
    rng = np.random.default_rng(seed)
    labels = rng.integers(topics, size=count)
    points = rng.normal(size=(topics, 64))[labels] + noise * rng.normal(size=(count, 64))
    return Rows.of(points.astype(np.float32)).unit(), labels.tolist()


@pytest.mark.parametrize("language", PAGES)
def test_twelve_pages_on_three_topics_give_three_folders(organize, language):
    bookmarks, topics = library(language)
    assert_flat(organize(bookmarks), topics)


def test_thirty_pages_on_three_topics_give_three_folders(organize):
    bookmarks, topics = thirty()
    assert_flat(organize(bookmarks), topics)


@pytest.mark.parametrize("languages", [("en", "zh"), ("en", "de", "ja"), tuple(PAGES)])
def test_a_mixed_library_is_grouped_by_topic_and_not_by_language(with_model, languages):
    bookmarks, topics = library(*languages)
    assert top_groups(with_model(bookmarks)) == groups(topics)


def test_the_highlight_decides_on_a_page_about_several_topics(organize):
    bookmarks, topics = thirty()
    football = " ".join(bookmark.highlights[0].exact for bookmark in bookmarks[8:12])
    bookmarks += [
        page("Weekend reading", "Knead the dough well before you bake it", text=football * 3),
        page("Weekend reading", "A comet is visible by telescope", text=football * 3),
    ]
    assert_flat(organize(bookmarks), [*topics, "baking", "sky"])


def test_the_pages_text_files_a_bookmark_that_has_nothing_else(organize):
    bookmarks, topics = thirty()
    bookmarks.append(page("Untitled", text="Mix flour and yeast into a dough and bake the bread."))
    assert_flat(organize(bookmarks), [*topics, "baking"])


def test_row_order_changes_nothing(organize):
    bookmarks, _ = library(*PAGES)
    bookmarks += [Bookmark(url=bookmarks[0].url, title="Another page at the same address")]
    shuffled = random.Random(0).sample(bookmarks, len(bookmarks))

    def places(rows):
        return {(rows[i].url, rows[i].title): path for i, path in organize(rows).paths().items()}

    assert places(shuffled) == places(bookmarks)


def test_no_bookmarks_give_no_folders(organize):
    assert organize([]).children == []


@pytest.mark.parametrize(("chosen", "topics"), [([4], "a"), ([4, 5], "aa"), ([0, 9], "ab")])
def test_the_first_bookmarks_are_filed_by_topic(organize, chosen, topics):
    bookmarks, _ = library("en")
    assert_flat(organize([bookmarks[index] for index in chosen]), topics)


def test_five_bookmarks_on_two_topics_give_two_folders(organize):
    bookmarks, _ = library("en")
    assert_flat(organize([bookmarks[index] for index in (0, 1, 4, 5, 6)]), "aabbb")


@pytest.mark.parametrize("count", [2, 7, 40, 300])
@pytest.mark.parametrize("title", ["How tides work", ""])
def test_identical_bookmarks_share_one_folder(organize, count, title):
    root = organize([Bookmark(url=f"urn:{number}", title=title) for number in range(count)])
    assert_flat(root, "a" * count)


@settings(max_examples=30)
@given(st.integers(20, 500), st.integers(1, 200), st.sampled_from([0, 0.5, 2]), st.integers(1, 5))
def test_every_tree_keeps_the_limits(count, topics, noise, depth):
    rows, _ = blobs(count, topics, noise)
    assert_within_limits(group(rows, depth), count, depth)


def test_pages_with_nothing_in_common_keep_the_limits():
    assert_within_limits(group(Rows.of(np.eye(60, dtype=np.float32))), 60)


def test_leaves_that_form_one_long_chain_still_fit():
    # Each centre is a little further from all the earlier ones than they are from each other.
    shared = np.linspace(0.95, 0.1, 400)
    centres = np.column_stack([shared, np.diag(np.sqrt(1 - shared**2))])
    leaves = [Node(members=list(range(10 * leaf, 10 * leaf + 10))) for leaf in range(400)]
    assert_within_limits(Node(children=arrange(leaves, Rows.of(centres), 3)), 4000, 3)


def test_a_library_divided_into_regions_still_finds_its_topics(monkeypatch):
    monkeypatch.setattr(regions, "LARGEST_WHOLE", 500)
    monkeypatch.setattr(regions, "REGION_SIZE", 200)
    rows, labels = blobs(1000, 20, 0.5)
    assert len(regions.divide(rows)) > 2
    root = group(rows)
    assert_within_limits(root, 1000)
    assert len(leaf_groups(root) & groups(labels)) >= 18


def test_a_parent_of_two_small_folders_is_left_out_where_its_level_has_room():
    def tops(families, size=3):
        own = np.eye(sum(families) + len(families))
        shared = own[sum(families) :].repeat(families, axis=0)
        centres = Rows.of(own[: sum(families)] + 2 * shared).unit()
        leaves = [Node(members=list(range(size))) for _ in shared]
        return sorted(len(top.children) for top in arrange(leaves, centres, 5))

    assert tops([3, 3, 2]) == [0, 0, 3, 3]
    assert tops([3, 3, 2], size=20) == [2, 3, 3]
    assert tops([3, 3, 3, 3, 3, 2]) == [2, 3, 3, 3, 3, 3]
