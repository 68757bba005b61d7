"""Spreading tasks over the cores. Results keep the tasks' order, so the cores never show."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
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
    Each task, and its result, must be picklable.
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
            self.dismiss()

    def dismiss(self) -> None:
        """End the processes, which frees their memory. More work would start others."""
        if self._pool:
            self._pool.shutdown()
        self._pool = None

    def run(
        self,
        tasks: Sequence[Callable[[], T]],
        progress: Progress = silent,
        *,
        is_brief: bool = False,
    ) -> list[T]:
        if len(tasks) <= 1 or not self._would_help(is_brief):
            return run_here(tasks, progress)
        return self._results(self._begun(tasks), progress)

    def meanwhile(self, task: Callable[[], T]) -> Callable[[], T]:
        """Begin a brief task. What is returned waits for its result."""
        if not self._would_help(is_brief=True):
            return task
        futures = self._begun([task])
        return lambda: self._results(futures, silent)[0]

    def _would_help(self, is_brief: bool) -> bool:
        if self._count == 1 or (is_brief and not (self._pool or _can_fork())):
            return False
        from multiprocessing import current_process

        return not current_process().daemon  # as one of a program's own pool is: it can have none

    def _begun(self, tasks: Sequence[Callable[[], T]]) -> list[Any]:
        with _telling_of_deaths(), ignoring_interrupts():
            self._pool = self._pool or self._start()
            return [self._pool.submit(task) for task in tasks]

    def _results(self, futures: list[Any], progress: Progress) -> list[Any]:
        from concurrent.futures import FIRST_COMPLETED, wait

        waiting, done = set(futures), 0
        with _telling_of_deaths():
            while waiting:
                finished, waiting = wait(waiting, _SECONDS_BETWEEN_CALLS, FIRST_COMPLETED)
                for future in finished:
                    future.result()
                    progress((done := done + 1) / len(futures))
                self._while_waiting()
        return [future.result() for future in futures]

    def _start(self) -> Any:
        from multiprocessing import Pipe, get_context

        theirs, ours = map(self._lifeline.enter_context, Pipe(duplex=False))
        if _can_fork():
            from concurrent.futures import ProcessPoolExecutor

            begin = partial(_become_forked_worker, theirs, ours)
            return ProcessPoolExecutor(self._count, get_context("fork"), begin)
        # Unlike the standard pool, loky's does not run the user's script again in each process.
        import loky  # type: ignore[import-untyped]

        return loky.ProcessPoolExecutor(
            self._count,
            initializer=_become_worker,
            initargs=(theirs,),
            env={"OPENBLAS_NUM_THREADS": "1"},
        )


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _can_fork() -> bool:
    """A fork is ready at once, but would inherit any lock that another thread holds."""
    return sys.platform == "linux" and threading.active_count() == 1


@contextmanager
def _telling_of_deaths() -> Iterator[None]:
    from concurrent.futures import BrokenExecutor

    try:
        yield
    except (BrokenExecutor, MemoryError):
        raise PuzzlegenError(
            "a worker process stopped, perhaps for want of memory. Nothing was written."
        ) from None


@contextmanager
def ignoring_interrupts() -> Iterator[None]:
    """A process inherits this, so Ctrl-C can't catch one while it is still starting up."""
    with ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            undo.callback(
                signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN)
            )
        yield


def _become_forked_worker(lifeline: Any, parents_end: Any) -> None:
    parents_end.close()
    gc.freeze()  # a collection would copy the memory that it shares with its parent
    for number in signal.valid_signals():
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_DFL)
    _become_worker(lifeline)


def _become_worker(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Any) -> None:
    """Nothing is ever sent: the pipe closes when the parent gives up, or dies."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(1)
