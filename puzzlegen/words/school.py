"""The words that we may choose for a printed page. The games and the proofs use all words."""

import tomllib
from functools import cache, lru_cache
from pathlib import Path

from puzzlegen.words.dictionary import Dictionary, Level, english
from puzzlegen.words.screen import Screen, is_rude

_DATA = Path(__file__).parent / "data" / "school"
_REMEMBERED_LISTS = 16


@lru_cache(_REMEMBERED_LISTS)
def school_words(
    dictionary: Dictionary, length: int | None = None, screen: Screen | None = None
) -> tuple[str, ...]:
    """The common words that a teacher would write on the board, in alphabetical order.

    Of the shipped dictionary, they are those on our lists. Another is the user's own, and
    loses only its rude words. A `screen` takes the place of both rules.
    """
    if screen is None and dictionary is english():
        listed = _listed("easy.txt") | _listed("harder.txt")
        return tuple(sorted(word for word in listed if length in (None, len(word))))
    screen = screen or is_rude
    return tuple(word for word in dictionary.words(length, Level.COMMON) if not screen(word))


def is_easy(word: str) -> bool:
    """Whether a child of nine reads this upper-case English word."""
    return word in _listed("easy.txt")


def is_school_word(word: str) -> bool:
    """Whether an upper-case English word is on our lists, as easy or as harder."""
    return is_easy(word) or word in _listed("harder.txt")


def is_unsuitable(word: str) -> bool:
    """Whether an upper-case word is rude, or an English word on a subject unfit for a class."""
    return word in _unsuitable() or is_rude(word)


@cache
def _listed(name: str) -> frozenset[str]:
    lines = (_DATA / name).read_text(encoding="utf-8").upper().splitlines()
    return frozenset(" ".join(line for line in lines if not line.startswith("#")).split())


@cache
def _unsuitable() -> frozenset[str]:
    subjects = tomllib.loads((_DATA / "unsuitable.toml").read_text(encoding="utf-8"))
    return frozenset(" ".join(subjects.values()).upper().split())
