"""`average_linkage` beside fastcluster, each in a fresh process.

    python -m tests.benchmarks.linkage [PYTHON_WITH_FASTCLUSTER]

fastcluster gets its distances as cheaply as we know how: single-precision BLAS products of the
upper triangle only, written straight into its condensed array, which it may then overwrite.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from inkgrove import formats
from inkgrove.organize import encoder, features
from tests.support import SHARED

ROWS = 10_000
REPEATS = 5
PROGRAM = """
import sys, time, numpy as np
{imports}
rows = np.load(sys.argv[1])
began = time.perf_counter()
{call}
seconds = time.perf_counter() - began
np.save(sys.argv[2], merges)
peak = [line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")]
print(seconds, int(peak[0]) / 1024)
"""
OURS = PROGRAM.format(
    imports="from inkgrove.organize import average_linkage", call="merges = average_linkage(rows)"
)
FASTCLUSTER = PROGRAM.format(
    imports="import fastcluster",
    call="""
count, filled = len(rows), 0
distances = np.empty(count * (count - 1) // 2)
for start in range(0, count, 512):
    for offset, row in enumerate(rows[start : start + 512] @ rows[start:].T, 1):
        np.subtract(1, row[offset:], out=distances[filled : filled + len(row) - offset])
        filled += len(row) - offset
merges = fastcluster.linkage(distances, "average", preserve_input=False)
""",
)


def inputs():
    rows = np.random.default_rng(0).normal(size=(ROWS, encoder.WIDTH)).astype(np.float32)
    yield "random", rows / np.linalg.norm(rows, axis=1, keepdims=True)
    pool = SHARED / "data" / "pool-100k.jsonl.gz"
    if pool.exists() and (model := encoder.load(encoder.ENGLISH)):
        bookmarks = formats.read_file(pool).bookmarks[:ROWS]
        yield "bookmarks", model.encode([features.encoder_text(each) for each in bookmarks])


def measure(python, program, folder):
    command = [python, "-c", program, folder / "rows.npy", folder / "merges.npy"]
    runs = [[*map(float, subprocess.check_output(command).split())] for _ in range(REPEATS)]
    return *sorted(runs)[REPEATS // 2], np.load(folder / "merges.npy")[:, 2]


def main(peer=sys.executable):
    with tempfile.TemporaryDirectory() as name:
        for label, rows in inputs():
            np.save(Path(name, "rows.npy"), rows)
            seconds, memory, heights = measure(sys.executable, OURS, Path(name))
            their_seconds, their_memory, their_heights = measure(peer, FASTCLUSTER, Path(name))
            print(
                f"{ROWS:,} x {rows.shape[1]} {label}: {seconds:.2f} s and {memory:.0f} MB;"
                f" fastcluster {their_seconds:.2f} s and {their_memory:.0f} MB;"
                f" {their_seconds / seconds:.1f}x;"
                f" heights differ by {np.abs(heights - their_heights).max():.0e}"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
