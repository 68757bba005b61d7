"""Sharing the workers out, so that nobody's long job holds up another's preview.

Every job starts in one of the quick seats. One that is still running after a few seconds gives
its seat up and takes a long one, at low priority. If those are all taken, it is stopped, and
starts again when one is free.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from typing import TypeVar

from puzzlegen.web.limits import Capacity
from puzzlegen.web.worker import PROGRESS, Worker, line

T = TypeVar("T")

Tell = Callable[[bytes], Awaitable[None]]

BUSY = "The server is busy with other people's sheets. Try again in a minute."
_STOPPED = "The work stopped, perhaps for want of memory. Try again, or make less at once."


class RefusedError(Exception):
    """A request that gets no result. The message says why, and what to do."""

    def __init__(self, message: str, status: int = 503) -> None:
        super().__init__(message)
        self.status = status


class Pool:
    def __init__(self, capacity: Capacity) -> None:
        self._capacity = capacity
        self._quick_seats = asyncio.Semaphore(capacity.quick_jobs)
        self._long_seats = asyncio.Semaphore(capacity.long_jobs)
        self._long_jobs = 0
        self._idle: list[asyncio.Future[Worker]] = []
        self._threads = ThreadPoolExecutor(2 * (capacity.quick_jobs + capacity.long_jobs))

    def keep_a_spare(self) -> None:
        if not self._idle:
            self._idle.append(self._in_thread(Worker))

    async def run(self, task: str, body: bytes, tell: Tell) -> bytes:
        """The reply's last line. `tell` gets those before it. To cancel this stops the work."""
        async with AsyncExitStack() as held:
            async with self._quick_seats:
                worker = await self._take_worker()
                job = self._start(worker, task, body, tell, held)
                if (await asyncio.wait([job], timeout=self._capacity.quick_seconds))[0]:
                    reply = job.result()
                    held.pop_all()
                    self._release(worker)
                    return reply
            if self._long_jobs >= self._capacity.long_jobs + self._capacity.waiting_long_jobs:
                raise RefusedError(BUSY)
            self._long_jobs += 1
            try:
                if must_wait := self._long_seats.locked():
                    await held.aclose()
                    await tell(line({"progress": None}))
                async with self._long_seats:
                    if must_wait:
                        worker = await self._take_worker()
                        job = self._start(worker, task, body, tell, held)
                    worker.give_way()
                    return await self._within_the_limit(job)
            finally:
                self._long_jobs -= 1

    async def close(self) -> None:
        for worker in await asyncio.gather(*self._idle, return_exceptions=True):
            if isinstance(worker, Worker):
                worker.kill()
        self._threads.shutdown(wait=False)

    async def _within_the_limit(self, job: Awaitable[bytes]) -> bytes:
        try:
            return await asyncio.wait_for(job, self._capacity.job_seconds)
        except TimeoutError:
            raise RefusedError(
                f"That took over {self._capacity.job_seconds:g} seconds, which is the limit. "
                "Try fewer copies or fewer words."
            ) from None

    def _start(
        self, worker: Worker, task: str, body: bytes, tell: Tell, held: AsyncExitStack
    ) -> "asyncio.Task[bytes]":
        async def follow() -> bytes:
            try:
                await self._in_thread(lambda: worker.begin(task, body))
                while (reply := await self._in_thread(worker.next_line)).startswith(PROGRESS):
                    await tell(reply)
            except (EOFError, OSError):
                raise RefusedError(_STOPPED) from None
            return reply

        job = asyncio.create_task(follow())
        held.callback(worker.kill)
        held.callback(job.cancel)
        return job

    async def _take_worker(self) -> Worker:
        while True:
            self.keep_a_spare()
            starting = self._idle.pop()
            if not self._quick_seats.locked():
                self.keep_a_spare()
            try:
                worker = await asyncio.shield(starting)
            except asyncio.CancelledError:
                self._idle.append(starting)
                raise
            except (EOFError, OSError):
                raise RefusedError(_STOPPED) from None
            if worker.is_alive:
                return worker

    def _release(self, worker: Worker) -> None:
        if len(self._idle) > self._capacity.quick_jobs:
            worker.kill()
            return
        self._idle.append(ready := asyncio.get_running_loop().create_future())
        ready.set_result(worker)

    def _in_thread(self, call: Callable[[], T]) -> "asyncio.Future[T]":
        return asyncio.get_running_loop().run_in_executor(self._threads, call)
