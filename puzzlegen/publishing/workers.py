"""Spreading tasks over the cores. Results keep the tasks' order, so the cores never show."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, Self, TypeVar

from puzzlegen.context import run_here
from puzzlegen.errors import PuzzlegenError
from puzzlegen.progress import Progress, silent

T = TypeVar("T")

_MOST_WORKERS = 60  # all that Windows allows
_SECONDS_BETWEEN_CALLS = 0.1


class Workers:
    """A context that starts processes only when there is work to share, and leaves none behind.

    `while_waiting` is called several times a second, and may raise an error to end the work.
    """

    def __init__(
        self, count: int | None = None, while_waiting: Callable[[], None] = lambda: None
    ) -> None:
        self._while_waiting = while_waiting
        self._count = count or min(_cores(), _MOST_WORKERS)
        self._pool: Any = None
        self._lifeline = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *details: object) -> None:
        with self._lifeline:
            if error:
                self._lifeline.close()
            if self._pool:
                self._pool.shutdown()

    def run(self, tasks: Sequence[Callable[[], T]], progress: Progress = silent) -> list[T]:
        """Each task, and its result, must be picklable."""
        if self._count == 1 or len(tasks) <= 1:
            return run_here(tasks, progress)
        from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, wait

        try:
            with ignoring_interrupts():
                self._pool = self._pool or self._start()
                futures = [self._pool.submit(task) for task in tasks]
            waiting, done = set(futures), 0
            while waiting:
                finished, waiting = wait(waiting, _SECONDS_BETWEEN_CALLS, FIRST_COMPLETED)
                for future in finished:
                    future.result()
                    progress((done := done + 1) / len(tasks))
                self._while_waiting()
        except (BrokenExecutor, MemoryError):
            raise PuzzlegenError(
                "a worker process stopped, perhaps for want of memory. Nothing was written."
            ) from None
        return [future.result() for future in futures]

    def _start(self) -> Any:
        from multiprocessing import Pipe

        # Unlike the standard pool, loky's does not run the user's script again in each process.
        from loky import ProcessPoolExecutor  # type: ignore[import-untyped]

        theirs, _ = map(self._lifeline.enter_context, Pipe(duplex=False))
        return ProcessPoolExecutor(
            self._count,
            initializer=_become_worker,
            initargs=(theirs,),
            env={"OPENBLAS_NUM_THREADS": "1"},
        )


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def ignoring_interrupts() -> Iterator[None]:
    """A process inherits this, so Ctrl-C can't catch one while it is still starting up."""
    with ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            undo.callback(
                signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN)
            )
        yield


def _become_worker(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Any) -> None:
    """Nothing is ever sent: the pipe closes when the parent gives up, or dies."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(1)
