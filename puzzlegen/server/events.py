"""What the protocol logic asks the network to do, in the order that it must be done."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from puzzlegen.play.messages import Message

Client = int  # a number for one connection, never used again
Clock = Callable[[], float]  # seconds since 1970


@dataclass(frozen=True)
class Send:
    clients: tuple[Client, ...]
    message: Message


@dataclass(frozen=True)
class Close:
    client: Client


@dataclass(frozen=True)
class Multicast:
    datagram: bytes


@dataclass(frozen=True)
class Translate:
    """Look the word up, and push the outcome to the client."""

    client: Client
    word: str


@dataclass(frozen=True)
class PasswordWork:
    """Wait, run the slow `task` off the event loop, and give its result to `Hub.resume`."""

    client: Client
    task: Callable[[], Any] = field(repr=False)
    then: Callable[[Any], Iterable["Event"]] = field(repr=False)
    delay: float = 0.0


Event = Send | Close | Multicast | Translate | PasswordWork


def send(client: Client, message: Message) -> Send:
    return Send((client,), message)
