"""Spreading jobs over the cores. Results keep the jobs' order, so the cores never show in them."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from typing import Any, Self, TypeVar

from puzzlegen.errors import PuzzlegenError
from puzzlegen.progress import Progress, silent

T = TypeVar("T")

_MOST_WORKERS = 61  # all that Windows allows


class Workers:
    """A context that starts processes only when there is work to share, and leaves none behind."""

    def __init__(self, count: int | None = None) -> None:
        self._count = count or min(_cores(), _MOST_WORKERS)
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *details: object) -> None:
        if self._pool:
            if error:
                for worker in multiprocessing.active_children():
                    worker.terminate()
            self._pool.shutdown(cancel_futures=True)

    def run(self, jobs: Sequence[Callable[[], T]], progress: Progress = silent) -> list[T]:
        """Each job, and its result, must be picklable."""
        if self._count == 1 or len(jobs) <= 1:
            results = []
            for job in jobs:
                results.append(job())
                progress(len(results) / len(jobs))
            return results
        try:
            # A process inherits this, so Ctrl-C can't catch one while it is still starting up.
            with _ignoring_interrupts():
                self._pool = self._pool or ProcessPoolExecutor(
                    self._count, multiprocessing.get_context("spawn"), _become_worker
                )
                futures = [self._pool.submit(job) for job in jobs]
                # The pool starts to watch a new process only at its next event, so give it one.
                self._pool.submit(int)
            for done, future in enumerate(as_completed(futures), 1):
                future.result()
                progress(done / len(jobs))
        except (BrokenExecutor, MemoryError):
            raise PuzzlegenError(
                "a worker process stopped, perhaps for want of memory. Nothing was written."
            ) from None
        return [future.result() for future in futures]


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    before: Any = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
