"""POST /api/TASK. The reply is lines of JSON: any progress, and then a result or an error."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from puzzlegen.files import MEGABYTE
from puzzlegen.web.limits import REQUEST_LIMIT, Capacity
from puzzlegen.web.pool import BUSY, Pool, RefusedError
from puzzlegen.web.worker import line

_HEADERS = {
    "content-type": "application/x-ndjson",
    "cache-control": "no-store",
    "x-accel-buffering": "no",  # or nginx would hold the progress back
}
_SMALL_REQUEST = MEGABYTE // 4  # there is always room for these


class TaskEndpoint:
    """It passes the body to a worker unread, so nothing in it can slow the server or be logged."""

    def __init__(self, pool: Pool, capacity: Capacity) -> None:
        self._pool, self._capacity = pool, capacity
        self._jobs = self._bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            with self._admitted(_size(request)), suppress(ClientDisconnect):
                body = await self._body(request)
                reply = asyncio.create_task(self._reply(request.path_params["task"], body, send))
                gone = asyncio.ensure_future(receive())
                try:
                    await asyncio.wait([reply, gone], return_when=asyncio.FIRST_COMPLETED)
                finally:
                    reply.cancel()
                    gone.cancel()
        except RefusedError as error:
            await Response(_error(error), error.status, _HEADERS)(scope, receive, send)

    @contextmanager
    def _admitted(self, size: int) -> Iterator[None]:
        capacity = self._capacity
        if self._jobs >= capacity.quick_jobs + capacity.long_jobs + capacity.waiting_jobs or (
            size > _SMALL_REQUEST and self._bytes + size > capacity.held_bytes
        ):
            raise RefusedError(BUSY)
        self._jobs, self._bytes = self._jobs + 1, self._bytes + size
        try:
            yield
        finally:
            self._jobs, self._bytes = self._jobs - 1, self._bytes - size

    async def _body(self, request: Request) -> bytes:
        try:
            return await asyncio.wait_for(request.body(), self._capacity.upload_seconds)
        except TimeoutError:
            raise RefusedError("The upload took too long. Try again.", 408) from None

    async def _reply(self, task: str, body: bytes, send: Send) -> None:
        async def tell(data: bytes, is_last: bool = False) -> None:
            await send({"type": "http.response.body", "body": data, "more_body": not is_last})

        headers = [(name.encode(), value.encode()) for name, value in _HEADERS.items()]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        try:
            last = await self._pool.run(task, body, tell)
        except RefusedError as error:
            last = _error(error)
        await tell(last, is_last=True)


def _size(request: Request) -> int:
    length = request.headers.get("content-length", "")
    if not length.isdecimal() or "transfer-encoding" in request.headers:
        raise RefusedError("A request must state its length.", 411)
    if int(length) > REQUEST_LIMIT:
        raise RefusedError(
            f"That is over the limit of {REQUEST_LIMIT // MEGABYTE} MB at once. "
            "Use smaller files or fewer copies.",
            413,
        )
    return int(length)


def _error(error: RefusedError) -> bytes:
    return line({"error": {"text": str(error), "mayPass": True}})
