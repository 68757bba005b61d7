"""A word list as programs hold one."""

import math
from collections.abc import Iterable, Iterator, Mapping

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import quoted
from puzzlegen.words.word import Word

Listed = Iterable[str | Word | tuple[str, str]] | Mapping[str, str]


def as_words(listed: Listed) -> Iterator[Word]:
    """From words, (word, clue) pairs or a mapping. The answers are still as they were given."""
    if isinstance(listed, str | bytes) or not isinstance(listed, Iterable):
        raise PuzzlegenError(f"{quoted(repr(listed))} is not a list of words.")
    items: Iterable[object] = listed.items() if isinstance(listed, Mapping) else listed
    if isinstance(items, set | frozenset):
        items = sorted(items, key=str)  # its own order changes from run to run
    for item in items:
        match item:
            case Word():
                yield item
            case str(text) | (str(text),) | (str(text), None):
                yield Word(text)
            case (str(text), float(clue)) if math.isnan(clue):  # an empty cell, from pandas
                yield Word(text)
            case (str(text), str() | int() | float() as clue):
                yield Word(text, str(clue))
            case _:
                raise PuzzlegenError(
                    f"{quoted(repr(item))} is neither a word nor a pair of a word and its clue."
                )
