"""Reading what the player types and showing the replies, at a terminal or through pipes."""

import os
import shutil
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, BinaryIO

from rich.console import Console
from rich.text import Text

from puzzlegen.errors import PuzzlegenError

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.history import History

_LONGEST_LINE = 100_000
_PIPE_WIDTH = 80


def is_interactive() -> bool:
    if sys.stdin is None:
        raise PuzzlegenError("standard input is closed. Type the commands, or pipe them in.")
    return sys.stdin.isatty() and sys.stderr.isatty()


def text_width() -> int:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else _PIPE_WIDTH


def show(text: Text | str) -> None:
    if isinstance(text, Text) and sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        Console(soft_wrap=True).print(text)
    else:
        print(text, flush=True)


def line_editor(history: "History | None" = None) -> "PromptSession[str]":
    """Prompts on standard error, so that the replies alone can be redirected."""
    from prompt_toolkit import PromptSession
    from prompt_toolkit.output import create_output

    return PromptSession(history=history, output=create_output(sys.stderr))


def typed_lines(prompt: str) -> Iterator[str]:
    """The lines that are not blank, until the input ends."""
    if not is_interactive():
        yield from piped_lines(sys.stdin.buffer)
        return
    editor = line_editor()
    while True:
        try:
            yield from lines_of(editor.prompt(prompt))
        except EOFError:
            return


def piped_lines(stream: BinaryIO) -> Iterator[str]:
    """The lines that are not blank, each as soon as it arrives."""
    while data := stream.readline(_LONGEST_LINE + 1):
        if len(data) > _LONGEST_LINE:
            raise PuzzlegenError(f"a line of the input is over {_LONGEST_LINE:,} bytes long.")
        if data.startswith((b"\xff\xfe", b"\xfe\xff")):
            raise PuzzlegenError("the input is in UTF-16. Save it as UTF-8.")
        yield from lines_of(data.decode("utf-8-sig", errors="replace"))


def lines_of(text: str) -> list[str]:
    """Pasted text can hold several lines."""
    return [line.strip() for line in text.splitlines() if line.strip()]
