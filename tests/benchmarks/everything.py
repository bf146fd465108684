"""Times every feature through each interface that users call, at several sizes of library.

    python -m tests.benchmarks.everything [--rows FILE] [--sizes N...] [--seed N] [--keep FOLDER]

FILE holds bookmark records as JSONL, plain or gzipped. Each run draws its libraries, new pages and
queries from it by a fresh seed, so that no figure comes from rows that were tuned to; --seed
repeats a run. Needs Linux, for the memory figures.
"""

import argparse
import gzip
import json
import random
import re
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from inkgrove.home import Home
from inkgrove.library.database import connect
from tests.benchmarks import measuring
from tests.benchmarks.measuring import percentile, run_process, seconds
from tests.support import INKGROVE, SHARED, environment, running_server, wait_for

CALLS = 200
# So many rows are saved as new pages and highlights while timing.
NEWCOMERS = 2_000
# Its words find next to nothing, so that meaning has to answer.
UNSEEN = "mending bicycles"


class Bench:
    def __init__(self, folder, rows, newcomers, dice):
        self.folder, self.rows, self.newcomers, self.dice = folder, rows, iter(newcomers), dice
        self.home = Home(folder / "home")
        self.figures, self.peak = {}, 0

    def note(self, name, figure):
        self.figures[name] = figure
        print(f"{len(self.rows):>7,}  {name}: {figure}", file=sys.stderr, flush=True)

    def command(self, name, *arguments, repeats=1, home=None):
        run = run_process([*INKGROVE, *arguments], environment(home or self.home), repeats)
        self.note(f"CLI: {name}", f"{run.seconds:.2f} s, {run.megabytes:.0f} MB")

    def calls(self, name, call, inputs):
        self.note(
            f"HTTP: {name}", f"{percentile([seconds(call, x) for x in inputs]) * 1000:.1f} ms"
        )

    def queries(self):
        """One to three words of a saved page, the last often half typed."""
        while True:
            row = self.dice.choice(self.rows)
            words = re.findall(r"\w+", " ".join([row["title"], *row["highlights"]])) or ["page"]
            start = self.dice.randrange(len(words))
            typed = " ".join(words[start : start + self.dice.randint(1, 3)])
            yield typed[: -self.dice.randint(1, 3)] if len(typed) > 4 and start % 2 else typed

    def command_line(self, kept):
        file, backup = self.folder / "rows.jsonl", self.folder / "backup"
        file.write_text("\n".join(map(json.dumps, self.rows)), encoding="utf-8")
        spare = Home(self.folder / "spare")
        self.command("--help", "--help", repeats=5)
        self.command("import --no-organize", "import", "--no-organize", file, home=spare)
        if kept and kept.exists():
            shutil.copytree(kept, self.home.path)
        else:
            self.command("import, organized", "import", file)
            if kept:
                shutil.copytree(self.home.path, kept)
        words = next(self.queries())
        self.command("search by words", "search", words, "--meaning", "off", repeats=5)
        self.command("search with meaning", "search", UNSEEN, "--meaning", "on", repeats=3)
        self.command("tree", "tree", repeats=3)
        self.command("taxonomy", "taxonomy")
        for form in ("html", "jsonl", "markdown", "csv", "annotations"):
            self.command(f"export {form}", "export", "--format", form)
        self.command("backup", "backup", backup)
        self.command("restore", "restore", backup, home=spare)
        self.command("doctor", "doctor", home=self.paired())

    def paired(self):
        run_process([*INKGROVE, "extension"], environment(self.home))
        return self.home

    def server(self):
        began = time.perf_counter()
        with running_server(self.home) as (process, api):
            self.note("Server: answers after", f"{time.perf_counter() - began:.2f} s")
            self.reading(api)
            self.idle(process.pid)
            self.filing(api)
            self.searching(api)
            self.screens(api)
            self.calls("saving a highlight", self.save_highlight, [api] * CALLS)
            settle(api)
            self.reorganizing(api, process.pid)
            self.note("Server: largest process at its peak", f"{self.peak:.0f} MB")

    def reading(self, api):
        def listed(folders):
            return [id for folder in folders for id in (folder["id"], *listed(folder["folders"]))]

        folders = self.dice.choices(listed(api.get("/tree")["folders"]), k=CALLS)
        urls = [row["url"] for row in self.dice.choices(self.rows, k=CALLS)]
        ids = [api.get("/page?url=" + quote(url))["bookmark"]["id"] for url in urls]
        top = self.dice.choices(api.get("/tree?depth=1")["folders"], k=20)
        for name, paths in {
            "a page's highlights": [f"/page?url={quote(url)}" for url in urls],
            "one level of the tree": [f"/tree?depth=1&parent={id}" for id in folders],
            "the whole tree": ["/tree"] * 20,
            "a folder's bookmarks": [f"/bookmarks?folder={id}&deep=1" for id in folders],
            "a top folder's bookmarks": [f"/bookmarks?folder={f['id']}&deep=1" for f in top],
            "a bookmark, with why": [f"/bookmarks/{id}" for id in ids],
            "all highlights": ["/highlights"] * 20,
            "finding a folder": [f"/folders?q={letter}" for letter in "abcdefghijklmnopqrst"],
            "tags": ["/tags?depth=1"] * 20,
            "tag suggestions": [f"/tag-suggestions?url={quote(url)}" for url in urls[:40]],
            "status": ["/status"] * 40,
        }.items():
            self.calls(name, lambda path: api.send("GET", path), paths)

    def idle(self, pid):
        wait_for(lambda: measuring.family(pid) == [pid], 600, pause=0.5)
        before = measuring.cpu_seconds(pid)
        time.sleep(10)
        used = measuring.cpu_seconds(pid) - before
        self.note(
            "Server: idle for 10 s", f"{used:.2f} s of CPU, {measuring.megabytes(pid):.0f} MB"
        )

    def file_one(self, api):
        page = next(self.newcomers)
        began, id = time.perf_counter(), api.post("/bookmarks", page)["id"]
        # The queue is asked, because a page may rightly stay unfiled.
        with closing(connect(self.home.database)) as db:
            queued = "SELECT 1 FROM pending WHERE bookmark_id = ?"
            wait_for(lambda: not db.execute(queued, (id,)).fetchall(), pause=0.01)
        return time.perf_counter() - began

    def filing(self, api):
        self.note("A new bookmark is filed, organizer asleep", f"{self.file_one(api):.2f} s")
        times = [self.file_one(api) for _ in range(20)]
        self.note("A new bookmark is filed, organizer awake", f"{percentile(times, 0.9):.2f} s")
        settle(api)

    def searching(self, api):
        def search(meaning):
            return lambda typed: api.get(f"/search?meaning={meaning}&q={quote(typed)}")

        typed = self.queries()
        self.calls("search by words", search("off"), [next(typed) for _ in range(2 * CALLS)])
        self.calls("first search with meaning", search("on"), [UNSEEN])
        self.calls("search with meaning", search("on"), [next(typed) for _ in range(2 * CALLS)])
        ids = [hit["id"] for hit in api.get("/bookmarks")["bookmarks"]]
        self.calls("related pages", lambda id: api.get(f"/bookmarks/{id}/related"), ids)

    def screens(self, api):
        from tests.benchmarks.screens import time_screens

        for name, milliseconds in time_screens(self.home).items():
            self.note(name, f"{milliseconds:.0f} ms")

    def save_highlight(self, api):
        marks = next(self.newcomers)["highlights"]
        api.post("/bookmarks", {"url": self.dice.choice(self.rows)["url"], "highlights": marks})

    def reorganizing(self, api, pid):
        """Until it is applied, highlights go on being saved, and now and then a new page."""
        began, saves, filings = time.perf_counter(), [], []
        for step, end in (("/reorganize", "ready"), ("/reorganize/apply", "applied")):
            api.post(step)
            while api.get("/reorganize")["state"] != end:
                saves.append(seconds(self.save_highlight, api))
                if len(saves) % 20 == 1:
                    filings.append(self.file_one(api))
                self.peak = max(self.peak, measuring.largest_peak(pid))
                time.sleep(0.05 if len(self.rows) < 10_000 else 0.25)
        self.note("HTTP: reorganize, previewed and applied", f"{time.perf_counter() - began:.1f} s")
        usual, worst = percentile(saves) * 1000, max(saves) * 1000
        self.note("HTTP: saving a highlight meanwhile", f"{usual:.1f} ms; worst {worst:.0f} ms")
        usual, worst = percentile(filings, 0.5), max(filings)
        self.note("A new bookmark is filed meanwhile", f"median {usual:.2f} s; worst {worst:.2f} s")
        self.note("A new bookmark is filed just after", f"{self.file_one(api):.2f} s")


