"""Reading a word file."""

from pathlib import Path

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import decode_text, read_bytes
from puzzlegen.text import quoted
from puzzlegen.words.reading.intake import Intake, UnusableError
from puzzlegen.words.reading.model import Notify, ReadOptions
from puzzlegen.words.word import Word


def read_words(path: Path, options: ReadOptions, notify: Notify) -> list[Word]:
    return parse_words(read_bytes(path), str(path), options, notify)


def parse_words(data: bytes, name: str, options: ReadOptions, notify: Notify) -> list[Word]:
    intake = Intake(options)
    lines = decode_text(data, name).replace(",", " ").replace(";", " ").split("\n")
    for number, text in ((n, t) for n, line in enumerate(lines, 1) for t in line.split()):
        if text == "." or intake.is_full:
            break
        try:
            intake.add(text)
        except UnusableError as reason:
            notify(f"{name}, line {number}: ignored {quoted(text)}: {reason}.")
    if not intake.words:
        raise PuzzlegenError(f"{name} has no usable word.")
    return list(intake.words.values())
