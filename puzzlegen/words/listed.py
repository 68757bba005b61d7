"""A word list as programs hold one."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import quoted
from puzzlegen.validation import broken_text
from puzzlegen.words.reading.model import Item
from puzzlegen.words.word import Word

Listed = Iterable[str | Word | Item | tuple[str, str]] | Mapping[str, str]


def as_words(listed: Listed) -> Iterator[Word]:
    """From words, (word, clue) pairs or a mapping. The answers are still as they were given."""
    return (each if isinstance(each, Word) else Word(*each[1:3]) for each in _values(listed))


def as_items(listed: Listed) -> Iterator[Item]:
    for number, each in enumerate(_values(listed), 1):
        if isinstance(each, Word):
            rest = each.clue, each.sentence, each.picture, each.group
            each = Item(number, as_listed(each), *rest, each.suggested)
        if fault := broken_text(each.text + each.clue + each.sentence + each.group):
            raise PuzzlegenError(f"the list, item {number}: {fault}.")
        yield each._replace(text=each.text.strip(), clue=each.clue.strip())


def as_listed(word: Word) -> str:
    """The word as a list would have it, with its marked letters and its note: ba[dge] (n.)."""
    letters = enumerate(word.written or word.phrase or word.answer)
    runs = groupby(letters, lambda letter: letter[0] in word.marked)
    pieces = ((is_marked, "".join(letter for _, letter in run)) for is_marked, run in runs)
    text = "".join(f"[{piece}]" if is_marked else piece for is_marked, piece in pieces)
    return f"{text} ({word.note})" if word.note else text


def _values(listed: Listed) -> Iterator[Word | Item]:
    if isinstance(listed, str | bytes) or not isinstance(listed, Iterable):
        raise PuzzlegenError(f"{quoted(repr(listed))} is not a list of words.")
    values: Iterable[object] = listed.items() if isinstance(listed, Mapping) else listed
    if isinstance(values, set | frozenset):
        values = sorted(values, key=str)  # its own order changes from run to run
    for number, value in enumerate(values, 1):
        match value:
            case Word() | Item():
                yield value
            case str(text) | (str(text),) | (str(text), None):
                yield Item(number, text)
            case (str(text), float(clue)) if math.isnan(clue):  # an empty cell, from pandas
                yield Item(number, text)
            case (str(text), str() | int() | float() as clue):
                yield Item(number, text, str(clue))
            case _:
                raise PuzzlegenError(
                    f"{quoted(repr(value))} is neither a word nor a pair of a word and its clue."
                )
