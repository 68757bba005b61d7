"""The sockets: feeds lines to the hub and carries out its events, within the limits."""

import asyncio
import ssl
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

from puzzlegen.play.messages import Message
from puzzlegen.server import limits
from puzzlegen.server.door import Refusals
from puzzlegen.server.events import Client, Close, Event, Multicast, PasswordWork, Send, Translate
from puzzlegen.server.hub import Hub
from puzzlegen.server.outbox import Outbox
from puzzlegen.server.protocol import LONGEST_LINE
from puzzlegen.server.settings import Settings
from puzzlegen.server.streams import hang_up
from puzzlegen.server.translation import Translator


class Network:
    def __init__(
        self,
        hub: Hub,
        settings: Settings,
        *,
        tls: ssl.SSLContext | None,
        translator: Translator | None,
        multicast: Callable[[bytes], None],
        on_full: Callable[[], None],
    ) -> None:
        self._hub = hub
        self._settings = settings
        self._tls = tls
        self._translator = translator
        self._multicast = multicast
        self._on_full = on_full
        self._refusals = Refusals(tls)
        self._hashers = ThreadPoolExecutor(limits.HASHES_AT_ONCE)
        self._numbers = count(1)
        self._tasks: set[asyncio.Task[None]] = set()
        self._outbox = Outbox()
        self._requests: dict[Client, bytes] = {}
        self._answered = asyncio.Event()
        self._password_work: dict[Client, PasswordWork] = {}

    def accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if len(self._tasks) >= self._settings.max_connections:
            self._on_full()
            self._refusals.refuse(reader, writer)
            return
        task = asyncio.create_task(self._serve(next(self._numbers), reader, writer))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        self._outbox.remove_all(_closing("stopping", "The server is stopping."))
        for task in (tasks := self._tasks | self._refusals.tasks):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._hashers.shutdown(cancel_futures=True)

    async def _serve(
        self, client: Client, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        try:
            if self._tls:
                # Here and not in the listener, so that a handshake counts as a connection.
                await writer.start_tls(self._tls, ssl_handshake_timeout=limits.GREETING_TIMEOUT)
            self._outbox.add(client, writer)
            await self._converse(client, reader, writer)
        except TimeoutError:
            self._outbox.send([client], _closing("idle", "The connection was silent for too long."))
        except asyncio.LimitOverrunError:
            too_long = f"A line is at most {LONGEST_LINE} bytes."
            self._outbox.send([client], _closing("line_too_long", too_long))
        except (OSError, asyncio.IncompleteReadError):
            pass  # the client has gone, and half a line is not a command
        finally:
            self._outbox.remove(client)
            self._requests.pop(client, None)
            self._carry_out(self._hub.disconnect(client))
            await hang_up(writer)

    async def _converse(
        self, client: Client, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        """One request at a time: a client that floods or never reads only makes itself wait."""
        loop = asyncio.get_running_loop()
        rate = limits.RateLimiter()
        patience = min(limits.GREETING_TIMEOUT, self._settings.idle_timeout)
        while client in self._outbox:
            async with asyncio.timeout(patience):
                await writer.drain()
                line = await reader.readuntil()
            patience = self._settings.idle_timeout
            if delay := rate.delay(loop.time()):
                await asyncio.sleep(delay)
            await self._ask(client, line)
            if work := self._password_work.pop(client, None):
                await asyncio.sleep(work.delay)
                result = await loop.run_in_executor(self._hashers, work.task)
                self._carry_out(self._hub.resume(work, result))

    async def _ask(self, client: Client, line: bytes) -> None:
        """Requests that arrive together are answered together."""
        if not self._requests:
            asyncio.get_running_loop().call_soon(self._answer_requests)
        self._requests[client] = line
        await self._answered.wait()

    def _answer_requests(self) -> None:
        requests, self._requests = self._requests, {}
        answered, self._answered = self._answered, asyncio.Event()
        answered.set()
        self._carry_out(self._hub.receive(requests))

    def _carry_out(self, events: Iterable[Event]) -> None:
        for event in events:
            match event:
                case Send(clients, message):
                    self._outbox.send(clients, message)
                case Close(client):
                    self._outbox.remove(client)
                case Multicast(datagram):
                    self._multicast(datagram)
                case Translate(client, word) if self._translator:
                    push = partial(self._push_translation, client, word)
                    self._translator.lookup(word).add_done_callback(push)
                case PasswordWork(client):
                    self._password_work[client] = event

    def _push_translation(
        self, client: Client, word: str, lookup: "asyncio.Task[str | None]"
    ) -> None:
        if not lookup.cancelled():
            found = {"word": word, "language": self._settings.translate_to, "text": lookup.result()}
            self._outbox.send([client], {"push": "translation", **found})


def _closing(code: str, message: str) -> Message:
    return {"push": "closing", "code": code, "message": message}
