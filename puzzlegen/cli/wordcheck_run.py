"""Connects the wordcheck engine to files and pipes. Kept apart so that it runs without typer.

It is judged on time and memory, so what only named files need is loaded only for them.
"""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import BinaryIO

from puzzlegen.cli.console import notice
from puzzlegen.errors import PuzzlegenError

_STANDARD = "-"
_STDIN, _STDOUT = 0, 1
_CHUNK_BYTES = 1 << 15


def run_wordcheck(source: str = "-", target: str = "-", *, force: bool) -> None:
    # NumPy's AVX-512 sort takes five times as long as its AVX2 one on AMD's Zen 4.
    os.environ.setdefault("NPY_DISABLE_CPU_FEATURES", "X86_V4")
    from puzzlegen.wordle.wordcheck import check_stream

    name = "standard input" if source == _STANDARD else source
    with _open_source(source) as commands, _open_target(target, commands, force) as replies:
        if commands.isatty():
            end_key = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
            notice(f"Type the word length, the words, then commands, one a line. {end_key} ends.")
        replies.writelines(check_stream(_chunks(commands, replies), name=name, notify=notice))


def _open_source(source: str) -> BinaryIO:
    if source == _STANDARD:
        return open(_STDIN, "rb", closefd=False)
    with suppress(OSError):
        return open(source, "rb")  # noqa: PTH123 (pathlib takes 1 MiB)
    from pathlib import Path

    from puzzlegen.files import open_input

    return open_input(Path(source))  # which says what is wrong


def _open_target(target: str, commands: BinaryIO, force: bool) -> AbstractContextManager[BinaryIO]:
    if target == _STANDARD:
        return open(_STDOUT, "wb", closefd=False)  # buffered, even under PYTHONUNBUFFERED
    return _named_target(target, commands, force)


@contextmanager
def _named_target(target: str, commands: BinaryIO, force: bool) -> Iterator[BinaryIO]:
    from puzzlegen.files.writing import check_outputs, output_path, refuse_other_formats, whole_file

    check_outputs([path := output_path(target)])
    # Comparing the open file also catches an input that the shell has redirected.
    if path.is_file() and os.path.samestat(path.stat(), os.fstat(commands.fileno())):
        raise PuzzlegenError(f"won't write {path}: it is an input file. Choose another name.")
    refuse_other_formats(path, "Use .txt.")
    is_in_doubt = False
    if path.is_file():
        from filecmp import cmp

        from puzzlegen.cli.replacing import Guard, holds_anything
        from puzzlegen.files.signatures import could_be_replies, is_ours

        # Replies that are only prints look like a word list, so they must come out the same again.
        if not (is_in_doubt := holds_anything(path) and could_be_replies(path)):
            Guard(force)([path])
    with whole_file(path) as file:
        yield file
        file.flush()
        if is_in_doubt:
            Guard(force, lambda old: is_ours(old) or cmp(old, file.name, shallow=False))([path])


def _chunks(commands: BinaryIO, replies: BinaryIO) -> Iterator[bytes]:
    """Whatever has arrived. The replies so far go out before each wait for more."""
    never_waits = stat.S_ISREG(os.fstat(commands.fileno()).st_mode)
    while chunk := os.read(commands.fileno(), _CHUNK_BYTES):
        if never_waits and b"+" in chunk:  # the engine plans by the commands that it sees
            chunk += os.read(commands.fileno(), _CHUNK_BYTES)
        yield chunk
        replies.flush()
