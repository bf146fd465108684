"""What the organizer's processes tell the one that started them."""

import os
import subprocess
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from inkgrove.failures import EXPLAINED, explain
from inkgrove.library import children


class Report(msgspec.Struct):
    """One line. `heard` counts the pokes that the worker has acted on."""

    state: str = "idle"
    step: str | None = None
    progress: float | None = None
    message: str | None = None
    heard: int = 0


def read_reports(child: "subprocess.Popen[bytes]") -> Iterator[Report]:
    """Until the child ends. A line that its death cut short is left out."""
    lines = child.stdout or ()
    return (msgspec.json.decode(line, type=Report) for line in lines if line.endswith(b"\n"))


@contextmanager
def reporting_failure() -> Iterator[None]:
    """In the child: a failure ends the process, with its reason as the last report."""
    try:
        yield
        return
    except EXPLAINED as error:
        reason = str(explain(error))
    except Exception as error:
        traceback.print_exc()
        reason = str(error) or type(error).__name__
    children.answer(Report("failed", message=reason))
    os._exit(1)
