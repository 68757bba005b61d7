"""Whole files of words, for the games and the one-answer proof."""

from collections.abc import Callable
from pathlib import Path

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import read_text
from puzzlegen.text import tidy
from puzzlegen.words.dictionary import Dictionary

Notify = Callable[[str], None]


def spell(text: str, lang: str | None = None) -> str:
    """A typed word as the games hold it: in upper case, by the language's conventions if any."""
    return tidy(text).upper()


def read_answers(path: Path, lang: str | None = None, notify: Notify | None = None) -> list[str]:
    """The distinct words of a list or table, in its order."""
    words = [spell(word, lang) for word in read_text(path).replace(",", " ").split()]
    if not (usable := list(dict.fromkeys(filter(str.isalpha, words)))):
        raise PuzzlegenError(f"{path} has no usable word.")
    return usable


def read_dictionary(path: Path, lang: str | None = None) -> Dictionary:
    return Dictionary(read_answers(path, lang))
