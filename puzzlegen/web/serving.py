"""Listening, until the server is stopped."""

import errno
import logging
import os
import socket
from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import urlsplit

import uvicorn

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import quoted
from puzzlegen.web.app import create_app
from puzzlegen.web.guards import Site
from puzzlegen.web.limits import Capacity
from puzzlegen.web.worker import warm_up

_MOST_QUICK_JOBS = 8


def serve(host: str, port: int, public_url: str | None, ready: Callable[[str], None]) -> None:
    """`ready` is given the page's address. A browser that comes at once waits its turn."""
    _check(public_url)
    with _listen(host, port) as listener:
        warm_up()
        bound, port = listener.getsockname()[:2]
        address = ip_address(bound)
        name = f"[{address}]" if address.version == 6 else str(address)
        site = Site(name if address.is_loopback else None, public_url)
        seats = min(max(Capacity.quick_jobs, os.cpu_count() or 1), _MOST_QUICK_JOBS)
        config = uvicorn.Config(
            create_app(site, Capacity(quick_jobs=seats)),
            log_level="error",
            access_log=False,
            server_header=False,
            ws="none",
            lifespan="on",
            timeout_graceful_shutdown=1,
        )
        ready(f"http://{'localhost' if address.is_unspecified else name}:{port}/")
        server = uvicorn.Server(config)
        # Jobs that are cut short by Ctrl-C are no error.
        logging.getLogger("uvicorn.error").addFilter(lambda record: not server.should_exit)
        server.run([listener])


def _check(public_url: str | None) -> None:
    try:
        url = urlsplit(public_url or "http://localhost")
    except ValueError:
        url = urlsplit("")
    if url.scheme not in ("http", "https") or not url.hostname:
        raise PuzzlegenError(
            "--public-url should be like https://puzzles.example.org, "
            f"not {quoted(public_url or '')}."
        )


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PuzzlegenError(
                f"port {port} is in use. If puzzlegen is already running, open "
                f"http://{host}:{port}/. If not, choose another with --port."
            ) from None
        raise PuzzlegenError(f"can't listen on {quoted(host)}, port {port}: {error}.") from None
