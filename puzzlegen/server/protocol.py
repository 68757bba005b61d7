"""The wire format: a line of text in, lines of JSON out."""

import json

from puzzlegen.play.messages import Message

VERSION = 1
LONGEST_LINE = 1024  # bytes in a request, before its line feed
PASSWORD_COMMANDS = ("register", "login")
TRANSLATION_TIMEOUT = 3.0  # seconds within which a pending translation is settled


def encode(message: Message) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode("ascii") + b"\n"


def decode(line: bytes) -> Message:
    """A server's message, with nothing left in it that a terminal could act on."""
    try:
        message = _defused(json.loads(line))
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if not isinstance(message, dict) or not message.keys() & {"reply", "push"}:
        raise ValueError("not a message")
    return message


def _defused(value: object) -> object:
    match value:
        case str() if not value.isprintable():
            return "".join(c if c.isprintable() or c == "\n" else "\ufffd" for c in value)
        case list():
            return [_defused(item) for item in value]
        case dict():
            return {key: _defused(item) for key, item in value.items()}
    return value
