"""From --answers, --dictionary, --length and --lang to the words of a Wordle game."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import counted
from puzzlegen.wordle.pool import answer_pool
from puzzlegen.words import Dictionary, Level, english, read_answers, read_dictionary

DEFAULT_LENGTH = 5
OWN_LENGTHS = range(2, 21)  # of an answer that plays at its own length

_MOST_NAMED = 8
_LONGEST_ALPHABET = 60


@dataclass(frozen=True)
class GameWords:
    """The possible secrets, and the valid guesses, which include them. All in upper case."""

    answers: tuple[str, ...]
    dictionary: Dictionary
    lang: str | None = None

    def alphabet(self, length: int) -> str:
        """The letters for a letter board, or none if the script has too many."""
        letters = set("".join(self.dictionary.words(length)))
        if not letters.isdisjoint(ascii_uppercase):
            letters.update(ascii_uppercase)
        if len(letters) > _LONGEST_ALPHABET:
            return ""
        return "".join(sorted(letters, key=lambda letter: unicodedata.normalize("NFD", letter)))


def load_game_words(
    *,
    answers: Path | None,
    dictionary: Path | None,
    length: int | None,
    lang: str | None,
    notify: Callable[[str], None],
) -> GameWords:
    if answers is None:
        valid = load_dictionary(dictionary, lang)
        return GameWords(_draw_pool(valid, length or DEFAULT_LENGTH, dictionary), valid, lang)
    secrets = _of_length(read_answers(answers, lang, notify), length, answers, notify)
    if dictionary is None and _is_foreign(lang):
        notify("With no --dictionary, the valid guesses are the answers and English words.")
    valid = english() if dictionary is None else read_dictionary(dictionary, lang)
    if missing := [word for word in secrets if word not in valid]:
        valid = _Extended(valid, missing)
    return GameWords(secrets, valid, lang)


def load_dictionary(path: Path | None, lang: str | None) -> Dictionary:
    """The user's dictionary, or else ours."""
    if path is not None:
        return read_dictionary(path, lang)
    if _is_foreign(lang):
        raise PuzzlegenError(f"only English words are built in. For {lang}, add --dictionary FILE.")
    return english()


def _is_foreign(lang: str | None) -> bool:
    return lang not in (None, "en")


def _draw_pool(dictionary: Dictionary, length: int, path: Path | None) -> tuple[str, ...]:
    if not (pool := answer_pool(dictionary, length)):
        source = path or "the dictionary"
        raise PuzzlegenError(f"{source} has no usable word of {length} letters. Change --length.")
    return tuple(pool)


def _of_length(
    words: list[str], length: int | None, path: Path, notify: Callable[[str], None]
) -> tuple[str, ...]:
    lengths = OWN_LENGTHS if length is None else [length]
    size = f"{length or f'{lengths[0]} to {lengths[-1]}'} letters"
    if not (kept := tuple(word for word in words if len(word) in lengths)):
        advice = " Change --length, or leave it out." if length else ""
        raise PuzzlegenError(f"{path} has no word of {size}.{advice}")
    if skipped := [word for word in words if len(word) not in lengths]:
        names = ", ".join(skipped[:_MOST_NAMED]) + (", ..." if skipped[_MOST_NAMED:] else "")
        notify(f"{path}: skipped {counted(len(skipped), 'word')} not of {size}: {names}")
    return kept


class _Extended(Dictionary):
    """A dictionary with more valid words. Its own words keep their levels."""

    def __init__(self, base: Dictionary, extra: Iterable[str]) -> None:
        super().__init__(extra)
        self._base = base

    def __contains__(self, word: str) -> bool:
        return word in self._base or super().__contains__(word)

    def words(self, length: int | None = None, level: Level = Level.VALID) -> list[str]:
        extra = super().words(length) if level >= Level.VALID else []
        return sorted(self._base.words(length, level) + extra)

    def has(self, word: str, level: Level) -> bool:
        return word in self if level >= Level.VALID else self._base.has(word, level)
