"""A command's words: from a file, a pipe or the keyboard, with any doubt put as a question."""

import os
import queue
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Any, TypeVar

from puzzlegen.cli.console import notice
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import STANDARD_STREAM, WORD_FILE_LIMIT, within_limit
from puzzlegen.notices import Mention, as_flag, unheard
from puzzlegen.source import Source
from puzzlegen.words import ReadOptions, Word
from puzzlegen.words.loading import Opener, finished, load_words
from puzzlegen.words.passages import as_file
from puzzlegen.words.reading.model import DoubtError
from puzzlegen.words.reading.reader import decode_words, find_stop
from puzzlegen.words.taking.typed import TypedList

_NAME = "standard input"
_PAUSE = 0.2  # seconds of silence, after which we look whether a pipe has said enough


T = TypeVar("T")


def read_given(path: Path, options: ReadOptions, opener: Opener) -> list[Word]:
    if path == STANDARD_STREAM:
        return read_stdin(options)
    return asking(lambda chosen: load_words(path, chosen, notice, opener), options)


def read_stdin(options: ReadOptions) -> list[Word]:
    if sys.stdin is not None and sys.stdin.isatty():
        return finished(_ask(options), options, notice)
    return load_words(piped(options), options, notice)


def piped(options: ReadOptions) -> Source:
    if sys.stdin is None:
        raise PuzzlegenError("there is no standard input. Name a word file.")
    return Source(_NAME, _read_pipe(options))


def typed_passage() -> Source:
    if sys.stdin is None:
        raise PuzzlegenError("there is no standard input. Name a file.")
    if not sys.stdin.isatty():
        return Source(_NAME, within_limit(sys.stdin.buffer.read(WORD_FILE_LIMIT + 1), _NAME))
    notice('Type or paste your text. A "." on its own line ends it.')
    return as_file("".join(takewhile(lambda line: line.strip() != ".", sys.stdin)))


def asking(read: Callable[[ReadOptions], T], options: ReadOptions) -> T:
    """At a terminal, the user chooses between rival readings. Elsewhere the doubt is an error."""
    while True:
        try:
            return read(options)
        except DoubtError as doubt:
            if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
                raise
            options = replace(options, **_choose(doubt))


def _choose(doubt: DoubtError) -> dict[str, Any]:
    notice(f"Before going on: {doubt.question}.")
    rivals = {str(number): rival for number, rival in enumerate(doubt.rivals, 1)}
    for number, rival in rivals.items():
        flags = " ".join(as_flag(Mention(*each)) for each in rival.options.items())
        notice(f"  {number}. Take {rival.label} ({flags}): {', '.join(rival.rows)}...")
    while True:
        print(
            f"Type {' or '.join(rivals)}, or Enter to stop: ", end="", file=sys.stderr, flush=True
        )
        if not (answer := sys.stdin.readline().strip(" .\n")):
            raise PuzzlegenError("stopped, and made nothing.")
        if answer in rivals:
            return dict(rivals[answer].options)


def _ask(options: ReadOptions) -> list[Word]:
    typed = TypedList(options, notice)
    limit = f"/{options.max_words}" if options.max_words else ""
    what = 'each word as "word: clue"' if typed.takes_clues else "your words"
    notice(f'Type {what}. A "." on its own ends the list.')
    while not typed.is_finished:
        print(f"word {len(typed.words) + 1}{limit}: ", end="", file=sys.stderr, flush=True)
        line = ""
        try:
            line = sys.stdin.readline()
        finally:
            if not line.endswith("\n"):  # Ctrl-C and Ctrl-D leave the cursor at the prompt
                notice("")
        if not line:
            break
        typed.add_line(line)
    _drop_typed_ahead()
    if options.max_words == len(typed.words):
        notice(f"The list is full at {options.max_words} words (--max-words takes more).")
    if not typed.words:
        raise PuzzlegenError("no usable word was typed.")
    return typed.words


def _drop_typed_ahead() -> None:
    """The rest of a pasted list would otherwise reach the shell, as commands."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        with suppress(termios.error, OSError):
            termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _read_pipe(options: ReadOptions) -> bytes:
    """All of the input; or, from a pipe that stays open, as much as ends the list."""
    chunks: queue.Queue[bytes | OSError] = queue.Queue(maxsize=1)
    # A thread, because Windows can't wait on a pipe with a time limit.
    threading.Thread(target=_pump, args=(sys.stdin.fileno(), chunks), daemon=True).start()
    data = bytearray()
    examined = 0
    while len(data) <= WORD_FILE_LIMIT:
        try:
            chunk = chunks.get(timeout=_PAUSE)
        except queue.Empty:
            if examined < len(data) and _is_complete(bytes(data), options):
                return bytes(data)
            examined = len(data)
            continue
        if isinstance(chunk, OSError):
            raise PuzzlegenError(f"can't read {_NAME}: {chunk.strerror}.")
        if not chunk:
            return bytes(data)
        data += chunk
    start = bytes(data[:WORD_FILE_LIMIT])
    return start if _has_stop(start, options) else within_limit(bytes(data), _NAME)


def _pump(descriptor: int, chunks: "queue.Queue[bytes | OSError]") -> None:
    try:
        while chunk := os.read(descriptor, 1 << 16):
            chunks.put(chunk)
        chunks.put(b"")
    except OSError as error:
        chunks.put(error)


def _has_stop(data: bytes, options: ReadOptions) -> bool:
    with suppress(PuzzlegenError):
        whole_lines, _, _ = decode_words(data, _NAME, options.lang, options.encoding).rpartition(
            "\n"
        )
        return bool(find_stop(whole_lines))
    return False


def _is_complete(data: bytes, options: ReadOptions) -> bool:
    if _has_stop(data, options):
        return True
    if options.max_words is None or not data.rstrip(b"\0").endswith((b"\n", b"\r")):
        return False
    with suppress(PuzzlegenError):
        return len(load_words(Source(_NAME, data), options, unheard)) == options.max_words
    return False
