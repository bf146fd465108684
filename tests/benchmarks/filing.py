"""How quickly a real server files, searches by meaning, and saves while it reorganizes.

    python -m tests.benchmarks.filing [--size N] [--keep FOLDER]

The library is the first N rows of the shared pool. With --keep it is built once and copied.
"""

import argparse
import gzip
import json
import shutil
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from urllib.parse import quote

from inkgrove.home import Home
from inkgrove.library import saving
from inkgrove.library.database import connect, transaction
from inkgrove.library.organizer import organize_now
from inkgrove.validation import bookmark_from
from tests.support import SHARED, running_server, wait_for


def pool():
    with gzip.open(SHARED / "data" / "pool-100k.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) | {"folder": []} for line in lines]


def build(home, rows):
    with closing(connect(home.database)) as db, transaction(db):
        saving.save_many(db, map(bookmark_from, rows))
    started = time.perf_counter()
    organize_now(home)
    print(f"organizing {len(rows):,} bookmarks: {time.perf_counter() - started:.0f} s")


def timed(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - started) * 1000


def report(label, times):
    p95 = sorted(times)[len(times) * 95 // 100]
    print(
        f"{label}: median {median(times):.0f} ms, p95 {p95:.0f} ms, "
        f"worst {max(times):.0f} ms, of {len(times)}",
        flush=True,
    )


def settle(api):
    wait_for(lambda: api.get("/status")["organizer"]["state"] == "idle", 3_600, 0.1)


def save_and_wait(api, row):
    api.post("/bookmarks", row)
    wait_for(lambda: api.get(f"/page?url={quote(row['url'])}")["bookmark"]["folder_id"], 600)


def cold_filing(home, arrivals):
    times = []
    for _ in range(5):
        with running_server(home) as (_, api):
            settle(api)
            time.sleep(2)  # The worker that catches up after a start has ended by now.
            times.append(timed(save_and_wait, api, next(arrivals)))
            settle(api)
    report("filed by a worker that must start first", times)


def warm_filing(api, arrivals):
    times = []
    for _ in range(31):
        times.append(timed(save_and_wait, api, next(arrivals)))
        settle(api)
    report("filed by a running worker", times[1:])


def meaning(api, rows):
    queries = [quote(" ".join(row["title"].split()[:3]) + " tools") for row in rows[:201]]
    times = [timed(api.get, f"/search?meaning=on&q={query}") for query in queries]
    print(f"first search by meaning: {times[0]:.0f} ms")
    report("search with meaning", times[1:])
    report("related pages", [timed(api.get, f"/bookmarks/{id}/related") for id in range(1, 31)])
    report("a bookmark, with why", [timed(api.get, f"/bookmarks/{id}") for id in range(1, 31)])


def reorganizing(api, rows, arrivals):
    """Highlights go on being saved, four a second, from the request until it is applied."""
    saves, filings, started = [], [], time.perf_counter()
    api.post("/reorganize")
    while (state := api.get("/reorganize")["state"]) != "applied":
        if state == "ready":
            api.post("/reorganize/apply")
        mark = {"url": rows[len(saves) % len(rows)]["url"], "highlights": [f"Mark {len(saves)}"]}
        saves.append(timed(api.post, "/bookmarks", mark))
        if len(saves) % 20 == 1:
            filings.append(timed(save_and_wait, api, next(arrivals)))
        time.sleep(0.25)
    print(f"reorganizing meanwhile: {time.perf_counter() - started:.0f} s")
    report("saving during it", saves)
    report("filed during it", filings)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=100_000)
    parser.add_argument("--keep", type=Path)
    options, rows = parser.parse_args(), pool()
    # The pool's last rows, at new addresses.
    arrivals = (row | {"url": f"https://example.org/{n}"} for n, row in enumerate(reversed(rows)))
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder) / "home")
        built = Home(options.keep) if options.keep else home
        if not built.database.exists():
            build(built, rows[: options.size])
        if built != home:
            shutil.copytree(built.path, home.path)
        cold_filing(home, arrivals)
        with running_server(home) as (_, api):
            warm_filing(api, arrivals)
            meaning(api, rows)
            reorganizing(api, rows[: options.size], arrivals)


if __name__ == "__main__":
    main()
