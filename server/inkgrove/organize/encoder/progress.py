"""Reports of how much of a job is done."""

from collections.abc import Callable

Progress = Callable[[float], None]


def part_of(progress: Progress | None, start: float, end: float) -> Progress | None:
    """For a step that takes the whole job from `start` to `end`."""
    return (lambda share: progress(start + share * (end - start))) if progress else None
