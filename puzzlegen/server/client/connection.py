"""A client's end of the protocol: requests, replies, pushes and keep-alives."""

import asyncio
import ssl
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, NoReturn, TypeVar

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import MEGABYTE
from puzzlegen.notices import Notice, at
from puzzlegen.play.messages import Message, RefusalError, split_command
from puzzlegen.server.protocol import LONGEST_LINE, PASSWORD_COMMANDS, VERSION, decode
from puzzlegen.server.settings import Settings, address_text
from puzzlegen.server.streams import hang_up, plain_reason
from puzzlegen.server.tls import client_context

Result = TypeVar("Result")
Listener = Callable[[Message], None]

MALFORMED = (ValueError, LookupError, TypeError, AttributeError)  # from reading a strange message
NOT_UNDERSTOOD = "the server sent something that this client does not understand."

_STRANGER = Notice(
    "stranger", "something answers there, but not a puzzlegen server. Check {--host} and {--port}."
)

_CONNECT_TIMEOUT = 10.0
_GREETING_TIMEOUT = 10.0
_REPLY_TIMEOUT = 20.0
_PASSWORD_TIMEOUT = 90.0  # a login may queue behind many others
_LONGEST_MESSAGE = 32 * MEGABYTE
_EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # a server's host, in a shared file


class LinkLostError(PuzzlegenError):
    """A connection that worked has ended, and another one may work."""


def _ignore(message: Message) -> None:
    pass


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.local_address: str = writer.get_extra_info("sockname")[0]
        self.welcome = ""
        self.on_push: Listener = _ignore
        self._reader = reader
        self._writer = writer
        self._waiting: deque[tuple[asyncio.Future[Message], Listener]] = deque()
        self._last_due = 0.0
        self._tasks: list[asyncio.Task[NoReturn]] = []

    async def greet(self, game: str) -> None:
        self._tasks.append(asyncio.create_task(self._listen()))
        try:
            async with asyncio.timeout(_GREETING_TIMEOUT):
                hello = await self.request(f"hello {VERSION} {game}")
        except TimeoutError:
            raise PuzzlegenError(
                Notice("no-answer", "the server does not answer. Check {--host} and {--port}.")
            ) from None
        if hello["reply"] == "error":
            raise PuzzlegenError(hello["message"])
        self.welcome = hello["text"]
        self._tasks.append(asyncio.create_task(self._keep_alive(float(hello["keepalive"]))))

    async def request(self, line: str, on_reply: Listener = _ignore) -> Message:
        """`on_reply` hears the reply in its turn, before any push that follows it."""
        data = line.encode(errors="replace")
        if len(data) > LONGEST_LINE:
            refusal = RefusalError("line_too_long", f"A line is at most {LONGEST_LINE} bytes.")
            on_reply(refusal.reply)
            return refusal.reply
        reply: asyncio.Future[Message] = asyncio.get_running_loop().create_future()
        self._waiting.append((reply, on_reply))
        self._writer.write(data + b"\n")
        try:
            async with asyncio.timeout_at(self._deadline(line)):
                return await self.while_open(reply)
        except TimeoutError:
            raise LinkLostError("the server has stopped answering.") from None

    def _deadline(self, line: str) -> float:
        """Replies come in order, so a request may have to wait as long as the one before it."""
        wait = _PASSWORD_TIMEOUT if split_command(line)[0] in PASSWORD_COMMANDS else _REPLY_TIMEOUT
        due = asyncio.get_running_loop().time() + wait
        self._last_due = max(due, self._last_due) if len(self._waiting) > 1 else due
        return self._last_due

    async def while_open(self, awaitable: Awaitable[Result]) -> Result:
        """Its result, or an error as soon as the connection is lost."""
        wanted = asyncio.ensure_future(awaitable)
        racing: list[asyncio.Future[Any]] = [wanted, *self._tasks]
        try:
            done, _ = await asyncio.wait(racing, return_when=asyncio.FIRST_COMPLETED)
            if wanted not in done:
                done.pop().result()  # the connection's own tasks end only by raising
            return wanted.result()
        finally:
            if wanted.cancel():
                await asyncio.wait([wanted])

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await hang_up(self._writer)

    async def _listen(self) -> NoReturn:
        try:
            while True:
                self._deliver(decode(await self._read_line()))
        except (*MALFORMED, asyncio.LimitOverrunError):
            raise PuzzlegenError(NOT_UNDERSTOOD if self.welcome else _STRANGER) from None

    async def _read_line(self) -> bytes:
        with suppress(OSError, asyncio.IncompleteReadError):
            return await self._reader.readuntil()
        if self.welcome:
            raise LinkLostError("the connection to the server was lost.")
        raise PuzzlegenError(
            Notice("hung-up", "the server hung up. If it uses TLS, add {--tls} or {--tls-ca} FILE.")
        )

    def _deliver(self, message: Message) -> None:
        if "reply" in message:
            reply, on_reply = self._waiting.popleft()
            on_reply(message)
            if not reply.done():
                reply.set_result(message)
        elif message["push"] == "closing":
            raise LinkLostError(f"the server closed the connection. {message['message']}")
        else:
            self.on_push(message)

    async def _keep_alive(self, interval: float) -> NoReturn:
        while True:
            await asyncio.sleep(interval)
            await self.request("ping")


@asynccontextmanager
async def connected(settings: Settings, game: str) -> AsyncIterator[Connection]:
    connection = Connection(*await _open(settings))
    try:
        await connection.greet(game)
        yield connection
    finally:
        await connection.close()


async def _open(settings: Settings) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
    host = _EVERY_INTERFACE.get(settings.host, settings.host)
    tls = client_context(settings)
    try:
        async with asyncio.timeout(_CONNECT_TIMEOUT):
            return await asyncio.open_connection(
                host, settings.port, ssl=tls, limit=_LONGEST_MESSAGE
            )
    except ssl.SSLCertVerificationError as error:
        problem = Notice(
            "untrusted",
            "its certificate can't be trusted: {reason}.\n"
            "Use the name on the certificate as {--host}, and {--tls-ca} FILE for a private one.",
            reason=error.verify_message.rstrip("."),
        )
    except ssl.SSLError:
        problem = Notice("no-tls", "it does not speak TLS.")
    except OSError as error:
        advice = "{--host}, {--port} and {--tls}" if tls else "{--host} and {--port}"
        text = "{reason}. Check " + advice + ", and that the server is running."
        problem = Notice("unreachable", text, reason=plain_reason(error))
    raise PuzzlegenError(at(f"can't connect to {address_text(host, settings.port)}", problem))
