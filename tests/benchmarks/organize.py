"""`inkgrove organize` from a cold start, encoding included, beside BERTopic.

    python -m tests.benchmarks.organize [PYTHON_WITH_BERTOPIC]

Both models are fetched before the clock starts. Without the argument, only Inkgrove is timed.
"""

import gzip
import subprocess
import sys
import tempfile
from itertools import islice
from pathlib import Path

from inkgrove.organize import encoder
from tests.benchmarks.measuring import run_process
from tests.support import INKGROVE, SHARED

POOL = SHARED / "data" / "pool-100k.jsonl.gz"
FETCH = """
from sentence_transformers import SentenceTransformer
SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
"""
BERTOPIC = """
import json, sys
from bertopic import BERTopic
rows = [json.loads(line) for line in open(sys.argv[1], encoding="utf-8")]
BERTopic().fit_transform([". ".join([row["title"], *row["highlights"]]) for row in rows])
"""


def main(peer=None):
    assert encoder.load(encoder.ENGLISH), "the model is needed"
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "first.jsonl")
        with gzip.open(POOL) as pool:
            file.write_bytes(b"".join(islice(pool, 10_000)))
        ours = run_process([*INKGROVE, "organize", file], repeats=3)
        print(f"10,000 rows: {ours.seconds:.1f} s, {ours.megabytes:.0f} MB", flush=True)
        if peer:
            subprocess.run([peer, "-c", FETCH], check=True, capture_output=True)
            theirs = run_process([peer, "-c", BERTOPIC, file])
            print(
                f"BERTopic: {theirs.seconds:.1f} s, {theirs.megabytes:.0f} MB;"
                f" {theirs.seconds / ours.seconds:.1f}x the time,"
                f" {theirs.megabytes / ours.megabytes:.1f}x the memory",
                flush=True,
            )
    whole = run_process([*INKGROVE, "organize", POOL])
    print(
        f"100,000 rows: {whole.seconds:.1f} s, {whole.megabytes:.0f} MB;"
        f" {whole.seconds / ours.seconds:.1f}x the time of 10,000"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
