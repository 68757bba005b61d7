"""A process that performs one task at a time, and can be stopped at any moment."""

import json
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import Any

from puzzlegen.publishing.workers import ignoring_interrupts

PROGRESS = b'{"progress"'  # how each line but a reply's last begins

_PROGRESS_STEP = 0.01
_LOW_PRIORITY = 10

if sys.platform == "win32":
    _PROCESSES = multiprocessing.get_context("spawn")
else:
    # A fork of a warm process starts in milliseconds, so abandoned work can simply be killed.
    _PROCESSES = multiprocessing.get_context("forkserver")
    _PROCESSES.set_forkserver_preload(["puzzlegen.web.tasks.warm"])


def warm_up() -> None:
    """Begin to load what workers need, in the process that they will be forked from."""
    if sys.platform != "win32":
        from multiprocessing import forkserver

        with ignoring_interrupts():
            forkserver.ensure_running()


class Worker:
    """Its methods block, except `kill` and `give_way`."""

    def __init__(self) -> None:
        self._pipe, theirs = _PROCESSES.Pipe()
        self._process = _PROCESSES.Process(target=_work, args=(theirs,), daemon=True)
        with theirs:
            self._process.start()

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def begin(self, task: str, body: bytes) -> None:
        self._pipe.send((task, body))

    def next_line(self) -> bytes:
        """Raises EOFError or OSError if the process has died."""
        return self._pipe.recv_bytes()

    def give_way(self) -> None:
        """For good: a process may not raise its priority again."""
        if sys.platform != "win32" and self._process.pid:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, _LOW_PRIORITY)

    def kill(self) -> None:
        self._process.kill()


def line(reply: object) -> bytes:
    return f"{json.dumps(reply)}\n".encode()


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server decides what Ctrl-C means
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    from puzzlegen.web.tasks.warm import perform

    reported = 0.0

    def progress(done: float) -> None:
        nonlocal reported
        if abs(done - reported) >= _PROGRESS_STEP:
            pipe.send_bytes(line({"progress": (reported := done)}))

    with suppress(EOFError, OSError):
        while True:
            task, body = pipe.recv()
            pipe.send_bytes(line(perform(task, body, progress)))
            del body


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
