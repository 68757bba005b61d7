"""How long jobs report back, without knowing who listens."""

from collections.abc import Callable

Progress = Callable[[float], None]  # takes the share that is done, from 0 to 1


def silent(done: float) -> None:
    pass


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one stage, reported as its part of the whole."""
    return lambda done: progress(start + done * (end - start))
