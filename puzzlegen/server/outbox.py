"""Writing to clients, each in order, without letting a push to everyone hold up the replies."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from puzzlegen.play.messages import Message
from puzzlegen.server.events import Client
from puzzlegen.server.limits import UNSENT_BYTES
from puzzlegen.server.protocol import encode

_WRITES_AT_ONCE = 25  # then the event loop gets a turn


class Outbox:
    def __init__(self) -> None:
        self._writers: dict[Client, asyncio.StreamWriter] = {}
        self._queued: defaultdict[Client, list[bytes]] = defaultdict(list)
        self._is_scheduled = False

    def __contains__(self, client: Client) -> bool:
        return client in self._writers

    def add(self, client: Client, writer: asyncio.StreamWriter) -> None:
        self._writers[client] = writer

    def remove(self, client: Client) -> None:
        self._flush(client)
        self._writers.pop(client, None)

    def remove_all(self, farewell: Message) -> None:
        self.send(everyone := list(self._writers), farewell)
        for client in everyone:
            self.remove(client)

    def send(self, clients: Sequence[Client], message: Message) -> None:
        present = [client for client in clients if client in self._writers]
        line = encode(message) if present else b""
        for client in present:
            self._queued[client].append(line)
            if len(present) <= _WRITES_AT_ONCE:
                self._flush(client)
        self._schedule()

    def _schedule(self) -> None:
        if self._queued and not self._is_scheduled:
            self._is_scheduled = True
            asyncio.get_running_loop().call_soon(self._flush_some)

    def _flush_some(self) -> None:
        self._is_scheduled = False
        for client in list(islice(self._queued, _WRITES_AT_ONCE)):
            self._flush(client)
        self._schedule()

    def _flush(self, client: Client) -> None:
        if not (lines := self._queued.pop(client, None)):
            return
        writer = self._writers[client]
        if writer.is_closing():
            return
        if writer.transport.get_write_buffer_size() > UNSENT_BYTES:
            writer.transport.abort()
        else:
            writer.write(b"".join(lines))
