"""How well a library's tree holds up as it grows, on the shared collections.

    python -m tests.benchmarks.growth [--stems] [--only MEASURE]... [COLLECTION]...

Everything goes through the real library and organizer. Pages arrive in a seeded random order.
"""

import argparse
import os
import random
import sys
import tempfile
from collections import Counter
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from statistics import mean

from inkgrove.addresses import page_key
from inkgrove.home import Home
from inkgrove.library import reading, saving
from inkgrove.library.database import connect, transaction
from inkgrove.library.organizer import organize_now
from inkgrove.validation import bookmark_from
from tests.support import SHARED

sys.path.insert(0, str(SHARED / "tools"))
import score_folders

COLLECTIONS = SHARED / "data" / "collections"
QUALITY = ("ami", "match", "named")


class Library:
    def __init__(self, home, db):
        self.home, self.db = home, db

    def add(self, rows, keep_folders=False):
        records = [bookmark_from(row if keep_folders else row | {"folder": []}) for row in rows]
        with transaction(self.db):
            saving.save_many(self.db, records, keep_folders)
        organize_now(self.home)
        return self.paths()

    def paths(self):
        return {page.url: tuple(page.folder) for page in reading.records(self.db)}


@contextmanager
def library():
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        with closing(connect(home.database)) as db:
            yield Library(home, db)


@cache
def collection(name):
    found = score_folders.read(COLLECTIONS / f"{name}.jsonl.gz")
    rows = list({page_key(row["url"]): row for row in found}.values())
    random.Random(1).shuffle(rows)
    return rows


def score(name, paths):
    rows = collection(name)
    return score_folders.score([tuple(r["folder"]) for r in rows], [paths[r["url"]] for r in rows])


def changed(before, after):
    return mean(after[url] != path for url, path in before.items())


@cache
def at_once(name):
    with library() as whole:
        return score(name, whole.add(collection(name)))


def against_once(name, paths):
    grown = score(name, paths)
    return grown | {f"{figure} at once": at_once(name)[figure] for figure in QUALITY}


def grow(name, ends):
    """Adds the collection up to each end in turn, and gives the paths after each."""
    rows, history = collection(name), []
    with library() as growing:
        for start, end in zip([0, *ends], ends, strict=False):
            history.append(growing.add(rows[start:end]))
    return history


def twenty_steps(name):
    """Built up in 20 equal steps and then the last 1%, which `changed` so many paths."""
    size = len(collection(name))
    most = size * 100 // 101
    history = grow(name, [*(most * step // 20 for step in range(1, 21)), size])
    return against_once(name, history[-1]) | {"changed": changed(*history[-2:])}


def one_percent(name):
    """The share of paths that change when 1% more is added to a library organized at once."""
    size = len(collection(name))
    return {"changed": changed(*grow(name, [size * 100 // 101, size]))}


def page_by_page(name):
    """Built from nothing, a page at a time, or 0.5% at a time once that is more.

    `changed` is for each 1% of growth in the second half: the mean, and the worst.
    """
    size, ends = len(collection(name)), [1]
    while ends[-1] < size:
        ends.append(min(size, ends[-1] + max(1, ends[-1] // 200)))
    history = grow(name, ends)
    shares = [
        changed(before, [later for later in history if len(later) <= 1.01 * len(before)][-1])
        for before in history
        if size / 2 <= len(before) <= size / 1.01
    ]
    return against_once(name, history[-1]) | {
        "changed": mean(shares),
        "within 2%": mean(share <= 0.02 for share in shares),
        "worst": max(shares),
    }


def big_import(name):
    """A library of 20 pages takes in all the rest."""
    return against_once(name, grow(name, [20, len(collection(name))])[-1])


def owners_folders(name):
    """Four fifths are pinned in the owner's folders. The share of the rest that joins them."""
    rows = collection(name)
    cut = len(rows) * 4 // 5
    with library() as pinned:
        pinned.add(rows[:cut], keep_folders=True)
        paths = pinned.add(rows[cut:])
    right = [list(paths[r["url"]][: len(r["folder"])]) == r["folder"] for r in rows[cut:]]
    return {"right": mean(right), "unfiled": mean(not path for path in paths.values())}


def new_interest(name):
    """Ten pages of another collection's largest folder arrive one by one.

    `together` is the share of them in their commonest folder or under it, if no old page is there.
    """
    other = collection("linux-audio" if name != "linux-audio" else "eng-management")
    ((folder, _),) = Counter(tuple(row["folder"]) for row in other).most_common(1)
    new = [row for row in other if tuple(row["folder"]) == folder][:10]
    with library() as growing:
        before = growing.add(collection(name))
        for row in new:
            after = growing.add([row])
    old = {after[url][:end] for url in before for end in range(len(after[url]) + 1)}
    places = [after[row["url"]] for row in new if row["url"] not in before]
    own = Counter(path[:end] for path in places for end in range(1, len(path) + 1))
    together = max((count for path, count in own.items() if path not in old), default=0)
    return {"together": together / len(places), "changed": changed(before, after)}


MEASURES = (twenty_steps, one_percent, page_by_page, big_import, owners_folders, new_interest)


def line(label, figures):
    print(f"  {label:22}" + "  ".join(f"{key} {value:.3g}" for key, value in figures.items()))
    sys.stdout.flush()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collections", nargs="*")
    parser.add_argument("--stems", action="store_true", help="as if there were no model")
    parser.add_argument("--only", action="append", choices=[each.__name__ for each in MEASURES])
    options = parser.parse_args()
    everything = sorted(path.name.split(".")[0] for path in COLLECTIONS.glob("*.jsonl.gz"))
    with tempfile.TemporaryDirectory() as no_models:
        if options.stems:
            os.environ.update(INKGROVE_OFFLINE="1", HF_HUB_CACHE=no_models)
        for measure in MEASURES:
            if options.only and measure.__name__ not in options.only:
                continue
            print(f"{measure.__name__}: {measure.__doc__.splitlines()[0]}")
            results = []
            for name in options.collections or everything:
                results.append(measure(name))
                line(name, results[-1])
            means = {key: mean(result[key] for result in results) for key in results[0]}
            line("mean", means)
            if "ami" in means:
                line("kept", {key: means[key] / means[f"{key} at once"] for key in QUALITY})


if __name__ == "__main__":
    main()
