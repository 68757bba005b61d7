"""Letting in as many clients as the system has files for, and telling the rest so."""

import asyncio
import errno
import ssl
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from puzzlegen.play.messages import RefusalError
from puzzlegen.server.protocol import encode
from puzzlegen.server.streams import hang_up

# asyncio accepts this many in each turn of its loop, and takes a few turns to close one again.
ACCEPTS_AT_ONCE = 8

_POLITE_REFUSALS = 16  # at once
_REFUSAL_WAIT = 1.0
_OWN_FILES = 24  # the database, the listeners, a translation's connection and so on
_SPARE_FILES = 5 * ACCEPTS_AT_ONCE + _POLITE_REFUSALS + _OWN_FILES
_FULL = encode(RefusalError("server_full", "The server is full. Try again later.").reply)


def allow_open_files(wanted: int) -> int:
    """How many of them may be open. Many systems start with 256 or 1,024, which can be raised."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    except (OSError, ValueError):
        return soft
    return allowed


def room_for(connections: int) -> int:
    """How many of them fit, with files to spare for refusing the others."""
    files = allow_open_files(connections + _SPARE_FILES)
    return min(connections, max(files - _SPARE_FILES, files // 4))


def on_running_out_of_files(complain: Callable[[], None]) -> None:
    """asyncio pauses and tries again by itself, but would log a traceback for each try."""

    def handle(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        error = context.get("exception")
        if isinstance(error, OSError) and error.errno in (errno.EMFILE, errno.ENFILE):
            complain()
        else:
            loop.default_exception_handler(context)

    asyncio.get_running_loop().set_exception_handler(handle)


class Refusals:
    def __init__(self, tls: ssl.SSLContext | None) -> None:
        self._tls = tls
        self.tasks: set[asyncio.Task[None]] = set()

    def refuse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if not self._tls:
            writer.write(_FULL)
        if len(self.tasks) >= _POLITE_REFUSALS:
            writer.close()
            return
        task = asyncio.create_task(self._hear_out(reader, writer))
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def _hear_out(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """To close on an unread greeting resets the connection, and that can lose our reply."""
        try:
            with suppress(OSError, asyncio.IncompleteReadError, asyncio.LimitOverrunError):
                async with asyncio.timeout(_REFUSAL_WAIT):
                    if self._tls:
                        await writer.start_tls(self._tls)
                        writer.write(_FULL)
                    await reader.readuntil()
        finally:
            await hang_up(writer)
