"""Where a client's commands come from: a line editor, or a pipe."""

import asyncio
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from getpass import getpass
from typing import Protocol, TextIO, cast

from prompt_toolkit import PromptSession
from prompt_toolkit.history import DummyHistory, InMemoryHistory
from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput
from prompt_toolkit.patch_stdout import StdoutProxy

from puzzlegen.play.messages import first_word, split_command
from puzzlegen.play.terminal import is_interactive, line_editor, lines_of, piped_lines
from puzzlegen.server.protocol import PASSWORD_COMMANDS


class Keyboard(Protocol):
    async def line(self) -> str | None:
        """None at the end of the input."""

    async def password(self) -> str | None:
        """None if the player backs out."""


def open_keyboard(prompt: str) -> Keyboard:
    if not is_interactive():
        return _Pipe()
    commands, passwords = line_editor(_HistoryWithoutPasswords()), line_editor(DummyHistory())
    return _Editor(prompt, commands, passwords) if commands and passwords else _Console(prompt)


class _Pipe:
    def __init__(self) -> None:
        # Unbuffered: Python can't exit while a thread waits in the buffered standard input.
        stream = open(sys.stdin.fileno(), "rb", buffering=0, closefd=False)  # noqa: SIM115
        self._lines = piped_lines(stream)

    async def line(self) -> str | None:
        return await _in_a_thread(lambda: next(self._lines, None))

    async def password(self) -> str | None:
        return ""


class _Console(_Pipe):
    """A terminal on which the line editor can't run."""

    def __init__(self, prompt: str) -> None:
        super().__init__()
        self._prompt = prompt

    async def line(self) -> str | None:
        print(self._prompt, end="", file=sys.stderr, flush=True)
        return await super().line()

    async def password(self) -> str | None:
        with suppress(EOFError):
            return await _in_a_thread(getpass)
        return None


async def _in_a_thread(read: Callable[[], str | None]) -> str | None:
    """So that pushes are shown meanwhile. `asyncio.to_thread` would keep Python from exiting."""
    result: Future[str | None] = Future()
    result.set_running_or_notify_cancel()

    def run() -> None:
        try:
            result.set_result(read())
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(result)


class _Editor:
    def __init__(
        self, prompt: str, commands: PromptSession[str], passwords: PromptSession[str]
    ) -> None:
        self._prompt = prompt
        self._commands = commands
        self._passwords = passwords
        self._passwords.input_processors = [_NoEcho()]
        self._pasted: deque[str] = deque()

    async def line(self) -> str | None:
        while not self._pasted:
            if (typed := await _ask(self._commands, self._prompt)) is None:
                return None
            self._pasted.extend(lines_of(typed))
        return self._pasted.popleft()

    async def password(self) -> str | None:
        typed = await _ask(self._passwords, "Password: ")
        return None if typed is None else next(iter(lines_of(typed)), "")


async def _ask(editor: PromptSession[str], prompt: str) -> str | None:
    """None after Ctrl-C or Ctrl-D."""
    try:
        with _printing_above_the_prompt():
            return await editor.prompt_async(prompt)
    except (EOFError, KeyboardInterrupt):
        return None


@contextmanager
def _printing_above_the_prompt() -> Iterator[None]:
    """For one prompt only: the proxy prints late, and a reply must come before the next prompt."""
    with redirect_stdout(sys.stderr):  # the proxy prints to what is standard output now
        proxy = StdoutProxy(sleep_between_writes=0.01, raw=True)
    above = cast(TextIO, proxy)
    results = above if sys.stdout.isatty() else sys.stdout
    with proxy, redirect_stdout(results), redirect_stderr(above):
        yield


class _HistoryWithoutPasswords(InMemoryHistory):
    def append_string(self, string: str) -> None:
        for line in lines_of(string):
            command, argument = split_command(line)
            is_secret = command in PASSWORD_COMMANDS
            super().append_string(f"{command} {first_word(argument)[0]}" if is_secret else line)


class _NoEcho(Processor):
    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        return Transformation([], source_to_display=lambda _: 0, display_to_source=lambda _: 0)
