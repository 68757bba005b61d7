"""The shares that a client has heard, by multicast or over TCP."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address

from puzzlegen.play.messages import Message
from puzzlegen.server.multicast import receiving_socket
from puzzlegen.server.shares import verified_share


class ShareInbox(asyncio.DatagramProtocol):
    def __init__(self, announce: Callable[[Message], None]) -> None:
        self._announce = announce
        self._shares: dict[tuple[str, int], Message] = {}
        self._key = ""
        self._listener: asyncio.DatagramTransport | None = None

    @property
    def shares(self) -> list[Message]:
        return list(self._shares.values())

    def add(self, share: Message) -> None:
        """A player has one game in a round, so a share that comes again is known."""
        if (game := (share["name"], share["round"])) not in self._shares:
            self._shares[game] = share
            self._announce(share)

    async def join(self, multicast: Message, interface: str) -> None:
        """Join the group that a login names, where the network allows it."""
        self.leave()
        self._key = multicast["key"]
        if IPv4Address(multicast["group"]).is_multicast:
            with suppress(OSError):  # shares come over TCP as well
                receiver = receiving_socket(multicast["group"], multicast["port"], interface)
                loop = asyncio.get_running_loop()
                self._listener, _ = await loop.create_datagram_endpoint(lambda: self, sock=receiver)

    def leave(self) -> None:
        if self._listener:
            self._listener.close()
            self._listener = None

    def datagram_received(self, data: bytes, addr: object) -> None:
        if share := verified_share(data, self._key):
            self.add(share)
