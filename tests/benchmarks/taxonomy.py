"""The tag taxonomy's quality and speed.

    python -m tests.benchmarks.taxonomy [quality] [plain] [all-tags] [rows] [library]

quality   both methods against the five gold hierarchies
plain     the paper's method on 5,000 tags, beside networkx's closeness and a Python loop
all-tags  the command on every tag of citeulike-a
rows      the command on ten million generated rows
library   refreshing and reading the tag tree of 100,000 generated bookmarks

The first three need the shared evaluation data.
"""

import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from statistics import mean

import networkx
import numpy as np

from inkgrove.formats.tagging import read_tagging
from inkgrove.library import saving, tags
from inkgrove.library.database import connect, transaction
from inkgrove.library.tags import browsing, suggesting
from inkgrove.records import Bookmark
from inkgrove.taxonomy.corpus import Corpus
from inkgrove.taxonomy.default import default_tree
from inkgrove.taxonomy.paper import PaperOptions, paper_tree
from inkgrove.taxonomy.similarity import unit_rows
from tests.benchmarks.measuring import run_process, seconds
from tests.support import INKGROVE, save
from tests.taxonomy.plain import algorithm_1
from tests.taxonomy.samples import PAPER_F1, TAGGING, parents, score, shared_corpus

CITEULIKE = TAGGING / "citeulike-a.tsv.gz"
THRESHOLD = 0.099
PAPER = PaperOptions(THRESHOLD, THRESHOLD)


def quality():
    methods = {
        "paper": lambda c: paper_tree(c, 10, PAPER),
        "default": lambda c: default_tree(c, 10),
    }
    for method, build in methods.items():
        scores = {gold: score(gold, build(shared_corpus(gold)).records) for gold in PAPER_F1}
        scores["mean"] = {key: mean(s[key] for s in scores.values()) for key in scores["lastfm"]}
        for gold, figures in scores.items():
            print(
                f"{method:8}{gold:17}", *(f"{key} {value:.3f} " for key, value in figures.items())
            )


def plain():
    with CITEULIKE.open("rb") as stream:
        rows = list(read_tagging(stream).rows)
    commonest = dict(Counter(tag for *_, tag in rows).most_common(5_000))
    corpus = Corpus.from_rows(row for row in rows if row[2] in commonest)

    began = time.perf_counter()
    fast = parents(paper_tree(corpus, 1, PAPER).records)
    fast_time = time.perf_counter() - began

    # The plain version is spared computing cosines in Python, which would flatter the fast one.
    began = time.perf_counter()
    unit = unit_rows(corpus.vectors())
    cosines = (unit @ unit.T).toarray().round(12)
    graph = networkx.from_numpy_array(np.triu(cosines > THRESHOLD, 1), edge_attr=None)
    counts = [commonest[name] for name in corpus.names]
    slow = algorithm_1(graph, cosines.item, counts, THRESHOLD)
    slow_time = time.perf_counter() - began

    name = {None: None, **dict(enumerate(corpus.names))}
    same = fast == {name[tag]: name[parent] for tag, parent in slow.items()}
    print(f"5,000 tags: {fast_time:.2f} s, plain {slow_time:.1f} s,", end=" ")
    print(f"{slow_time / fast_time:.0f}x; same tree: {same}")


def time_command(label, file):
    for method in ("default", "paper"):
        run = run_process([*INKGROVE, "taxonomy", file, "--format", "jsonl", "--method", method])
        print(f"{label}, {method}: {run.seconds:.1f} s, {run.megabytes:.0f} MB")


def all_tags():
    time_command("all tags of citeulike-a", CITEULIKE)


def generated_tags(random, count, topics):
    """Three tags for each of `count` posts: a topic of skewed popularity, its parent, and noise."""
    topic = (topics ** random.random(count)).astype(int)
    noise = (topics ** random.random(count)).astype(int)
    return np.stack([topic, topic // 8, noise], axis=1)


def rows(count=10_000_000):
    random = np.random.default_rng(0)
    objects = generated_tags(random, 500_000, 50_000)
    with tempfile.TemporaryDirectory() as folder:
        with (file := Path(folder, "rows.tsv")).open("w") as table:
            table.write("user\tobject\ttag\n")
            for _ in range(count // 100_000):
                users, items = random.integers(0, [[100_000], [len(objects)]], (2, 100_000))
                given = objects[items, random.integers(0, 3, 100_000)]
                stray = random.random(100_000) < 0.2
                given[stray] = generated_tags(random, stray.sum(), 50_000)[:, 0]
                uses = zip(users.tolist(), items.tolist(), given.tolist(), strict=True)
                table.writelines(f"user{u}\tobject{o}\ttag{t}\n" for u, o, t in uses)
        time_command(f"{count:,} rows", file)


def library(count=100_000):
    given = generated_tags(np.random.default_rng(0), count, 5_000).tolist()
    pages = [
        Bookmark(url=f"https://a.test/{n}", title=f"Page {n}", tags=[f"tag{t}" for t in set(ids)])
        for n, ids in enumerate(given)
    ]
    with tempfile.TemporaryDirectory() as folder, closing(connect(Path(folder, "db"))) as db:
        with transaction(db):
            saving.save_many(db, pages)
        pages.clear()  # A server holds no such list for the garbage collector to walk.

        def report(label, *call):
            print(f"{count:,} bookmarks, {label}: {1000 * seconds(*call):.0f} ms")

        report("first refresh", tags.refresh, db)
        save(db, "https://a.test/known", tags=["tag1"])
        report("refresh after one page", tags.refresh, db)
        save(db, "https://a.test/new", tags=["tag1", "new"])
        report("refresh after one page with a new tag", tags.refresh, db)
        report("top level with counts", browsing.listing, db, None, 1)
        report("completions and suggestions", suggesting.suggest, db, "tag1", "https://a.test/new")


PARTS = {
    part.__name__.replace("_", "-"): part for part in (quality, plain, all_tags, rows, library)
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(__doc__)
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
