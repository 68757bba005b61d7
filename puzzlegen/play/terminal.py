"""Reading what the player types and showing the replies, at a terminal or through pipes."""

import os
import shutil
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, BinaryIO

from rich.console import Console
from rich.text import Text

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import MEGABYTE, decode_text, within_limit

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.history import History

_LONGEST_LINE = 100_000
_LONGEST_SCRIPT = 5 * MEGABYTE
_NAME = "standard input"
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


def line_editor(history: "History | None" = None) -> "PromptSession[str] | None":
    """Prompts on standard error, so that the replies alone can be redirected.

    There is none on Windows when they are: there it can draw only through standard output.
    """
    from prompt_toolkit import PromptSession
    from prompt_toolkit.output import create_output

    try:
        return PromptSession(history=history, output=create_output(sys.stderr))
    except Exception as error:
        if type(error).__name__ != "NoConsoleScreenBufferError":  # importable on Windows alone
            raise
        return None


def typed_lines(prompt: str) -> Iterator[str]:
    """The lines that are not blank, until the input ends."""
    if not is_interactive():
        yield from piped_lines(sys.stdin.buffer)
        return
    ask = editor.prompt if (editor := line_editor()) else _ask_plainly
    while True:
        try:
            yield from lines_of(ask(prompt))
        except EOFError:
            return


def _ask_plainly(prompt: str) -> str:
    print(prompt, end="", file=sys.stderr, flush=True)
    return input()


def piped_lines(stream: BinaryIO) -> Iterator[str]:
    """The lines that are not blank, each as soon as it arrives."""
    while data := stream.readline(_LONGEST_LINE + 1):
        if len(data) > _LONGEST_LINE:
            raise PuzzlegenError(f"a line of the input is over {_LONGEST_LINE:,} bytes long.")
        if data.startswith((b"\xff\xfe", b"\xfe\xff")):
            # UTF-16, from Notepad or PowerShell, can't be cut into lines as bytes.
            script = within_limit(data + b"".join(_chunks(stream)), _NAME, _LONGEST_SCRIPT)
            yield from lines_of(decode_text(script, _NAME))
        else:
            yield from lines_of(_decoded(data))


def _chunks(stream: BinaryIO) -> Iterator[bytes]:
    """To the end, or to just past the limit. An unbuffered read may give only a part."""
    size = 0
    while size <= _LONGEST_SCRIPT and (chunk := stream.read(_LONGEST_LINE)):
        size += len(chunk)
        yield chunk


def _decoded(line: bytes) -> str:
    try:
        return line.decode("utf-8-sig")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def lines_of(text: str) -> list[str]:
    """Pasted text can hold several lines."""
    return [line.strip() for line in text.splitlines() if line.strip()]
