"""What both ends of a TCP connection need."""

import asyncio
import errno
import os
import socket

_PARTING_WAIT = 1.0
_FIRST_WINSOCK_ERROR = 10_000


async def hang_up(writer: asyncio.StreamWriter) -> None:
    """Close, without waiting long for a peer that does not take the last message."""
    if writer.is_closing():
        return
    writer.close()
    try:
        async with asyncio.timeout(_PARTING_WAIT):
            await writer.wait_closed()
    except TimeoutError:
        writer.transport.abort()
    except OSError:
        pass


def plain_reason(error: OSError) -> str:
    """The system's words for a socket error, which asyncio replaces with its own."""
    # On Windows `errno` is Winsock's, or is 22 whatever happened, and the words are left alone.
    is_from_windows = error.errno == errno.EINVAL or (error.errno or 0) >= _FIRST_WINSOCK_ERROR
    if error.errno and not is_from_windows and not isinstance(error, socket.gaierror):
        return os.strerror(error.errno)
    return (error.strerror or "nothing answers").rstrip(".")
