"""Times `inkgrove import --no-organize` of bookmarks HTML, beside buku, and then each export.

    python -m tests.benchmarks.importing [--rows FILE] [--buku PROGRAM] [--repeats N]

FILE holds at least 100,000 bookmark records; each one's highlight becomes its link's description.
buku's time depends on the file's shape, so there are two: one flat list, as bookmarking services
export it, and the records' own folders, as browsers do.
Install buku in an environment of its own. Its import fetches no page.
"""

import argparse
import os
import sqlite3
import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from inkgrove import formats
from inkgrove.formats.exports import EXPORTS
from inkgrove.home import Home
from inkgrove.records import Bookmark
from tests.benchmarks.measuring import run_process
from tests.support import INKGROVE, SHARED, environment

SMALL, LARGE = 10_000, 100_000


def write_links(rows, file, in_folders):
    links = [
        Bookmark(
            url=row.url,
            title=row.title,
            note=" ".join(highlight.exact for highlight in row.highlights),
            created="2021-01-01T00:00:00Z",
            folder=row.folder if in_folders else [],
        )
        for row in sorted(rows, key=lambda row: row.folder)
    ]
    with file.open("wb") as stream:
        stream.writelines(formats.chunks("html", links))


def stored(database):
    with closing(sqlite3.connect(database)) as db:
        return db.execute("SELECT count(*) FROM bookmarks").fetchone()[0]


def time_import(file, repeats):
    """The median seconds, each into an empty library, and the last of those libraries."""
    homes = [Home(file.with_name(f"{file.stem}-{number}")) for number in range(repeats)]
    command = [*INKGROVE, "import", file, "--no-organize"]
    runs = [run_process(command, environment(home)) for home in homes]
    seconds = statistics.median(run.seconds for run in runs)
    count = stored(homes[-1].database)
    print(f"inkgrove, {file.name}: {seconds:.2f} s, {runs[-1].megabytes:.0f} MB, {count:,} stored")
    return seconds, homes[-1]


def time_buku(program, file):
    data = file.with_name(f"{file.stem}-buku")
    command = [program, "--nostdin", "--tacit", "--import", file]
    run = run_process(command, os.environ | {"XDG_DATA_HOME": str(data)})
    count = stored(data / "buku" / "bookmarks.db")
    print(f"buku, {file.name}: {run.seconds:.2f} s, {run.megabytes:.0f} MB, {count:,} stored")
    return run.seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=Path, default=SHARED / "data" / "pool-100k.jsonl.gz")
    parser.add_argument("--buku", help="the buku program; without it, buku is left out")
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    rows = formats.read_file(arguments.rows).bookmarks
    with tempfile.TemporaryDirectory() as folder:
        files = {}
        for size, shape in ((SMALL, "folders"), (SMALL, "flat"), (LARGE, "flat")):
            files[size, shape] = Path(folder, f"{size}-{shape}.html")
            write_links(rows[:size], files[size, shape], shape == "folders")
        for shape in ("folders", "flat"):
            small, _ = time_import(files[SMALL, shape], arguments.repeats)
            if arguments.buku:
                ratio = time_buku(arguments.buku, files[SMALL, shape]) / small
                print(f"{shape}: {ratio:.1f} times as fast as buku (target: 20)")
        large, home = time_import(files[LARGE, "flat"], arguments.repeats)
        print(f"ten times the links take {large / small:.1f} times as long (target: at most 12)")
        for format in EXPORTS:
            run = run_process([*INKGROVE, "export", "--format", format], environment(home))
            print(
                f"export of that library as {format}: {run.seconds:.2f} s, {run.megabytes:.0f} MB"
            )


if __name__ == "__main__":
    main()
