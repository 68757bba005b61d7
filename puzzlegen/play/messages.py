"""Typed commands, and the plain data that answers them, at a terminal or over a socket."""

from typing import Any

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import quoted, tidy

Message = dict[str, Any]  # each kind is listed in docs/protocol.md


class RefusalError(PuzzlegenError):
    """A command that can't be carried out. Play goes on."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

    @property
    def reply(self) -> Message:
        return {"reply": "error", "code": self.code, "message": str(self)}


def unknown_command(command: str, advice: str) -> RefusalError:
    return RefusalError("unknown_command", f"Unknown command {quoted(command)}. {advice}")


def first_word(line: str) -> tuple[str, str]:
    """A line's first word, and the rest of it."""
    word, rest, *_ = *line.split(maxsplit=1), "", ""
    return word, rest.strip()


def split_command(line: str) -> tuple[str, str]:
    """A line's command, in lower case, and its argument as typed."""
    command, argument = first_word(line)
    return tidy(command).lower(), argument
