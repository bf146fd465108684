"""Measures whole processes and repeated calls."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

# A child's peak memory starts at its parent's size, so a small process stands in between.
_LAUNCHER = """
import json, resource, subprocess, sys, time
began = time.perf_counter()
code = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps([time.perf_counter() - began, usage.ru_maxrss / 1024]))
sys.exit(code)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float


def run_process(command, env=None, repeats=1):
    """The run of median length, from start to exit."""
    runs = []
    for _ in range(repeats):
        launcher = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
        done = subprocess.run(launcher, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        runs.append(Run(*json.loads(done.stdout)))
    return sorted(runs)[len(runs) // 2]


def seconds(call, *arguments):
    began = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - began


def percentile(times, share=0.95):
    return sorted(times)[min(int(share * len(times)), len(times) - 1)]


def family(pid):
    """A running process and its descendants, on Linux."""
    children = []
    with suppress(OSError):  # Any of them, and of their threads, may end meanwhile.
        for file in Path(f"/proc/{pid}/task").glob("*/children"):
            children += map(int, file.read_text().split())
    return [pid, *(member for child in children for member in family(child))]


def largest_peak(pid):
    peaks = []
    for member in family(pid):
        with suppress(OSError):
            peaks.append(megabytes(member, "VmHWM"))
    return max(peaks)


def megabytes(pid, field="VmRSS"):
    """The memory of a running process now or, with "VmHWM", at its peak."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
