"""From --answers, --dictionary, --length and --lang to the words of a Wordle game."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from string import ascii_uppercase

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice, Notify
from puzzlegen.source import Source
from puzzlegen.text import counted
from puzzlegen.wordle.pool import answer_pool
from puzzlegen.words import Dictionary, Level, english
from puzzlegen.words.pools import parse_answers
from puzzlegen.words.sources import game_dictionary, is_foreign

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

    @property
    def plain_dictionary(self) -> Dictionary:
        """The dictionary as it was before the answers were added."""
        valid = self.dictionary
        return valid.base if isinstance(valid, _Extended) else valid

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
    answers: Source | None,
    dictionary: Source | None,
    length: int | None,
    lang: str | None,
    notify: Notify,
    pool: Callable[[Dictionary, int], list[str]] = answer_pool,
) -> GameWords:
    """With no `answers`, they are the dictionary's `pool`."""
    if answers is None:
        valid, length = game_dictionary(dictionary, lang), length or DEFAULT_LENGTH
        if not (drawn := pool(valid, length)):
            name = dictionary.name if dictionary else "the dictionary"
            message = "{name} has no usable word of {length} letters. Change {--length}."
            raise PuzzlegenError(Notice("no-words", message, name=name, length=length))
        return GameWords(tuple(drawn), valid, lang)
    words = parse_answers(answers.data, answers.name, lang, notify)
    return with_answers(words, answers.name, dictionary, length, lang, notify)


def with_answers(
    answers: list[str],
    name: str,
    dictionary: Source | None,
    length: int | None,
    lang: str | None,
    notify: Notify,
) -> GameWords:
    """`name` says where the answers are from."""
    secrets = _of_length(answers, length, name, notify)
    if dictionary is None and is_foreign(lang):
        message = "With no {--dictionary}, the valid guesses are the answers and English words."
        notify(Notice("no-dictionary", message))
    valid = english() if dictionary is None else game_dictionary(dictionary, lang)
    if missing := [word for word in secrets if word not in valid]:
        valid = _Extended(valid, missing)
    return GameWords(secrets, valid, lang)


def _of_length(words: list[str], length: int | None, name: str, notify: Notify) -> tuple[str, ...]:
    lengths = OWN_LENGTHS if length is None else [length]
    size = f"{length or f'{lengths[0]} to {lengths[-1]}'} letters"
    if not (kept := tuple(word for word in words if len(word) in lengths)):
        message = "{name} has no word of {size}." + " Change {--length}, or leave it out." * bool(
            length
        )
        raise PuzzlegenError(Notice("no-words", message, name=name, size=size))
    if skipped := [word for word in words if len(word) not in lengths]:
        names = ", ".join(skipped[:_MOST_NAMED]) + (", ..." if skipped[_MOST_NAMED:] else "")
        said = {"name": name, "count": counted(len(skipped), "word"), "size": size, "words": names}
        notify(Notice("skipped", "{name}: skipped {count} not of {size}: {words}", **said))
    return kept


class _Extended(Dictionary):
    """A dictionary with more valid words. Its own words keep their levels."""

    def __init__(self, base: Dictionary, extra: Iterable[str]) -> None:
        super().__init__(extra)
        self.base = base

    def __contains__(self, word: str) -> bool:
        return word in self.base or super().__contains__(word)

    def words(self, length: int | None = None, level: Level = Level.VALID) -> list[str]:
        extra = super().words(length) if level >= Level.VALID else []
        return sorted(self.base.words(length, level) + extra)

    def has(self, word: str, level: Level) -> bool:
        return word in self if level >= Level.VALID else self.base.has(word, level)