def settle(api):
    wait_for(lambda: api.get("/status")["organizer"]["state"] == "idle", 900, pause=0.2)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=Path, default=SHARED / "data" / "pool-100k.jsonl.gz")
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 5_000, 100_000])
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--keep", type=Path, help="keep the libraries here, for runs with one seed")
    options = parser.parse_args()

    with (gzip.open if options.rows.suffix == ".gz" else open)(options.rows, "rb") as lines:
        rows = [json.loads(line) for line in lines]
    print(f"Seed: {options.seed}", file=sys.stderr)
    dice = random.Random(options.seed)
    dice.shuffle(rows)
    # Changed a little, so that they are new even to a library that holds every row.
    newcomers = [
        {"url": f"https://new.test/{n}", "highlights": [f"{row['title']}: {n}", *row["highlights"]]}
        for n, row in enumerate(rows[-NEWCOMERS:])
    ]
    table = defaultdict(list)
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as scratch:
            bench = Bench(Path(scratch), rows[:size], newcomers, dice)
            bench.command_line(options.keep and options.keep / f"{options.seed}-{size}")
            bench.server()
        for name, figure in bench.figures.items():
            table[name].append(figure)

    print("| What |", " | ".join(f"{size:,}" for size in options.sizes), "|")
    print("|---" * (len(options.sizes) + 1) + "|")
    for name, figures in table.items():
        print(f"| {name} |", " | ".join(figures), "|")


if __name__ == "__main__":
    main()
