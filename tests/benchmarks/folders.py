"""How well the folders agree with those that people made.

    python -m tests.benchmarks.folders [collections | lists | regions]

collections  The 15 collections, by the default method, stems alone and the paper's method.
lists        The same for single lists of the pool, with their sections as the answer.
regions      What dividing a large library into regions costs, on 20,000 rows of the pool.
"""

import runpy
import sys
from collections import Counter, defaultdict
from statistics import mean
from unittest import mock

import msgspec

from inkgrove import formats
from inkgrove.organize import encoder
from inkgrove.organize.grouping import regions
from inkgrove.organize.paper import paper_tree
from inkgrove.organize.pipeline import build_tree
from inkgrove.organize.vectors import Texts, encode
from tests.support import SHARED

POOL = SHARED / "data" / "pool-100k.jsonl.gz"
WORST = {"depth": max, "widest": max, "per_folder": min, "unfiled": max}


def encoded(bookmarks):
    texts = [Texts.of(bookmark) for bookmark in bookmarks]
    model = encoder.load(encoder.choose_model([each.own for each in texts]))
    return encode(texts, model), model


METHODS = {
    "default": lambda bookmarks: build_tree(bookmarks, *encoded(bookmarks)),
    "stems alone": lambda bookmarks: build_tree(bookmarks, None, None),
    "paper": paper_tree,
}


def scored(bookmarks, method):
    score = runpy.run_path(str(SHARED / "tools" / "score_folders.py"))["score"]
    paths = method([msgspec.structs.replace(each, folder=[]) for each in bookmarks]).paths()
    return score([tuple(each.folder) for each in bookmarks], [paths[i] for i in sorted(paths)])


def show(label, figures):
    print(f"{label:36}", *(f"{key} {value:.3g}" for key, value in figures.items()), flush=True)


def collections():
    for file in sorted((SHARED / "data" / "collections").glob("*.jsonl.gz")):
        yield file.name.partition(".")[0], formats.read_file(file).bookmarks


def lists():
    """Those with 200 or more links in 8 or more sections, none of which holds 30% of them."""
    found = defaultdict(list)
    for bookmark in formats.read_file(POOL).bookmarks:
        found[bookmark.folder[0]].append(bookmark)
    for name, bookmarks in sorted(found.items()):
        sizes = Counter(tuple(bookmark.folder) for bookmark in bookmarks).values()
        if len(bookmarks) >= 200 and len(sizes) >= 8 and max(sizes) < 0.3 * len(bookmarks):
            yield name, bookmarks


def compare(libraries):
    for label, method in METHODS.items():
        rows = []
        for name, bookmarks in libraries:
            rows.append(scored(bookmarks, method))
            show(f"  {name}", rows[-1])
        summary = {key: WORST.get(key, mean)(row[key] for row in rows) for key in rows[0]}
        show(f"{label}: means, worst shape", summary)


def cost_of_regions(count=20_000):
    bookmarks = formats.read_file(POOL).bookmarks[:count]
    for bookmark in bookmarks:
        del bookmark.folder[1:]
    meaning = encoded(bookmarks)
    for label, largest in (("in regions", regions.LARGEST_WHOLE), ("whole", count)):
        with mock.patch.object(regions, "LARGEST_WHOLE", largest):
            show(label, scored(bookmarks, lambda rows: build_tree(rows, *meaning)))


def main(what="collections"):
    if what == "regions":
        cost_of_regions()
    else:
        compare(list({"collections": collections, "lists": lists}[what]()))


if __name__ == "__main__":
    main(*sys.argv[1:])
