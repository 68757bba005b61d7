"""What a job may ask of whoever runs it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Protocol, Self, TypeVar

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notify, at, unheard
from puzzlegen.progress import Progress, silent, stage

T = TypeVar("T")


class Runner(Protocol):
    """Runs tasks, perhaps in other processes, and gives their results in the tasks' order.

    Brief work would be over before a new Python had started.
    """

    def __call__(
        self,
        tasks: Sequence[Callable[[], T]],
        progress: Progress = silent,
        *,
        is_brief: bool = False,
    ) -> list[T]: ...


def run_here(
    tasks: Sequence[Callable[[], T]], progress: Progress = silent, *, is_brief: bool = False
) -> list[T]:
    results = []
    for task in tasks:
        results.append(task())
        progress(len(results) / len(tasks))
    return results


@dataclass(frozen=True, kw_only=True)
class Context:
    """`notify` is for what the user must know. `report` says that all went well, and books and
    packs drop it.
    """

    notify: Notify = unheard
    report: Notify = unheard
    progress: Progress = silent
    run: Runner = run_here

    def during(self, start: float, end: float) -> Self:
        """The context for one stage of the work."""
        return replace(self, progress=stage(self.progress, start, end))

    @contextmanager
    def about(self, place: str) -> Iterator[Self]:
        """Notices and errors in this block begin with the place that they are about."""
        with about(place):
            yield replace(self, notify=lambda text: self.notify(at(place, text)), report=unheard)


@contextmanager
def about(place: str) -> Iterator[None]:
    try:
        yield
    except PuzzlegenError as error:
        raise PuzzlegenError(at(place, error.message)) from None
